use std::fmt;

use crate::{Bitboard, Color, Leaps, Piece, Role, Square, attacks};

/// Which kings and queens may still leap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LeapRights(Bitboard);

/// The pieces that can hold a right, with their FEN letters, in FEN order.
pub(crate) const LEAPERS: [(char, Piece); 4] = [
    ('D', Role::King.of(Color::White)),
    ('E', Role::Queen.of(Color::White)),
    ('d', Role::Queen.of(Color::Black)),
    ('e', Role::King.of(Color::Black)),
];

impl LeapRights {
    /// Nobody may leap.
    pub const NONE: LeapRights = LeapRights(Bitboard::EMPTY);
    /// Both kings and both queens may leap.
    pub const ALL: LeapRights = LeapRights(Bitboard(0x1800_0000_0000_0018));

    /// Whether `piece` may still leap.
    #[inline]
    pub fn has(self, piece: Piece) -> bool {
        home(piece).is_some_and(|square| self.0.contains(square))
    }

    /// These rights and that of `piece`, if it is a king or a queen.
    pub fn with(self, piece: Piece) -> LeapRights {
        LeapRights(self.0 | home(piece).map_or(Bitboard::EMPTY, Bitboard::of))
    }

    /// The home squares of the pieces that may still leap.
    #[inline]
    pub const fn squares(self) -> Bitboard {
        self.0
    }

    #[inline]
    pub(crate) fn without(self, squares: Bitboard) -> LeapRights {
        LeapRights(self.0 & !squares)
    }
}

impl fmt::Display for LeapRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == LeapRights::NONE {
            return f.write_str("-");
        }
        LEAPERS.iter().filter(|(_, piece)| self.has(*piece)).try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

/// Where a king or a queen starts.
#[inline]
pub(crate) fn home(piece: Piece) -> Option<Square> {
    match piece.role {
        Role::King => Some(Square::at(3, 0).rotated_for(piece.color)),
        Role::Queen => Some(Square::at(4, 0).rotated_for(piece.color)),
        _ => None,
    }
}

/// The empty squares that `piece` could leap to from `from`, whatever its rights and whatever is attacked.
#[inline]
pub(crate) fn targets(leaps: Leaps, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let (color, ahead) = (piece.color, Bitboard::of(from).forward(piece.color));
    let targets = match (leaps, piece.role) {
        (Leaps::Free, Role::King) => attacks::knight(from),
        (Leaps::Club, Role::King) => attacks::knight(from) & Bitboard::rank(from.rank()).forward(color),
        (Leaps::Free, Role::Queen) => (ahead & !occupied).forward(color),
        (Leaps::Club, Role::Queen) => ahead.forward(color),
        _ => Bitboard::EMPTY,
    };
    targets & !occupied
}
