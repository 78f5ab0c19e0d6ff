//! How a line wins material, in the words that a lesson uses.

use mekong_rules::{Bitboard, Move, Position, Role, Square, attacks};

use super::cause::{HORIZON, MATERIAL};
use crate::search::exchange;

/// A way to win material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motif {
    /// A piece is simply taken: it has too few guards, or is worth more than what takes it.
    Loose,
    /// One move attacks two pieces.
    Fork,
    /// A piece cannot leave a rook's line without uncovering a dearer one, or does not really guard for that reason.
    Pin,
    /// A piece must leave a rook's line, and the one behind it is taken.
    Skewer,
    /// One move attacks, and uncovers a rook's attack too.
    Discovery,
}

impl Motif {
    /// `loose`, `fork`, `pin`, `skewer` or `discovery`.
    pub const fn id(self) -> &'static str {
        match self {
            Motif::Loose => "loose",
            Motif::Fork => "fork",
            Motif::Pin => "pin",
            Motif::Skewer => "skewer",
            Motif::Discovery => "discovery",
        }
    }
}

/// How material is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactic {
    /// Its kind.
    pub motif: Motif,
    /// The place in its line of the move that does it.
    pub at: usize,
    /// Where the piece that is won stands after that move, or is taken by it.
    pub target: Square,
}

impl Tactic {
    /// How the side that makes move number `first` of `line` wins a piece of this role, if that has a name.
    pub(super) fn find(start: &Position, line: &[Move], first: usize, role: Role) -> Option<Tactic> {
        let mut positions = vec![start.clone()];
        line.iter().take(HORIZON + 1).for_each(|&mv| positions.push(positions[positions.len() - 1].after(mv)));
        let takes_it = |&at: &usize| {
            let (board, to) = (positions[at].board(), line[at].to());
            let is_taken_back = line.get(at + 1).is_some_and(|next| next.to() == to);
            (if board.promoted().contains(to) { Some(Role::Pawn) } else { board.role_at(to) }) == Some(role)
                && (!is_taken_back || board.role_at(line[at].from()) != Some(role) || at == first)
        };
        (first..positions.len() - 1).step_by(2).filter(takes_it).find_map(|at| {
            let (capture, target) = (line[at], line[at].to());
            if at == first && exchange::wins_at_least(&positions[at], capture, MATERIAL) {
                return Some(Tactic { motif: Motif::Loose, at, target });
            }
            if at == first {
                let taken = &positions[at + 1];
                let mut guards = taken.board().attackers(taken.turn(), target, taken.board().occupied());
                let are_pinned = guards.any() && guards.all(|guard| is_pinned(taken, guard));
                return are_pinned.then_some(Tactic { motif: Motif::Pin, at, target });
            }
            let motif = prepared(&positions[at - 2], [line[at - 2], line[at - 1], capture])?;
            Some(Tactic { motif, at: at - 2, target })
        })
    }
}

/// What makes `key` win the piece that `capture` takes, although the other side moves in between.
fn prepared(before: &Position, [key, answer, capture]: [Move; 3]) -> Option<Motif> {
    let (position, target) = (before.after(key), capture.to());
    let board = position.board();
    if answer.to() == target {
        return None;
    }
    let (attacked, was_attacked) = (threatened(&position, key.to()), threatened(before, key.from()));
    let uncovers = |rook: Square| (threatened(&position, rook) & !threatened(before, rook)).any();
    let rooks = board.of(before.turn(), Role::Rook) & !Bitboard::of(key.to());
    let mut opened = rooks & attacks::rook(key.from(), board.occupied());
    let is_by_mover = capture.from() == key.to();

    if Iterator::any(&mut opened, |rook| uncovers(rook) && (is_by_mover || capture.from() == rook)) {
        Some(Motif::Discovery)
    } else if is_by_mover && attacks::between(key.to(), target).contains(answer.from()) {
        Some(Motif::Skewer)
    } else if is_by_mover && attacked.contains(target) && attacked.several() && attacked != was_attacked {
        Some(Motif::Fork)
    } else {
        is_pinned(&position, target).then_some(Motif::Pin)
    }
}

fn worth(role: Role) -> i32 {
    if role == Role::King { i32::MAX } else { exchange::value(role) }
}

/// The enemies that the piece on `from` attacks and that must mind it: the dearer ones, and those with no guard.
fn threatened(position: &Position, from: Square) -> Bitboard {
    let board = position.board();
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    let must_mind = |&square: &Square| {
        board.role_at(square).is_some_and(|role| worth(role) > worth(piece.role))
            || board.attackers(!piece.color, square, board.occupied()).is_empty()
    };
    let targets = attacks::of(piece, from, board.occupied()) & board.side(!piece.color);
    targets.filter(must_mind).fold(Bitboard::EMPTY, |all, square| all | Bitboard::of(square))
}

/// Whether the piece on `square` stands between an enemy rook and a dearer piece of its own side.
fn is_pinned(position: &Position, square: Square) -> bool {
    let board = position.board();
    let Some(piece) = board.piece_at(square) else { return false };
    let seen = attacks::rook(square, board.occupied());
    let is_dearer = |&behind: &Square| board.role_at(behind).is_some_and(|role| worth(role) > worth(piece.role));
    let shields = |behind| {
        Iterator::any(&mut (seen & board.of(!piece.color, Role::Rook)), |rook| {
            attacks::between(rook, behind).contains(square)
        })
    };
    (seen & board.side(piece.color)).filter(is_dearer).any(shields)
}
