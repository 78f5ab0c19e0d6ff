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
        2 => position.legal_moves().iter().map(|&mv| u64::from(position.after(mv).legal_move_count())).sum(),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.after(mv), depth - 1)).sum(),
    }
}
