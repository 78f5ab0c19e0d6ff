//! Elo and the sequential test, from the scores of game pairs. The two games of a pair share an opening, so they are
//! not independent, and the pair is the unit.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The first engine's losses, draws and wins.
    pub games: [u32; 3],
    /// The pairs in which it scored 0, ½, 1, 1½ and 2.
    pairs: [u32; 5],
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Tally {
    /// The log-likelihood ratio at which the test ends, for a 5% chance of either error.
    pub const DECISIVE: f64 = 2.944;

    pub fn add(&mut self, half_points: [u8; 2]) {
        half_points.iter().for_each(|&game| self.games[usize::from(game)] += 1);
        self.pairs[usize::from(half_points[0] + half_points[1])] += 1;
    }

    /// The mean score, and the variance of that mean.
    fn mean_and_variance(&self) -> (f64, f64) {
        let pairs = f64::from(self.pairs.iter().sum::<u32>());
        let average = |value: &dyn Fn(f64) -> f64| {
            (0..).zip(self.pairs).map(|(n, times)| value(f64::from(n) / 4.0) * f64::from(times)).sum::<f64>() / pairs
        };
        let mean = average(&|score| score);
        (mean, average(&|score| (score - mean).powi(2)) / pairs)
    }

    /// One imagined pair of each kind keeps a few equal results from looking certain.
    fn with_doubt(&self) -> Tally {
        Tally { pairs: self.pairs.map(|times| times + 1), ..*self }
    }

    /// The Elo difference, and the ends of its 95% interval.
    pub fn elo(&self) -> [f64; 3] {
        let (mean, mut variance) = self.mean_and_variance();
        if variance < f64::EPSILON {
            variance = self.with_doubt().mean_and_variance().1;
        }
        [0.0, -1.96, 1.96].map(|deviations| elo(mean + deviations * variance.sqrt()))
    }

    /// How much likelier the results are if the difference is `elo1` than if it is `elo0`, by the normal approximation.
    pub fn log_likelihood_ratio(&self, [elo0, elo1]: [f64; 2]) -> f64 {
        let (mean, variance) = self.with_doubt().mean_and_variance();
        let (score0, score1) = (expected_score(elo0), expected_score(elo1));
        (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], [elo, low, high]) = (self.games, self.elo());
        write!(f, "+{wins} ={draws} -{losses}, Elo {elo:+.0} ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let mut tally = Tally::default();
        for _ in 0..50 {
            tally.add([2, 2]);
            tally.add([2, 0]);
        }
        // The pairs score 1 and ½, so the mean's deviation is 0.025 and the interval runs from 70.1% to 79.9%.
        assert_eq!(tally.to_string(), "+150 =0 -50, Elo +191 (+148 to +240)");
        assert!(tally.log_likelihood_ratio([0.0, 20.0]) > Tally::DECISIVE);
        assert!(tally.log_likelihood_ratio([300.0, 350.0]) < -Tally::DECISIVE);
    }

    #[test]
    fn a_few_equal_results_decide_nothing() {
        let mut tally = Tally::default();
        (0..5).for_each(|_| tally.add([1, 1]));
        assert!(tally.log_likelihood_ratio([0.0, 10.0]).abs() < 0.1);
        assert!(tally.elo()[2] > 100.0);
    }
}
