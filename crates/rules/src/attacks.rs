//! The squares that pieces attack. Leaps attack nothing, so they are not here.
//!
//! All tables are made at compile time and come to a few kilobytes, which suits the browser.

use crate::{Bitboard, Color, Piece, Role, Square};

const fn step_table(steps: &[(i8, i8)]) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut n = 0;
    while n < 64 * steps.len() {
        let (square, (right, up)) = (n % 64, steps[n / 64]);
        let (file, rank) = ((square % 8) as i8 + right, (square / 8) as i8 + up);
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            table[square].0 |= 1 << (rank * 8 + file);
        }
        n += 1;
    }
    table
}

static KING: [Bitboard; 64] = step_table(&[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]);
static KNIGHT: [Bitboard; 64] = step_table(&[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]);
static QUEEN: [Bitboard; 64] = step_table(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]);

static CROSS: [Bitboard; 64] = {
    let mut table = [Bitboard::EMPTY; 64];
    let mut n = 0;
    while n < 64 {
        table[n].0 = Bitboard::file(n as u8 % 8).0 | Bitboard::rank(n as u8 / 8).0;
        n += 1;
    }
    table
};

/// What a slider at `place` sees along a line of eight, given the six inner places that are occupied.
const fn line_attacks(place: usize, inner: usize) -> u8 {
    let occupied = inner << 1;
    let (mut low, mut high) = (place.saturating_sub(1), if place < 7 { place + 1 } else { 7 });
    while low > 0 && occupied >> low & 1 == 0 {
        low -= 1;
    }
    while high < 7 && occupied >> high & 1 == 0 {
        high += 1;
    }
    (((2 << high) - (1 << low)) & !(1 << place)) as u8
}

static ALONG_RANK: [[u8; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut n = 0;
    while n < 512 {
        table[n / 64][n % 64] = line_attacks(n / 64, n % 64);
        n += 1;
    }
    table
};

static ALONG_A_FILE: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut n = 0;
    while n < 512 * 8 {
        let (place, inner, rank) = (n / 512, n / 8 % 64, n % 8);
        table[place][inner] |= (line_attacks(place, inner) as u64 >> rank & 1) << (rank * 8);
        n += 1;
    }
    table
};

/// What a king attacks.
#[inline]
pub fn king(square: Square) -> Bitboard {
    KING[square.index()]
}

/// What a knight attacks.
#[inline]
pub fn knight(square: Square) -> Bitboard {
    KNIGHT[square.index()]
}

/// What a queen attacks.
#[inline]
pub fn queen(square: Square) -> Bitboard {
    QUEEN[square.index()]
}

/// What a bishop of this colour attacks.
#[inline]
pub fn bishop(color: Color, square: Square) -> Bitboard {
    queen(square) | Bitboard::of(square).forward(color)
}

/// What all these pawns of one colour attack.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    pawns.forward(color).beside()
}

/// What a rook attacks, up to and including the first piece in each direction.
#[inline]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    // The multiplication gathers the a-file's six inner squares into the top six bits.
    const GATHER: u64 = 0x0004_0810_2040_8000;
    const INNER_A_FILE: u64 = 0x0001_0101_0101_0100;

    let (file, rank) = (square.index() % 8, square.index() / 8);
    let on_rank = (occupied.0 >> (rank * 8 + 1) & 63) as usize;
    let on_file = ((occupied.0 >> file & INNER_A_FILE).wrapping_mul(GATHER) >> 58) as usize;
    Bitboard(u64::from(ALONG_RANK[file][on_rank]) << (rank * 8) | ALONG_A_FILE[rank][on_file] << file)
}

/// What `piece` attacks from `square`.
#[inline]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(piece.color, Bitboard::of(square)),
        Role::Queen => queen(square),
        Role::Bishop => bishop(piece.color, square),
        Role::Knight => knight(square),
        Role::Rook => rook(square, occupied),
        Role::King => king(square),
    }
}

/// The rank and the file through `square`.
#[inline]
pub(crate) fn cross(square: Square) -> Bitboard {
    CROSS[square.index()]
}

/// The rank or file that two squares share. They must share one.
#[inline]
pub(crate) fn line(a: Square, b: Square) -> Bitboard {
    if a.file() == b.file() { Bitboard::file(a.file()) } else { Bitboard::rank(a.rank()) }
}

/// The squares strictly between two that share a rank or file. For any others the answer is meaningless.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = (!0 << a.index()) ^ (!0 << b.index());
    line(a, b) & Bitboard(span) & !Bitboard::of(a.min(b))
}
