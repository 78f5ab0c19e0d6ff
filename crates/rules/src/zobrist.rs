//! Hash keys. They cover what makes a repetition: the pieces, the side to move and the leap rights.

use crate::{Board, Color, LeapRights, Piece, Square};

/// SplitMix64, so that the keys are the same in every build.
const fn key(n: u64) -> u64 {
    let mut z = (n + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

static PIECES: [[u64; 64]; 12] = {
    let mut keys = [[0; 64]; 12];
    let mut n = 0;
    while n < 768 {
        keys[n / 64][n % 64] = key(n as u64);
        n += 1;
    }
    keys
};

pub(crate) const BLACK_TO_MOVE: u64 = key(768);

#[inline]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.index()][square.index()]
}

pub(crate) fn leaps(rights: LeapRights) -> u64 {
    rights.squares().fold(0, |hash, square| hash ^ key(769 + square.index() as u64))
}

pub(crate) fn position(board: &Board, turn: Color, rights: LeapRights) -> u64 {
    let start = turn.pick(0, BLACK_TO_MOVE) ^ leaps(rights);
    board.pieces().fold(start, |hash, (square, on_it)| hash ^ piece(on_it, square))
}
