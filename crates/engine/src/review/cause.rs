//! The plain reason why a move was a mistake.

use mekong_rules::{Color, Game, Move, Position, Reason, Role};

use crate::search::exchange;
use crate::{Line, Score};

/// How far into a line its gains and losses are counted. Beyond that a player would not call them the move's.
const HORIZON: usize = 5;
/// A lead that no longer wins.
const DRAWISH: i32 = 150;
/// Nearly a pawn.
const MATERIAL: i32 = 80;

/// Why a move was a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It drew the game at once, by stalemate or by leaving a bare king.
    Drew(Reason),
    /// After it, mate no longer comes inside the count.
    LetCountRun,
    /// There was a mate in this many moves.
    MissedMate(u32),
    /// It allows a mate in this many moves.
    AllowedMate(u32),
    /// It loses this piece, for less or for nothing.
    LostPiece(Role),
    /// This piece could have been won.
    MissedPiece(Role),
    /// None of those.
    Weakened,
}

impl Cause {
    pub(super) fn of(game: &Game, better: &Line, played: &Line) -> Cause {
        let (position, us) = (game.position(), game.position().turn());
        let next = position.after(played.moves[0]);
        let has_slipped = played.score.value().abs() < DRAWISH && better.score.value() > DRAWISH;
        match (next.outcome().map(|outcome| outcome.reason), better.score, played.score) {
            (Some(reason @ (Reason::Stalemate | Reason::BareKing | Reason::DeadPosition)), ..) => Cause::Drew(reason),
            (.., Score::Mate(moves @ ..0)) => Cause::AllowedMate(moves.unsigned_abs()),
            _ if has_slipped && is_hurried(&settled(position, &played.moves), us) => Cause::LetCountRun,
            (_, Score::Mate(moves @ 1..), _) => Cause::MissedMate(moves.unsigned_abs()),
            _ => Cause::by_material(position, better, played).unwrap_or(Cause::Weakened),
        }
    }

    fn by_material(position: &Position, better: &Line, played: &Line) -> Option<Cause> {
        let (us, [best, actual]) = (position.turn(), [better, played].map(|line| settled(position, &line.moves)));
        let balance = |position: &Position| exchange::balance(position.board(), us);
        let lead = |position: &Position, role| {
            position.board().of(us, role).len() as i32 - position.board().of(!us, role).len() as i32
        };
        let dearest =
            |from: &Position, to: &Position| Role::ALL.into_iter().rfind(|&role| lead(to, role) < lead(from, role));
        if balance(&best) - balance(&actual) < MATERIAL {
            None
        } else if balance(position) - balance(&actual) >= MATERIAL {
            dearest(position, &actual).map(Cause::LostPiece)
        } else {
            dearest(&best, position).map(Cause::MissedPiece)
        }
    }
}

/// Whether `us` has enough to mate, and a count against it.
fn is_hurried(position: &Position, us: Color) -> bool {
    position.count().is_some_and(|count| count.side() != us)
        && !position.cannot_mate(us)
        && position.board().is_bare(!us)
}

/// Where a line stands at the horizon, once the captures that are under way there have been made.
fn settled(position: &Position, line: &[Move]) -> Position {
    let mut position = position.clone();
    for (ply, &mv) in line.iter().enumerate() {
        if ply >= HORIZON && exchange::gain(&position, mv) == 0 {
            break;
        }
        position.play(mv);
    }
    position
}
