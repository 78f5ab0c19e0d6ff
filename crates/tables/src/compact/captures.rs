//! The bare king's captures, which lead into tables of four men.

use arrayvec::ArrayVec;
use mekong_rules::{Color, Square};

use super::slices::Men;
use crate::material::MOST;
use crate::solve::Exit;
use crate::{Ending, MissingTable, Tables};

/// The length of a line that White does not win.
pub const NEVER: u8 = u8::MAX;

/// One for each man.
pub struct Captures<'a>(ArrayVec<Exit<'a>, MOST>);

impl<'a> Captures<'a> {
    pub fn new(ending: &Ending, tables: &'a Tables) -> Result<Captures<'a>, MissingTable> {
        ending
            .material
            .changes()
            .map(|change| Exit::new(ending, change, tables))
            .collect::<Result<_, _>>()
            .map(Captures)
    }

    /// In how many plies Black loses by taking the man in this place, which nothing guards. White's king is on `king`.
    pub fn plies(&self, king: Square, men: Men, place: usize) -> u8 {
        let [a, b, c] = men;
        self.0[place].result(Color::Black, [king, a, b, c], men[place]).map_or(NEVER, |entry| entry.plies)
    }
}
