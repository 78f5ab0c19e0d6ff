//! Fits the chances of a win, a draw and a loss to how self-play games ended, by maximum likelihood.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mekong_engine::lab::Curve;
use mekong_rules::Color;

use crate::games::{self, SelfplayGame, half_points};

/// Beyond this the score is partly a bonus for cornering the king.
const MOST_SCORE: i16 = 1200;
/// The width of a row in the table that compares the fit with the games.
const BAND: i16 = 100;
const STEPS: [f32; 5] = [-8.0, -1.0, 0.0, 1.0, 8.0];

#[derive(clap::Args)]
pub struct Args {
    /// Self-play files [default: all in the data folder]
    files: Vec<PathBuf>,
}

/// For each score of the side that leads, how often it lost, drew and won.
#[derive(Default)]
struct Results(BTreeMap<i16, [f64; 3]>);

fn expected(curve: Curve, score: i16) -> [f64; 3] {
    let [loss, win] = [-score, score].map(|lead| f64::from(curve.win(lead.into())));
    [loss, 1.0 - loss - win, win]
}

impl Results {
    fn add(&mut self, game: &SelfplayGame) {
        for (&(_, score), mover) in game.plies.iter().zip(Color::ALL.into_iter().cycle()) {
            if let Some(score) = score.filter(|score| score.abs() <= MOST_SCORE) {
                let leader = if score < 0 { !mover } else { mover };
                self.0.entry(score.abs()).or_default()[usize::from(half_points(game.winner, leader))] += 1.0;
            }
        }
    }

    /// The negative logarithm of the chance that the curve gives these results.
    fn surprise(&self, curve: Curve) -> f64 {
        let rows = self.0.iter().flat_map(|(&score, seen)| seen.iter().zip(expected(curve, score)));
        rows.map(|(seen, share)| -seen * share.max(1e-9).ln()).sum()
    }

    /// Three whole numbers are quickly found by walking downhill.
    fn fit(&self) -> Curve {
        let mut best = Curve::FITTED;
        loop {
            let near = STEPS.into_iter().flat_map(|a| STEPS.map(|b| STEPS.map(|c| [a, b, c]))).flatten();
            let near = near.map(|[a, b, c]| Curve {
                midpoint: best.midpoint + a,
                spread: (best.spread + b).max(1.0),
                bend: (best.bend + c).clamp(1.0, 10.0 * f32::from(MOST_SCORE)),
            });
            let rated = near.map(|curve| (self.surprise(curve), curve));
            match rated.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((surprise, curve)) if surprise < self.surprise(best) => best = curve,
                _ => return best,
            }
        }
    }

    fn print_comparison(&self, curve: Curve) {
        println!("score  positions  won, drawn and lost in %  by the fit");
        for from in (0..MOST_SCORE).step_by(BAND as usize) {
            let (mut seen, mut fitted) = ([0.0; 3], [0.0; 3]);
            for (&score, row) in self.0.range(from..from + BAND) {
                for (result, share) in expected(curve, score).into_iter().enumerate() {
                    seen[result] += row[result];
                    fitted[result] += share * row.iter().sum::<f64>();
                }
            }
            let positions: f64 = seen.iter().sum();
            let [seen, fitted] = [seen, fitted].map(|row| {
                let [loss, draw, win] = row.map(|times| 100.0 * times / positions.max(1.0));
                format!("{win:5.1} {draw:5.1} {loss:5.1}")
            });
            println!("{from:5} {positions:10}  {seen:24}  {fitted}");
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (mut results, mut games) = (Results::default(), 0);
    games::visit_files(&args.files, |game| {
        results.add(&game);
        games += 1;
    })?;
    ensure!(!results.0.is_empty(), "there is no scored position to fit to");
    let curve = results.fit();
    results.print_comparison(curve);
    println!("From {games} games: {curve:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use mekong_rules::RuleSet;

    use super::*;

    #[test]
    fn the_curve_behind_some_results_is_found_again() {
        let truth = Curve { midpoint: 300.0, spread: 70.0, bend: 150.0 };
        let found = Results((0..MOST_SCORE).step_by(40).map(|score| (score, expected(truth, score))).collect()).fit();
        for lead in [-300.0, 0.0, 150.0, 300.0, 900.0] {
            assert!((found.win(lead) - truth.win(lead)).abs() < 0.005, "{found:?}");
        }
    }

    #[test]
    fn a_result_is_counted_for_the_side_that_leads() {
        let plies = [None, Some(-50), Some(50), Some(70), Some(5000)].map(|score| ("e3e4".parse().unwrap(), score));
        let mut results = Results::default();
        results.add(&SelfplayGame { rules: RuleSet::OUK, winner: Some(Color::White), plies: plies.to_vec() });
        assert_eq!(results.0, [(50, [0.0, 0.0, 2.0]), (70, [1.0, 0.0, 0.0])].into());
    }
}
