use std::fmt;

use crate::Color;

/// A kind of piece. A promoted pawn is a queen; [`Board::promoted`](crate::Board::promoted) tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Trey, Bia: steps forward and captures diagonally forward.
    Pawn,
    /// Neang, Met: steps diagonally.
    Queen,
    /// Koul, Khon: steps diagonally or straight forward.
    Bishop,
    /// Ses, Ma: as in chess.
    Knight,
    /// Tuuk, Rua: as in chess.
    Rook,
    /// Sdaach, Khun: steps in any direction.
    King,
}

impl Role {
    /// Every role, the least valuable first.
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Queen, Role::Bishop, Role::Knight, Role::Rook, Role::King];

    /// Its English name in lower case.
    pub const fn id(self) -> &'static str {
        ["pawn", "queen", "bishop", "knight", "rook", "king"][self as usize]
    }

    /// Its capital letter in FEN and SAN.
    pub const fn letter(self) -> char {
        ['P', 'M', 'S', 'N', 'R', 'K'][self as usize]
    }

    /// Reads a letter of either case. The chess letters `B` and `Q` stand for `S` and `M`.
    pub const fn from_letter(letter: char) -> Option<Role> {
        match letter.to_ascii_uppercase() {
            'P' => Some(Role::Pawn),
            'M' | 'Q' => Some(Role::Queen),
            'S' | 'B' => Some(Role::Bishop),
            'N' => Some(Role::Knight),
            'R' => Some(Role::Rook),
            'K' => Some(Role::King),
            _ => None,
        }
    }

    /// The piece of this role and colour.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A role with a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Its kind.
    pub role: Role,
}

impl Piece {
    /// A number below 12 that is different for each piece, for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.color as usize * 6 + self.role as usize
    }

    /// Its FEN letter: a capital for White.
    pub const fn letter(self) -> char {
        self.color.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }
}
