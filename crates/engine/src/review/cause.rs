//! The plain reason why a move was a mistake.

use std::fmt;

use mekong_rules::{Action, Color, Game, Move, Position, Reason, Role};

use super::severity::VISIBLE_MATE;
use crate::search::exchange;
use crate::{Line, Score};

/// How far into a line its gains and losses are counted. Beyond that a player would not call them the move's.
pub const HORIZON: usize = 5;
/// A lead that no longer wins.
const DRAWISH: i32 = 150;
/// Nearly a pawn.
pub const MATERIAL: i32 = 80;

/// Why a move was a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It drew the game at once, as by stalemate, repetition or leaving a bare king.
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
        let mut next = game.clone();
        let drawn = next.apply(Action::Move(played.moves[0])).ok().and(next.outcome()).map(|outcome| outcome.reason);
        let by_material = Cause::by_material(position, better, played);
        let has_slipped = played.score.value().abs() < DRAWISH && better.score.value() > DRAWISH;
        match (drawn, better.score, played.score, by_material) {
            (Some(Reason::Count), ..) => Cause::LetCountRun,
            (Some(reason), ..) => Cause::Drew(reason),
            (_, _, Score::Mate(moves @ ..0), _) => Cause::AllowedMate(moves.unsigned_abs()),
            (_, Score::Mate(moves @ 1..=VISIBLE_MATE), ..) if !has_slipped => Cause::MissedMate(moves.unsigned_abs()),
            (.., Some(lost @ Cause::LostPiece(_))) => lost,
            _ if has_slipped && is_hurried(&settled(position, &played.moves), us) => Cause::LetCountRun,
            (_, Score::Mate(moves @ 1..), ..) => Cause::MissedMate(moves.unsigned_abs()),
            _ => by_material.unwrap_or(Cause::Weakened),
        }
    }

    pub(super) fn by_material(position: &Position, better: &Line, played: &Line) -> Option<Cause> {
        let [best, actual] = [better, played].map(|line| captures(position, &line.moves));
        let worth =
            |taken: [i32; 6]| Role::ALL.map(|role| taken[role as usize] * exchange::value(role)).iter().sum::<i32>();
        let dearest = |taken: [i32; 6], sign: i32| Role::ALL.into_iter().rfind(|&role| taken[role as usize] * sign > 0);
        // Beside a piece that could have been won, a pawn that is lost is not the story.
        let is_pawn_for_piece = dearest(actual, -1) == Some(Role::Pawn) && worth(best) >= exchange::PIECE;
        if worth(best) - worth(actual) < MATERIAL {
            None
        } else if worth(actual) <= -MATERIAL && !is_pawn_for_piece {
            dearest(actual, -1).map(Cause::LostPiece)
        } else {
            dearest(best, 1).map(Cause::MissedPiece)
        }
    }
}

/// An English sentence.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Drew(reason) => write!(f, "It draws the game at once ({}).", reason.id().replace('-', " ")),
            Cause::LetCountRun => write!(f, "Mate no longer comes inside the count."),
            Cause::MissedMate(moves) => write!(f, "It misses a mate in {moves}."),
            Cause::AllowedMate(moves) => write!(f, "It allows a mate in {moves}."),
            Cause::LostPiece(role) => write!(f, "It loses a {}.", role.id()),
            Cause::MissedPiece(role) => write!(f, "It misses winning a {}.", role.id()),
            Cause::Weakened => write!(f, "It weakens the position."),
        }
    }
}

/// For each role, how many more the side to move takes in a line than it loses. A promoted pawn is still a pawn.
fn captures(position: &Position, line: &[Move]) -> [i32; 6] {
    let lead = |position: &Position, side: Color, role: Role| {
        let (board, promoted) = (position.board(), position.board().promoted());
        let men = if role == Role::Pawn { board.role(role) | promoted } else { board.role(role) & !promoted };
        (men & board.side(side)).len() as i32 - (men & board.side(!side)).len() as i32
    };
    let end = settled(position, line);
    Role::ALL.map(|role| lead(&end, position.turn(), role) - lead(position, position.turn(), role))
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
