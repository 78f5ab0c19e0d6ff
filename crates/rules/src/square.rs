use std::fmt;
use std::str::FromStr;

use crate::Color;

/// One of the 64 squares: a1 is 0, b1 is 1 and h8 is 63.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, modulo 64.
    #[inline]
    pub const fn from_index(index: usize) -> Square {
        Square(index as u8 & 63)
    }

    /// The square on this file and rank, each counted from 0 and taken modulo 8.
    #[inline]
    pub const fn at(file: u8, rank: u8) -> Square {
        Square((rank & 7) * 8 + (file & 7))
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..64).map(Square)
    }

    /// Its number, below 64.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds check of every table lookup.
        (self.0 & 63) as usize
    }

    /// 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the first rank to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 >> 3
    }

    /// The rank as `color` counts it, 0 being its back rank.
    #[inline]
    pub const fn rank_for(self, color: Color) -> u8 {
        self.rank() ^ color.pick(0, 7)
    }

    /// The same square for White. For Black, the one that it becomes when the board is turned half round.
    #[inline]
    pub const fn rotated_for(self, color: Color) -> Square {
        Square(self.0 ^ color.pick(0, 63))
    }

    /// The number of king steps to `other`.
    #[inline]
    pub fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    pub(crate) const fn file_char(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_char(self) -> char {
        (b'1' + self.rank()) as char
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a square from a1 to h8")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Square::at(file - b'a', rank - b'1')),
            _ => Err(ParseSquareError(text.to_owned())),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_char(), self.rank_char())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
