//! Tunes the search by simultaneous perturbation: every number is moved a step up or down at random, that engine plays
//! a pair of games against its mirror image, and all numbers drift a little towards the winner's.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};
use mekong_engine::lab::{Random, Tuning};
use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::Color;
use serde::{Deserialize, Serialize};

use crate::book::Book;
use crate::games::half_points;
use crate::progress::Progress;
use crate::{files, selfplay};

/// The share of its step that a number drifts for each game won, at first. It falls to a third of this.
const RATE: f64 = 0.015;
/// Some searches would not end with a margin of nothing.
const LEAST: f64 = 1.0;
const OPENING_TOLERANCE: i32 = 450;

#[derive(clap::Args)]
pub struct Args {
    /// The file that holds the numbers so far. The same command resumes from it
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 5000)]
    pairs: u64,
    /// The nodes of each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Take the openings from this book [default: at random, in every rule set]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// The self-play file that the games are added to [default: spsa.games in the data folder]
    #[arg(long)]
    games: Option<PathBuf>,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    pairs: u64,
    numbers: BTreeMap<String, f64>,
}

/// For each number, whether it is a step up or down.
type Signs = Vec<f64>;

impl State {
    fn number(&mut self, name: &str, built_in: i32) -> &mut f64 {
        self.numbers.entry(name.to_owned()).or_insert(built_in.into())
    }

    fn perturbed(&mut self, signs: &Signs, direction: f64) -> Tuning {
        let mut tuning = Tuning::STRONGEST;
        for ((name, value, step), sign) in tuning.numbers().into_iter().zip(signs) {
            *value = (*self.number(name, *value) + direction * sign * f64::from(step)).round().max(LEAST) as i32;
        }
        tuning
    }

    fn drift(&mut self, signs: &Signs, share: f64) {
        let mut tuning = Tuning::STRONGEST;
        for ((name, value, step), sign) in tuning.numbers().into_iter().zip(signs) {
            let number = self.number(name, *value);
            *number = (*number + share * sign * f64::from(step)).max(LEAST);
        }
        self.pairs += 1;
    }
}

pub fn run(args: &Args) -> Result<()> {
    let state = match args.out.exists() {
        true => serde_json::from_slice(&files::read(&args.out)?).with_context(|| args.out.display().to_string())?,
        false => State::default(),
    };
    let book = args.book.as_deref().map(Book::read).transpose()?;
    let games_path = args.games.clone().unwrap_or_else(|| files::selfplay_folder().join("spsa.games"));
    let games_file = files::open_to_append(&games_path)?;
    eprintln!("Tuning from pair {}", state.pairs);
    let progress = Progress::new(state.pairs, Some(args.pairs));
    let state = Mutex::new(state);
    let lock = || state.lock().expect("tuning does not panic");

    let work = || -> Result<()> {
        let mut engines = [(); 2].map(|()| Engine::new(Network::strongest()));
        engines.iter_mut().try_for_each(|engine| engine.set_hash_mb(1))?;
        let mut random = Random(RandomState::new().hash_one(thread::current().id()));
        let (limits, mut built_in) = (Limits::nodes(args.nodes), Tuning::STRONGEST);
        while lock().pairs < args.pairs {
            let signs = built_in.numbers().iter().map(|_| f64::from(random.below(2)) * 2.0 - 1.0).collect();
            engines[0].set_tuning(lock().perturbed(&signs, 1.0));
            engines[1].set_tuning(lock().perturbed(&signs, -1.0));

            let opening = match &book {
                Some(book) => book.any(&mut random),
                None => selfplay::opening(None, OPENING_TOLERANCE, &mut engines[0], &mut random),
            };
            let mut lead = 0.0;
            for first in Color::ALL {
                engines.iter_mut().for_each(Engine::clear);
                let game = selfplay::play_out(opening.clone(), |game| {
                    engines[usize::from(game.position().turn() != first)].search(game, &limits, &mut Unobserved)
                });
                lead += f64::from(half_points(game.winner, first)) - 1.0;
                (&games_file)
                    .write_all(&game.to_bytes())
                    .with_context(|| format!("cannot write to {}", games_path.display()))?;
            }

            let mut state = lock();
            let rate = RATE / (1.0 + 2.0 * state.pairs as f64 / args.pairs as f64);
            state.drift(&signs, rate * lead);
            files::replace(&args.out, &serde_json::to_vec_pretty(&*state)?)?;
            progress.advance("pairs".to_owned());
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..args.threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("tuning does not panic"))
    })?;
    drop(progress);
    lock().numbers.iter().for_each(|(name, number)| println!("{name}: {number:.0}"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_drift_towards_the_engine_that_wins() {
        let (mut state, mut random, mut built_in) = (State::default(), Random(1), Tuning::STRONGEST);
        let distance = |mut tuning: Tuning| tuning.numbers()[1].1.abs_diff(200);
        for _ in 0..2000 {
            let signs = built_in.numbers().iter().map(|_| f64::from(random.below(2)) * 2.0 - 1.0).collect();
            let wins = distance(state.perturbed(&signs, 1.0)) < distance(state.perturbed(&signs, -1.0));
            state.drift(&signs, if wins { RATE } else { -RATE });
        }
        assert!((state.numbers[built_in.numbers()[1].0] - 200.0).abs() < 2.0);
    }
}
