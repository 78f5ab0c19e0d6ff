//! What the network sees of a position.

use mekong_rules::{CheckRule, Color, LongGame, Piece, Position, RuleSet, Square};

use super::layout::INPUTS;

/// Which table of inputs a side uses, for each place of its king on its own left half. Each network file has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// In games that are won by mate.
    pub by_mate: [u8; 32],
    /// In games that the first check wins, where pieces have quite another worth.
    pub by_check: [u8; 32],
}

impl Layout {
    /// One table for everything, as in format 1.
    pub const PLAIN: Layout = Layout { by_mate: [0; 32], by_check: [0; 32] };

    /// How many tables there are.
    pub fn tables(&self) -> usize {
        1 + usize::from(self.by_mate.into_iter().chain(self.by_check).fold(0, u8::max))
    }

    /// The view of `side`, whose king is on `king`.
    #[inline(always)]
    pub fn view(&self, first_check_wins: bool, side: Color, king: Square) -> View {
        let flip = side.pick(0, 56) | if king.file() >= 4 { 7 } else { 0 };
        let (square, tables) =
            (king.index() ^ usize::from(flip), if first_check_wins { &self.by_check } else { &self.by_mate });
        View { side, flip, table: tables[square / 8 * 4 + square % 4] }
    }
}

/// One side's view of the board: itself at the bottom, and its king on the left half. The mirror halves what there is
/// to learn, and tells every input which wing the king is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    side: Color,
    flip: u8,
    table: u8,
}

impl View {
    /// The input that `piece` on `square` turns on.
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.color != self.side) * 6 + piece.role as usize;
        usize::from(self.table) * INPUTS + kind * 64 + (square.index() ^ usize::from(self.flip))
    }
}

/// Whether the first check wins.
#[inline(always)]
pub fn first_check_wins(rules: RuleSet) -> bool {
    rules.check() == CheckRule::FirstCheckWins
}

/// The output layer for a position: by the rules that change what pieces are worth, and by how many are left.
#[inline(always)]
pub fn bucket(position: &Position) -> usize {
    let family = match (position.rules().long_game(), position.rules().check()) {
        (LongGame::BareKingDraws, _) => 1,
        (_, CheckRule::KingMayFlee) => 0,
        (_, CheckRule::FirstCheckWins) => 3,
        _ => 2,
    };
    let pieces = position.board().occupied().len();
    family * 4 + usize::from(pieces > 8) + usize::from(pieces > 14) + usize::from(pieces > 22)
}
