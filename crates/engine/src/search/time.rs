//! How long to think.

use std::time::Duration;

use crate::{Clock, Limits};

/// Kept back from every clock, against a single delay.
const MARGIN: Duration = Duration::from_millis(40);
/// The lag of this many moves is kept back too, unless an increment pays for it.
const MOVES_OF_LAG: u32 = 300;
/// Games are long: this many more moves are always expected.
const MOVES_EXPECTED: u32 = 36;

/// How sure the search is after a depth.
pub struct Confidence {
    /// For how many depths the best move has stayed the same.
    pub stable_depths: u32,
    /// The best move's share of the nodes, in percent.
    pub best_share: u32,
    /// How far the score fell since the last depth.
    pub score_drop: i32,
    /// Whether the position has only one legal move.
    pub is_forced: bool,
    /// Whether there is a mate well within the depth.
    pub is_settled: bool,
}

pub struct Budget {
    /// The usual time for a move on a clock. No new depth begins after it, scaled by confidence.
    usual: Option<Duration>,
    /// When to stop, even in the middle of a depth.
    most: Option<Duration>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        let (usual, most) = limits.clock.map(share_of).unzip();
        Budget { usual, most: most.into_iter().chain(limits.move_time).min() }
    }

    pub fn is_spent(&self, elapsed: Duration) -> bool {
        self.most.is_some_and(|most| elapsed >= most)
    }

    pub fn is_enough(&self, elapsed: Duration, confidence: Confidence) -> bool {
        let Confidence { stable_depths, best_share, score_drop, is_forced, is_settled } = confidence;
        let percent = (135 - 8 * stable_depths.min(6)) * (200 - best_share.min(100) * 3 / 2) / 100
            * (100 + score_drop.clamp(-10, 50)) as u32
            / 100;
        self.is_spent(elapsed)
            || self.most.is_some() && is_settled
            || self.usual.is_some_and(|usual| is_forced || elapsed >= usual.saturating_mul(percent) / 100)
    }
}

/// The usual time for a move, and the most.
fn share_of(clock: Clock) -> (Duration, Duration) {
    let lag = clock.lag.saturating_sub(clock.increment).saturating_mul(clock.moves_to_go.unwrap_or(MOVES_OF_LAG));
    let spare = clock.remaining.saturating_sub(MARGIN);
    // Even on a clock too short for that, there is a little time for each move.
    let available = spare.saturating_sub(lag).max(spare / 32);
    let moves = clock.moves_to_go.unwrap_or(MOVES_EXPECTED).clamp(1, MOVES_EXPECTED);
    let usual = (available / moves).saturating_add(clock.increment / 4 * 3);
    let most = usual.saturating_mul(4).min(available / 2);
    (usual.min(most), most)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the clock lasts for `moves`, if each takes the time that `spent` picks from the usual and the most.
    fn lasts(times: [u64; 3], moves: u32, spent: fn((Duration, Duration)) -> Duration) -> bool {
        let [start, increment, lag] = times.map(Duration::from_millis);
        let after_move = |remaining: Duration, _| {
            let thought = spent(share_of(Clock { remaining, increment, moves_to_go: None, lag }));
            Some(remaining.checked_sub(thought + lag)? + increment)
        };
        (0..moves).try_fold(start, after_move).is_some()
    }

    #[test]
    fn a_clock_with_an_increment_outlasts_the_longest_game_even_if_every_move_takes_its_most() {
        assert!(lasts([1000, 10, 5], 500, |(_, most)| most));
        assert!(lasts([50, 1000, 20], 500, |(_, most)| most));
    }

    #[test]
    fn a_clock_without_one_outlasts_a_very_long_game_with_lag() {
        assert!(lasts([10_000, 0, 5], 350, |(usual, _)| usual));
        assert!(lasts([60_000, 0, 20], 400, |(usual, _)| usual));
    }
}
