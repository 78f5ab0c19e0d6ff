//! Compact tables, for five men with two queens and no rook against a bare king. They are small enough for a phone.
//!
//! They hold no distances. They hold the set of positions that White, to move, wins within 4 moves, the set within 8,
//! and so on. A search of at most three moves between two sets gives the exact distance.

mod captures;
mod probe;
mod sets;
mod slices;
mod solve;

use mekong_rules::Role;

pub use probe::Precision;
pub use sets::Sets;
pub use solve::solve;

use crate::Ending;
use crate::material::{MOST, Material};

/// White's moves from one stored set to the next. More makes the file smaller, and a probe much slower.
pub const STRIDE: u8 = 4;

/// Whether these men have a compact table.
pub fn suits(material: &Material) -> bool {
    material.men().len() == MOST
        && material.is_pawnless_chase()
        && material.count(|piece| piece.role == Role::Queen) >= 2
        && material.count(|piece| piece.role == Role::Rook) == 0
}

/// The plies of the shortest win in each series of sets. White mates on an odd ply. Where the bare king's capture can
/// bring a new deadline, a line may end on an even one, and those lengths have a series of their own.
fn series(ending: &Ending) -> &'static [u8] {
    if ending.rules.is_some() { &[1, 2] } else { &[1] }
}
