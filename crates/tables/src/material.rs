//! The men of an ending, in the one order and colouring that its table has.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use arrayvec::ArrayVec;
use mekong_rules::{Board, Color, Piece, Role, Square};

/// The most men besides the kings.
pub const MOST: usize = 3;

/// The ranks on which a pawn can stand, counted from 0 on its own side.
pub const PAWN_RANKS: Range<u8> = 2..5;

/// A piece other than a king. A pawn's rank is part of it, so that every pawn move leaves its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Man {
    pub piece: Piece,
    /// 0 for any other piece.
    pub rank: u8,
}

impl Man {
    pub fn on(piece: Piece, square: Square) -> Man {
        Man { piece, rank: if piece.role == Role::Pawn { square.rank_for(piece.color) } else { 0 } }
    }

    pub fn is_pawn(self) -> bool {
        self.piece.role == Role::Pawn
    }

    /// A pawn after it has moved.
    fn advanced(self) -> Man {
        match self.rank + 1 {
            rank if PAWN_RANKS.contains(&rank) => Man { rank, ..self },
            _ => Man { piece: Role::Queen.of(self.piece.color), rank: 0 },
        }
    }

    /// The square with this number, or for a pawn the one on that square's file and its own rank.
    pub fn square(self, number: usize) -> Square {
        let rank = self.piece.color.pick(self.rank, 7 - self.rank);
        if self.is_pawn() { Square::at(number as u8, rank) } else { Square::from_index(number) }
    }
}

/// White's men and then Black's, the most valuable first. White has the better of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Material(ArrayVec<Man, MOST>);

/// Some men as a table has them.
pub struct Arranged {
    pub material: Material,
    /// The label that each of its men came with.
    pub labels: ArrayVec<usize, MOST>,
    /// Whether the colours were exchanged. The board must then be turned over too.
    pub is_swapped: bool,
}

impl Arranged {
    /// There must be at most [`MOST`] men.
    pub fn new(men: impl IntoIterator<Item = (usize, Man)>) -> Arranged {
        let mut men: ArrayVec<(usize, Man), MOST> = men.into_iter().collect();
        men.sort_unstable_by_key(|(_, man)| Reverse((man.piece.role, man.rank)));
        let might = |color| {
            let own = men.iter().filter(move |(_, man)| man.piece.color == color);
            (own.clone().count(), own.map(|(_, man)| (man.piece.role, man.rank)).next())
        };
        let is_swapped = might(Color::Black) > might(Color::White);
        if is_swapped {
            men.iter_mut().for_each(|(_, man)| man.piece.color = !man.piece.color);
        }
        men.sort_by_key(|(_, man)| man.piece.color == Color::Black);
        let material = Material(men.iter().map(|&(_, man)| man).collect());
        Arranged { material, labels: men.iter().map(|&(label, _)| label).collect(), is_swapped }
    }

    /// The men of a board that has at most [`MOST`], labelled with their squares.
    pub fn of(board: &Board) -> Arranged {
        let men = board.pieces().filter(|(_, piece)| piece.role != Role::King);
        Arranged::new(men.map(|(square, piece)| (square.index(), Man::on(piece, square))))
    }
}

/// A move that changes the material. The numbers are places in [`Material::men`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub pawn_moved: Option<usize>,
    pub captured: Option<usize>,
}

impl Material {
    pub fn men(&self) -> &[Man] {
        &self.0
    }

    pub fn count(&self, is_wanted: impl Fn(Piece) -> bool) -> usize {
        self.0.iter().filter(|man| is_wanted(man.piece)).count()
    }

    pub fn has_pawn(&self) -> bool {
        self.0.iter().any(|man| man.is_pawn())
    }

    /// Whether Black has only its king.
    pub fn is_chase(&self) -> bool {
        self.count(|piece| piece.color == Color::Black) == 0
    }

    pub fn is_pawnless_chase(&self) -> bool {
        self.is_chase() && !self.has_pawn()
    }

    /// No side has more than two rooks, knights or bishops.
    pub fn is_possible(&self) -> bool {
        self.0.iter().all(|man| man.piece.role <= Role::Queen || self.count(|piece| piece == man.piece) <= 2)
    }

    /// Whether no mate is possible wherever the men stand.
    pub fn is_dead(&self) -> bool {
        self.0.len() <= 1 && self.count(|piece| matches!(piece.role, Role::Bishop | Role::Rook)) == 0
    }

    /// The men on a board, wherever they fall, for asking the rules about them.
    pub fn board(&self) -> Board {
        let mut board = Board::empty();
        Square::all().zip(&self.0).for_each(|(square, man)| board.put(square, man.piece));
        board
    }

    /// Every kind of capture and pawn move.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let places = || [None].into_iter().chain((0..self.0.len()).map(Some));
        let is_possible = |change: &Change| match (change.pawn_moved.map(|place| self.0[place]), change.captured) {
            (Some(pawn), Some(victim)) => pawn.is_pawn() && pawn.piece.color != self.0[victim].piece.color,
            (Some(pawn), None) => pawn.is_pawn(),
            (None, victim) => victim.is_some(),
        };
        places()
            .flat_map(move |pawn_moved| places().map(move |captured| Change { pawn_moved, captured }))
            .filter(is_possible)
    }

    /// The men after a change, labelled with their places before it.
    pub fn after(&self, change: Change) -> Arranged {
        let left = self.0.iter().enumerate().filter(|&(place, _)| Some(place) != change.captured);
        Arranged::new(
            left.map(|(place, &man)| (place, if Some(place) == change.pawn_moved { man.advanced() } else { man })),
        )
    }

    /// Reads `KRP4vKN`. A pawn with no rank is on its third.
    pub fn parse(text: &str) -> Option<Material> {
        let text = text.to_ascii_uppercase();
        let (white, black) = text.split_once('V')?;
        let mut men = ArrayVec::<Man, MOST>::new();
        for (side, color) in [white, black].into_iter().zip(Color::ALL) {
            let mut letters = side.strip_prefix('K')?.chars().peekable();
            while let Some(letter) = letters.next() {
                let piece = Role::from_letter(letter).filter(|&role| role != Role::King)?.of(color);
                let written = letters.next_if(|digit| piece.role == Role::Pawn && matches!(digit, '3'..='5'));
                let rank = if piece.role == Role::Pawn { written.unwrap_or('3') as u8 - b'1' } else { 0 };
                men.try_push(Man { piece, rank }).ok()?;
            }
        }
        Some(Arranged::new(men.into_iter().enumerate()).material)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for color in Color::ALL {
            f.write_str(color.pick("K", "vK"))?;
            for man in self.0.iter().filter(|man| man.piece.color == color) {
                write!(f, "{}", man.piece.role.letter())?;
                if man.is_pawn() {
                    write!(f, "{}", man.rank + 1)?;
                }
            }
        }
        Ok(())
    }
}
