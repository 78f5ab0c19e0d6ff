//! Fits the hand evaluation to self-play by logistic regression, and prints its table of weights.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mekong_engine::lab::layout::SCALE;
use mekong_engine::lab::{FULL, fade, hand};

use crate::games;
use crate::progress::Progress;
use crate::train::{Adam, sigmoid};

const WEIGHTS: usize = 2 * hand::TERMS.len();

#[derive(clap::Args)]
pub struct Args {
    /// Self-play files [default: all in the data folder]
    data: Vec<PathBuf>,
    #[arg(long, default_value_t = 400)]
    steps: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut samples: Vec<([f32; WEIGHTS], f32)> = Vec::new();
    games::visit_files(&args.data, |game| {
        game.visit_quiet(0.9, |position, target| {
            let (terms, full) = (hand::terms(position), hand::phase(position) as f32 / hand::PHASES as f32);
            let fade = fade(position) as f32 / FULL as f32;
            let amounts = std::array::from_fn(|i| terms[i / 2] as f32 * [full, 1.0 - full][i % 2] * fade);
            samples.push((amounts, target));
        });
    })?;
    ensure!(!samples.is_empty(), "the games hold no position to learn from");

    let mut weights: Vec<f32> = hand::TERMS.iter().flat_map(|(_, pair)| pair.map(|weight| weight as f32)).collect();
    let (mut adam, progress) = (Adam::new(WEIGHTS), Progress::new(0, Some(args.steps)));
    for step in 0..args.steps {
        let (mut gradient, mut loss) = ([0.0; WEIGHTS], 0.0);
        for (amounts, target) in &samples {
            let value: f32 = amounts.iter().zip(&weights).map(|(amount, weight)| amount * weight).sum();
            let error = sigmoid(value / SCALE as f32) - target;
            gradient.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += error * amount);
            loss += f64::from(error * error);
        }
        adam.step(&mut weights, &mut gradient, 3.0 * (1.0 - step as f32 / args.steps as f32), 0.0);
        progress.advance(format!("loss {:.5}", loss / samples.len() as f64));
    }
    for ((name, _), pair) in hand::TERMS.iter().zip(weights.chunks(2)) {
        println!("    ({name:?}, [{}, {}]),", pair[0].round() as i32, pair[1].round() as i32);
    }
    Ok(())
}
