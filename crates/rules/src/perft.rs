use multiversion::multiversion;

use crate::Position;

/// The number of legal move sequences of `depth` plies. Draws are ignored.
///
/// ```
/// use mekong_rules::{Counting, Position, RuleSet, perft};
///
/// assert_eq!(perft(&Position::start(RuleSet::MAKRUK, Counting::Automatic), 3), 12_012);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => u64::from(position.legal_move_count()),
        2 => last_two_plies(position),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.after(mv), depth - 1)).sum(),
    }
}

/// Nearly all the time goes here, into counting bits. Most x86-64 processors have an instruction for that, but not
/// all, so the choice is made at run time.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+avx2", "x86_64+popcnt"))]
fn last_two_plies(position: &Position) -> u64 {
    let mut sequences = 0;
    for &mv in &position.legal_moves() {
        sequences += u64::from(position.after(mv).legal_move_count());
    }
    sequences
}
