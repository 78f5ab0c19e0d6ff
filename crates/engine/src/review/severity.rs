//! How much worse than the best a move has to be to get a mark.

use crate::Score;

/// Nobody is blamed for missing a longer mate in a game that stays won.
pub const VISIBLE_MATE: i32 = 3;
/// Nor for allowing a longer one in a game that was lost.
const AVOIDABLE_MATE: i32 = 4;

/// How bad a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth a remark: `?!`.
    Inaccuracy,
    /// It gave much away: `?`.
    Mistake,
    /// It may well decide the game: `??`.
    Blunder,
}

impl Severity {
    /// `inaccuracy`, `mistake` or `blunder`.
    pub const fn id(self) -> &'static str {
        match self {
            Severity::Inaccuracy => "inaccuracy",
            Severity::Mistake => "mistake",
            Severity::Blunder => "blunder",
        }
    }

    pub(super) fn of(best: Score, played: Score) -> Option<Severity> {
        let by_loss = match best.chance() - played.chance() {
            0.15.. => Some(Severity::Blunder),
            0.10.. => Some(Severity::Mistake),
            0.05.. => Some(Severity::Inaccuracy),
            _ => None,
        };
        // In a game that is all but decided no move changes the chances, yet a short mate still deserves a word.
        let is_mated_soon = matches!(played, Score::Mate(moves @ ..0) if -moves <= AVOIDABLE_MATE);
        let by_mate = match (best, played) {
            (Score::Mate(1..=VISIBLE_MATE), Score::Centipawns(_)) => Some(Severity::Mistake),
            (Score::Mate(1), Score::Mate(2..)) => Some(Severity::Inaccuracy),
            (Score::Centipawns(_), _) if is_mated_soon => Some(Severity::Mistake),
            _ => (is_mated_soon && best.value() > played.value()).then_some(Severity::Inaccuracy),
        };
        by_loss.max(by_mate)
    }
}
