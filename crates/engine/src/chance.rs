//! What a score means for the result.

use std::fmt;

use crate::Score;
use crate::score::MAX_EVAL;

/// How the chance of a win rises with the score. A loss is a win for the other side, and the rest are draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The lead, in centipawns, that wins half of the games.
    pub midpoint: f32,
    /// Near equality, the further lead that multiplies the odds of winning by e.
    pub spread: f32,
    /// The lead beyond which more counts for less and less: the count saves many games that are far gone.
    pub bend: f32,
}

impl Curve {
    /// What `mekong-lab wdl` gives for Sian's network.
    pub const FITTED: Curve = Curve { midpoint: 370.0, spread: 99.0, bend: 209.0 };

    /// The chance of a win at this lead.
    pub fn win(self, centipawns: f32) -> f32 {
        // The system's own functions round differently from machine to machine, which could change a review.
        let bent = |lead: f32| self.bend * libm::asinhf(lead / self.bend);
        1.0 / (1.0 + libm::expf((bent(self.midpoint) - bent(centipawns)) / self.spread))
    }
}

/// The chances of the side to move, in thousandths that add up to 1000. It prints as in UCI: `310 650 40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wdl {
    /// That it wins.
    pub win: u16,
    /// That the game is drawn.
    pub draw: u16,
    /// That it loses.
    pub loss: u16,
}

impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.win, self.draw, self.loss)
    }
}

impl Score {
    /// How Sian's games against itself end from such a score.
    pub fn wdl(self) -> Wdl {
        let [win, loss] = self.win_and_loss().map(|share| (1000.0 * share).round() as u16);
        Wdl { win, draw: 1000 - win - loss, loss }
    }

    /// The share of the point that the side to move can expect, from 0 to 1: its wins and half of the draws.
    pub fn chance(self) -> f32 {
        let [win, loss] = self.win_and_loss();
        0.5 + (win - loss) / 2.0
    }

    fn win_and_loss(self) -> [f32; 2] {
        [self.value(), -self.value()].map(|lead| match lead.abs() > MAX_EVAL {
            // A mate, or what the tables prove.
            true => f32::from(lead > 0),
            false => Curve::FITTED.win(lead as f32),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_rise_with_the_score_and_mirror_for_the_other_side() {
        for value in -3000..3000 {
            let [score, higher, theirs] = [value, value + 1, -value].map(Score::Centipawns);
            let Wdl { win, draw, loss } = score.wdl();
            assert_eq!(theirs.wdl(), Wdl { win: loss, draw, loss: win });
            assert!(higher.wdl().win >= win && higher.chance() >= score.chance());
            assert!((score.chance() - f32::from(2 * win + draw) / 2000.0).abs() < 0.001);
        }
        let ends = [Score::Mate(9), Score::Centipawns(19_900), Score::Mate(0)].map(|score| score.wdl().to_string());
        assert_eq!(ends, ["1000 0 0", "1000 0 0", "0 0 1000"]);
    }
}
