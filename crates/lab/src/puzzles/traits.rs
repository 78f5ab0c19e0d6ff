//! A puzzle's themes and difficulty.

use mekong_engine::lab::exchange;
use mekong_engine::{Engine, Limits, Unobserved};
use mekong_rules::{Bitboard, Game, Move, Position, Role, Square, attacks};

use super::proof::Proof;

/// How far a game has come, by the men that are left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub fn of(position: &Position) -> Phase {
        match position.board().occupied().len() {
            26.. => Phase::Opening,
            15.. => Phase::Middlegame,
            _ => Phase::Endgame,
        }
    }

    fn id(self) -> &'static str {
        ["opening", "middlegame", "endgame"][self as usize]
    }
}

/// One of the solver's moves, with the reply and the solver's next move.
struct Step {
    before: Position,
    after: Position,
    mv: Move,
    reply: Move,
    next: Move,
}

impl Step {
    /// The opponent's pieces, other than pawns, that the piece on `square` attacks after the move.
    fn targets(&self, square: Square) -> Bitboard {
        let board = self.after.board();
        let attacked = board.piece_at(square).map(|piece| attacks::of(piece, square, board.occupied()));
        attacked.unwrap_or_default() & board.side(self.after.turn()) & !board.role(Role::Pawn)
    }

    fn is_fork(&self) -> bool {
        let targets = self.targets(self.mv.to());
        self.next.from() == self.mv.to() && targets.several() && targets.contains(self.next.to())
    }

    fn is_skewer(&self) -> bool {
        let (from, to) = (self.next.from(), self.next.to());
        let is_same_rook = from == self.mv.to() && self.after.board().role_at(from) == Some(Role::Rook);
        is_same_rook
            && self.after.board().occupied().contains(to)
            && attacks::between(from, to).contains(self.reply.from())
    }

    fn is_pin(&self) -> bool {
        self.after.pinned().contains(self.next.to())
    }

    fn is_discovery(&self) -> bool {
        let rooks = self.before.board().of(self.before.turn(), Role::Rook) & !Bitboard::of(self.mv.from());
        let lines = rooks.flat_map(|rook| self.targets(rook).map(move |target| attacks::between(rook, target)));
        lines.fold(Bitboard::EMPTY, |all, line| all | line).contains(self.mv.from())
    }

    fn is_sacrifice(&self) -> bool {
        self.reply.to() == self.mv.to() && !exchange::wins_at_least(&self.before, self.mv, -100)
    }
}

fn steps(start: &Position, proof: &Proof) -> Vec<Step> {
    let mut position = start.clone();
    let step = |moves: &[Move]| {
        let (before, after) = (position.clone(), position.after(moves[0]));
        position = after.after(moves[1]);
        Step { before, after, mv: moves[0], reply: moves[1], next: moves[2] }
    };
    proof.moves.windows(3).step_by(2).map(step).collect()
}

/// The goal, the ideas that the solution uses, and the phase.
pub fn themes(start: &Position, proof: &Proof, phase: Phase) -> Vec<String> {
    let steps = steps(start, proof);
    let has = |is_theme: fn(&Step) -> bool| steps.iter().any(is_theme);
    let named = [
        ("fork", !proof.is_mate && has(Step::is_fork)),
        ("skewer", !proof.is_mate && has(Step::is_skewer)),
        ("pin", !proof.is_mate && has(Step::is_pin)),
        ("discovery", has(Step::is_discovery)),
        ("sacrifice", has(Step::is_sacrifice)),
        ("promotion", proof.moves.iter().step_by(2).any(|mv| mv.promotion().is_some())),
    ];
    let goal = match (proof.is_mate, steps.len()) {
        (true, earlier) => format!("mate-{}", earlier + 1),
        (false, 0) => "hanging".to_owned(),
        (false, _) => "material".to_owned(),
    };
    let ideas = named.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name);
    [goal].into_iter().chain(ideas.chain([phase.id()]).map(str::to_owned)).collect()
}

/// An estimate on a rating scale, from what makes a solution hard for people to see. No person's results went into it.
pub fn difficulty(engine: &mut Engine, start: &Position, proof: &Proof) -> u32 {
    let (steps, game) = (steps(start, proof), Game::new(start.clone()));
    let is_quiet = |step: &&Step| !step.after.is_check() && exchange::gain(&step.before, step.mv) == 0;
    let is_missed = |&depth: &u32| {
        engine.clear();
        engine.search(&game, &Limits::depth(depth), &mut Unobserved).best_move() != Some(proof.moves[0])
    };
    let depths_missed = (1..=8).take_while(is_missed).count();
    let rating = 420
        + 280 * steps.len()
        + 140 * steps.iter().filter(is_quiet).count()
        + 220 * steps.iter().filter(|step| step.is_sacrifice()).count()
        + 50 * depths_missed
        + 6 * start.legal_moves().len()
        + 5 * start.board().occupied().len() as usize;
    rating as u32 / 10 * 10
}
