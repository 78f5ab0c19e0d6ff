//! What an opponent likes to do.

use mekong_rules::{Bitboard, Move, Position, Role, Square};

use crate::search::exchange;

/// The kind of move that an opponent on the ladder prefers, when the choice is close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// It has no preference.
    AllRounder,
    /// It moves its pawns early and often.
    PawnPusher,
    /// It exchanges whatever it can.
    Trader,
    /// It walks its pieces towards the other king, and gives check.
    KingHunter,
    /// It keeps its pieces round its own king.
    Fortress,
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] =
        &[Style::AllRounder, Style::PawnPusher, Style::Trader, Style::KingHunter, Style::Fortress];

    /// `all-rounder`, `pawn-pusher`, `trader`, `king-hunter` or `fortress`.
    pub const fn id(self) -> &'static str {
        ["all-rounder", "pawn-pusher", "trader", "king-hunter", "fortress"][self as usize]
    }

    /// How much it likes a move, in percent of the usual liking. A move back is disliked as much as the move there was
    /// liked, so that no style gains by shuffling.
    pub(super) fn liking(self, position: &Position, mv: Move) -> i32 {
        let (board, us) = (position.board(), position.turn());
        let role = board.role_at(mv.from()).unwrap_or(Role::Pawn);
        let is_capture = board.occupied().contains(mv.to());
        match self {
            Style::AllRounder => 0,
            Style::PawnPusher => 100 * i32::from(role == Role::Pawn),
            Style::Trader if is_capture => 100 * i32::from(exchange::wins_at_least(position, mv, -30)),
            Style::Trader => {
                let is_offered = |square| board.attackers(!us, square, board.occupied()).any();
                40 * (i32::from(is_offered(mv.to())) - i32::from(is_offered(mv.from())))
            }
            Style::KingHunter if position.after(mv).is_check() => 160,
            Style::KingHunter if matches!(role, Role::Pawn | Role::King) => 0,
            Style::KingHunter => {
                let king = position.king(!us);
                let distance = |square: Square| {
                    i32::from(square.file().abs_diff(king.file()) + square.rank().abs_diff(king.rank()))
                };
                80 * (distance(mv.from()) - distance(mv.to())).clamp(-2, 2)
            }
            Style::Fortress => {
                let guards = |position: &Position| {
                    let pieces: Bitboard = position.board().side(us) & !position.board().role(Role::Pawn);
                    pieces.map(|piece| 3 - i32::from(piece.distance(position.king(us)).min(3))).sum::<i32>()
                };
                (70 * (guards(&position.after(mv)) - guards(position))).clamp(-100, 100)
            }
        }
    }
}
