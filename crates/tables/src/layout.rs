//! Where a position is in its table. A row is one placing of White's king and the men, and holds all 64 squares of
//! Black's king, so that the solver can treat those as one bitboard.

use arrayvec::ArrayVec;
use mekong_rules::{Bitboard, Color, Piece, Role, Square, attacks};

use crate::material::{MOST, Man, Material};

/// White's king and then the men, in the order of their material.
pub type Squares = [Square; MOST + 1];

/// A reflection of the board, as the bits of a square's number that it inverts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flip(usize);

impl Flip {
    const FILES: usize = 0o07;
    const RANKS: usize = 0o70;
    /// Each is its own inverse.
    pub const ALL: [Flip; 4] = [Flip(0), Flip(Flip::FILES), Flip(Flip::RANKS), Flip(Flip::FILES | Flip::RANKS)];

    /// Its place in [`Flip::ALL`].
    #[inline]
    pub fn place(self) -> usize {
        self.0 & 1 | self.0 >> 2 & 2
    }

    /// The reflection that goes with exchanging the colours, if they are exchanged.
    pub fn of_colors(are_swapped: bool) -> Flip {
        Flip(if are_swapped { Flip::RANKS } else { 0 })
    }

    #[inline]
    pub fn square(self, square: Square) -> Square {
        Square::from_index(square.index() ^ self.0)
    }

    #[inline]
    pub fn squares(self, Bitboard(bits): Bitboard) -> Bitboard {
        let bits = if self.0 & Flip::FILES == 0 { bits } else { bits.reverse_bits().swap_bytes() };
        Bitboard(if self.0 & Flip::RANKS == 0 { bits } else { bits.swap_bytes() })
    }
}

/// One piece's digit in a row's number.
pub struct Slot {
    pub man: Man,
    shift: u32,
    bits: u32,
    /// What each square adds to the row's number.
    offsets: [u32; 64],
    /// The squares to which it can move with no other digit changing.
    plain_targets: Bitboard,
}

/// White's king is kept on files a to d, and on ranks 1 to 4 if no man has a forward direction. Like men are kept in
/// the order of their squares.
pub struct Layout {
    pub slots: ArrayVec<Slot, { MOST + 1 }>,
    may_flip_ranks: bool,
    is_chase: bool,
}

impl Layout {
    pub fn new(material: &Material) -> Layout {
        let may_flip_ranks = material.count(|piece| matches!(piece.role, Role::Pawn | Role::Bishop)) == 0;
        let king = Slot {
            man: Man { piece: Role::King.of(Color::White), rank: 0 },
            shift: 0,
            bits: if may_flip_ranks { 4 } else { 5 },
            offsets: std::array::from_fn(|square| (square / 8 * 4 + square % 4) as u32),
            plain_targets: Bitboard(if may_flip_ranks { 0x0f0f_0f0f } else { 0x0f0f_0f0f_0f0f_0f0f }),
        };
        let mut shift = king.bits;
        let mut slots = ArrayVec::from_iter([king]);
        for &man in material.men() {
            let bits = if man.is_pawn() { 3 } else { 6 };
            let offsets = std::array::from_fn(|square| (square as u32 % (1 << bits)) << shift);
            let has_twin = material.men().iter().filter(|&&other| other == man).count() > 1;
            let plain_targets = if has_twin { Bitboard::EMPTY } else { Bitboard::FULL };
            slots.push(Slot { man, shift, bits, offsets, plain_targets });
            shift += bits;
        }
        Layout { slots, may_flip_ranks, is_chase: material.is_chase() }
    }

    pub fn rows(&self) -> usize {
        1 << self.slots.iter().map(|slot| slot.bits).sum::<u32>()
    }

    /// The row of these squares, and how the board is reflected in it.
    #[inline]
    pub fn locate(&self, mut squares: Squares) -> (usize, Flip) {
        let files = if squares[0].file() > 3 { Flip::FILES } else { 0 };
        let flip = Flip(files | if self.may_flip_ranks && squares[0].rank() > 3 { Flip::RANKS } else { 0 });
        squares = squares.map(|square| flip.square(square));
        for place in [2, 3, 2] {
            if self.slots.get(place).is_some_and(|slot| slot.man == self.slots[place - 1].man) {
                let (a, b) = (squares[place - 1], squares[place]);
                (squares[place - 1], squares[place]) = (a.min(b), a.max(b));
            }
        }
        (self.slots.iter().zip(squares).map(|(slot, square)| slot.offsets[square.index()] as usize).sum(), flip)
    }

    #[inline]
    pub fn placing(&self, row: usize) -> Placing {
        let mut placing = Placing { row, squares: [Square::from_index(0); MOST + 1], occupied: Bitboard::EMPTY };
        for (place, slot) in self.slots.iter().enumerate() {
            let digit = row >> slot.shift & ((1 << slot.bits) - 1);
            placing.squares[place] = slot.man.square(if place == 0 { digit / 4 * 8 + digit % 4 } else { digit });
            placing.occupied |= Bitboard::of(placing.squares[place]);
        }
        placing
    }

    /// The squares of Black's king that make a possible position of this row. None if the row is not in use.
    pub fn possible(&self, placing: &Placing, turn: Color) -> Bitboard {
        let is_used =
            placing.occupied.len() as usize == self.slots.len() && self.locate(placing.squares).0 == placing.row;
        if is_used { possible(self.pieces(placing), turn) } else { Bitboard::EMPTY }
    }

    pub fn pieces(&self, placing: &Placing) -> impl Iterator<Item = (Piece, Square)> + Clone {
        self.slots.iter().map(|slot| slot.man.piece).zip(placing.squares)
    }

    /// The squares of Black's king with which `side` has a move into `set` that is no capture or pawn move.
    /// `set` has a bitboard for each row, and holds only possible positions.
    #[inline]
    pub fn reach(&self, row: usize, side: Color, set: &[u64]) -> Bitboard {
        let mut found = side.pick(Bitboard::EMPTY, king_steps(Bitboard(set[row])));
        if side == Color::Black && self.is_chase {
            return found;
        }
        let placing = self.placing(row);
        for (place, slot) in self.slots.iter().enumerate() {
            let (piece, from) = (slot.man.piece, placing.squares[place]);
            if piece.color != side || piece.role == Role::Pawn {
                continue;
            }
            let others = placing.row - slot.offsets[from.index()] as usize;
            let targets = attacks::of(piece, from, placing.occupied) & !placing.occupied;
            let arrivals = |to: Square| Bitboard(set[others + slot.offsets[to.index()] as usize]);
            // Most of the solver's time is spent in these two loops, so they ask nothing that they need not.
            if piece.role == Role::Rook {
                (targets & slot.plain_targets).for_each(|to| found |= arrivals(to) & !attacks::between(from, to));
            } else {
                (targets & slot.plain_targets).for_each(|to| found |= arrivals(to));
            }
            for to in targets & !slot.plain_targets {
                let (row, flip) = self.locate(placing.moved(place, to));
                found |= flip.squares(Bitboard(set[row])) & !path(piece, from, to);
            }
        }
        found
    }
}

/// The pieces of one row.
pub struct Placing {
    pub row: usize,
    pub squares: Squares,
    pub occupied: Bitboard,
}

impl Placing {
    #[inline]
    pub fn moved(&self, place: usize, to: Square) -> Squares {
        std::array::from_fn(|other| if other == place { to } else { self.squares[other] })
    }
}

/// The squares that a piece passes over, where Black's king would be in its way.
#[inline]
pub fn path(piece: Piece, from: Square, to: Square) -> Bitboard {
    if piece.role == Role::Rook { attacks::between(from, to) } else { Bitboard::EMPTY }
}

#[inline]
pub fn king_steps(squares: Bitboard) -> Bitboard {
    let wide = squares | squares.beside();
    squares.beside() | wide.forward(Color::White) | wide.forward(Color::Black)
}

/// The squares of Black's king on which the side that is not to move is out of check. White's king comes first.
pub fn possible(pieces: impl Iterator<Item = (Piece, Square)> + Clone, turn: Color) -> Bitboard {
    let occupied = pieces.clone().fold(Bitboard::EMPTY, |all, (_, square)| all | Bitboard::of(square));
    let (_, white_king) = pieces.clone().next().expect("White has a king");
    let mut free = !occupied & !attacks::king(white_king);
    for (piece, square) in pieces.filter(|(piece, _)| piece.color == turn) {
        let attacked = attacks::of(piece, square, occupied);
        match turn {
            Color::White => free &= !attacked,
            Color::Black if attacked.contains(white_king) => free &= path(piece, square, white_king),
            Color::Black => {}
        }
    }
    free
}
