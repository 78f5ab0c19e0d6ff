//! Where a position is in a compact table. A slice is one placing of the three men. It has a row for each square of
//! White's king, and a row is a bitboard of Black's king.

use mekong_rules::{Bitboard, Piece, Role, Square, attacks};

use crate::Ending;
use crate::ending::Queens;
use crate::layout::Flip;
use crate::material::MOST;

/// The squares of the men, in the order of their material: the last two are queens.
pub type Men = [Square; MOST];
pub type Slice = [u64; 64];

/// The placings that an ending has. Of those that are reflections of each other, or differ only in which queen is
/// which, it keeps the first.
pub struct Slices {
    pieces: [Piece; MOST],
    pub placings: Vec<Men>,
    /// For each placing, four times its slice, plus the place in [`Flip::ALL`] of the reflection that leads there.
    places: Vec<u32>,
}

impl Slices {
    pub fn new(ending: &Ending) -> Slices {
        let pieces: [Piece; MOST] = std::array::from_fn(|place| ending.material.men()[place].piece);
        let flips = &Flip::ALL[..if pieces[0].role == Role::Bishop { 2 } else { 4 }];
        let first_queen = usize::from(pieces[0].role != Role::Queen);
        let (mut placings, mut places) = (Vec::new(), vec![0; 1 << 18]);
        for number in 0..places.len() {
            let men = [12, 6, 0].map(|shift| Square::from_index(number >> shift));
            let is_wanted = |queens| queens == Queens::on(men[first_queen..].iter().copied());
            if squares(men).len() as usize != MOST || !ending.queens.is_none_or(is_wanted) {
                continue;
            }
            let images = flips.iter().zip(0..).map(|(flip, place)| {
                let mut image = men.map(|square| flip.square(square));
                image[first_queen..].sort_unstable();
                (number_of(image), place)
            });
            let (first, flip) = images.min().expect("a placing is its own image");
            if first == number {
                places[number] = 4 * placings.len() as u32;
                placings.push(men);
            } else {
                places[number] = places[first] + flip;
            }
        }
        Slices { pieces, placings, places }
    }

    /// The slice of a placing that the ending has, and how the board is reflected in it.
    #[inline]
    pub fn locate(&self, men: Men) -> (usize, Flip) {
        let place = self.places[number_of(men)] as usize;
        (place / 4, Flip::ALL[place % 4])
    }

    /// The placings that a move of one man leads to, if no king is in the way.
    #[inline]
    pub fn successors(&self, men: Men) -> impl Iterator<Item = Men> {
        (0..MOST).flat_map(move |place| {
            let targets = attacks::of(self.pieces[place], men[place], Bitboard::EMPTY) & !squares(men);
            targets.map(move |to| std::array::from_fn(|other| if other == place { to } else { men[other] }))
        })
    }

    #[inline]
    pub fn cover(&self, men: Men) -> Cover {
        let attacked = self.pieces.iter().zip(men).map(|(&piece, square)| attacks::of(piece, square, Bitboard::EMPTY));
        Cover { men: squares(men), attacked: attacked.fold(Bitboard::EMPTY, |all, more| all | more) }
    }
}

/// Where the men stand and what they attack. None of them slides, so that does not depend on the kings.
#[derive(Clone, Copy)]
pub struct Cover {
    pub men: Bitboard,
    pub attacked: Bitboard,
}

impl Cover {
    /// Where Black's king can be with Black to move, if White's is on `king`.
    #[inline]
    pub fn possible(self, king: Square) -> Bitboard {
        if self.men.contains(king) { Bitboard::EMPTY } else { !(self.men | attacks::king(king) | Bitboard::of(king)) }
    }

    /// Those of them on which it is not in check.
    #[inline]
    pub fn safe(self, king: Square) -> Bitboard {
        self.possible(king) & !self.attacked
    }

    /// The men that nothing guards.
    #[inline]
    pub fn loose(self, king: Square) -> Bitboard {
        self.men & !(self.attacked | attacks::king(king))
    }
}

#[inline]
fn squares(men: Men) -> Bitboard {
    men.into_iter().fold(Bitboard::EMPTY, |all, square| all | Bitboard::of(square))
}

#[inline]
fn number_of(men: Men) -> usize {
    men.into_iter().fold(0, |number, square| number << 6 | square.index())
}
