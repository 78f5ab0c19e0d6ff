use mekong_rules::{Counting, FenError, Position, RuleSet};

/// Where a game of the app begins. A count that is due starts at once.
pub fn start(rules: RuleSet, fen: Option<&str>, automatic: Option<bool>) -> Result<Position, FenError> {
    let counting = if automatic == Some(true) { Counting::Automatic } else { Counting::Declared };
    let mut start = match fen {
        Some(fen) => Position::from_fen(rules, counting, fen)?,
        None => Position::start(rules, counting),
    };
    start.start_due_count();
    Ok(start)
}
