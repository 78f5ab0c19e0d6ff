use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use crate::{Role, Square};

/// A move from one square to another. It prints and parses as UCI: `d1b2`, `d5c6m`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

impl Move {
    /// Always set, so that `Option<Move>` takes two bytes too.
    const PRESENT: NonZeroU16 = NonZeroU16::new(1 << 15).unwrap();
    const PROMOTES: u16 = 1 << 12;

    /// A move that promotes nothing.
    #[inline]
    pub fn new(from: Square, to: Square) -> Move {
        Move(Move::PRESENT | (from.index() << 6 | to.index()) as u16)
    }

    /// A pawn's move onto its sixth rank, where it becomes a queen.
    #[inline]
    pub fn promoting(from: Square, to: Square) -> Move {
        Move(Move::new(from, to).0 | Move::PROMOTES)
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_index(self.0.get() as usize >> 6)
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index(self.0.get() as usize)
    }

    /// What the pawn becomes, if it is promoted.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        if self.0.get() & Move::PROMOTES == 0 { None } else { Some(Role::Queen) }
    }

    /// Sixteen bits, never all zero, that [`Move::from_bits`] reads back. The layout may change in any release.
    #[doc(hidden)]
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0.get()
    }

    /// The move that [`Move::to_bits`] wrote, or `None` for zero.
    #[doc(hidden)]
    #[inline]
    pub fn from_bits(bits: u16) -> Option<Move> {
        NonZeroU16::new(bits).map(Move)
    }
}

/// Text that is not a move in UCI notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a move: write two squares, like e3e4, or d5c6m for a promotion")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let read = || {
            let (from, to) = (text.get(0..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
            match text.get(4..)? {
                "" => Some(Move::new(from, to)),
                "m" | "M" | "q" | "Q" => Some(Move::promoting(from, to)),
                _ => None,
            }
        };
        read().ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
