//! What the network sees of a position.

use mekong_rules::{CheckRule, Color, LongGame, Piece, Position, Square};

/// One side's view of the board: itself at the bottom, and its king on the left half. The mirror halves what there is
/// to learn, and tells every input which wing the king is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    side: Color,
    flip: usize,
}

impl View {
    /// The view of `side`, whose king is on `king`.
    #[inline(always)]
    pub fn new(side: Color, king: Square) -> View {
        View { side, flip: side.pick(0, 56) | if king.file() >= 4 { 7 } else { 0 } }
    }

    /// The input that `piece` on `square` turns on.
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        (usize::from(piece.color != self.side) * 6 + piece.role as usize) * 64 + (square.index() ^ self.flip)
    }
}

/// The output layer for a position: by the rules that change what pieces are worth, and by how many are left.
#[inline(always)]
pub fn bucket(position: &Position) -> usize {
    let family = match (position.rules().long_game(), position.rules().check()) {
        (LongGame::BareKingDraws, _) => 1,
        (_, CheckRule::KingMayFlee) => 0,
        _ => 2,
    };
    let pieces = position.board().occupied().len();
    family * 4 + usize::from(pieces > 8) + usize::from(pieces > 14) + usize::from(pieces > 22)
}
