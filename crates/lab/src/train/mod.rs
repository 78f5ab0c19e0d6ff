//! The trainer. It keeps a checkpoint after each epoch, and the same command goes on from there.

mod adam;
mod factors;
mod model;
mod sample;

use std::f32::consts::PI;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mekong_engine::lab::features::Layout;
use mekong_engine::lab::layout::LANES;
use mekong_engine::lab::{Random, Weights};

pub use adam::Adam;
use factors::Factors;
use model::Model;
use sample::Sample;

use crate::games::SelfplayGame;
use crate::progress::Progress;
use crate::{files, games};

const BATCH: usize = 4096;
/// One game in this many is held out, whole, since the positions of a game resemble each other.
const HELD_OUT: usize = 50;

pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Self-play files [default: all in the data folder]
    data: Vec<PathBuf>,
    /// The network file to write
    #[arg(long)]
    out: PathBuf,
    /// Go on from this network instead of from random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// The size of the hidden layer, a multiple of 32 [default: 128, or that of --from]
    #[arg(long)]
    width: Option<usize>,
    /// How many tables of inputs there are, by the king's place: 1, 2 or 4 [default: 1, or those of --from]
    #[arg(long)]
    king_buckets: Option<u8>,
    /// Judge the network on this self-play file, instead of on one game in fifty
    #[arg(long, value_name = "FILE")]
    held_out: Option<PathBuf>,
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    /// The first learning rate; it falls to a hundredth along a cosine
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 0.7)]
    decay: f32,
    /// From 0, to learn each search's own score, to 1, to learn the game's result
    #[arg(long, default_value_t = 0.85)]
    foresight: f32,
}

pub fn run(args: &Args) -> Result<()> {
    let mut factors = first_factors(args)?;
    let mut adam = Adam::new(factors.values.len());
    let checkpoint = files::with_suffix(&args.out, ".checkpoint");
    let settings = format!("{args:?}\n");
    let first_epoch =
        if checkpoint.exists() { resume(&checkpoint, &settings, &mut factors.values, &mut adam)? } else { 0 };
    let folder = args.out.parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.map_or(Ok(()), std::fs::create_dir_all).with_context(|| format!("cannot write {}", args.out.display()))?;

    let (mut samples, held_out) = load(args)?;
    let batches = samples.len().div_ceil(BATCH) as u64;
    let mut model = factors.compose();
    eprintln!("Held out at first: {}", mean_losses(&model, &held_out));
    let mut gradient = vec![0.0; factors.values.len()];
    let progress = Progress::new(u64::from(first_epoch) * batches, Some(u64::from(args.epochs) * batches));
    let mut losses = String::new();
    for epoch in first_epoch..args.epochs {
        shuffle(&mut samples, &mut Random(epoch.into()));
        let mut loss = 0.0;
        for (n, batch) in samples.chunks(BATCH).enumerate() {
            let done = (epoch as f32 + n as f32 / batches as f32) / args.epochs as f32;
            let warm_up = (done * 100.0).min(1.0);
            loss += model::loss(&model, batch, Some(&mut gradient[..model.weights.len()]));
            factors.share_gradient(&mut gradient);
            let rate = args.rate * warm_up * (0.505 + 0.495 * (PI * done).cos());
            adam.step(&mut factors.values, &mut gradient, rate, args.decay);
            model = factors.compose();
            progress.advance(format!("epoch {} {losses}", epoch + 1));
        }
        losses = format!("loss {:.6}, held out {}", loss / samples.len() as f64, mean_losses(&model, &held_out));
        let state = [&[(epoch + 1) as f32], &factors.values[..], &adam.moments].concat();
        files::replace(&checkpoint, &[settings.as_bytes(), bytemuck::cast_slice(&state)].concat())?;
    }
    drop(progress);

    files::replace(&args.out, &model.quantise().to_bytes())?;
    println!("Wrote {}: {} wide, {} positions, {losses}", args.out.display(), model.width, samples.len());
    std::fs::remove_file(&checkpoint).with_context(|| format!("cannot remove {}", checkpoint.display()))
}

/// The loss in games that are won by mate, and in those that the first check wins.
fn mean_losses(model: &Model, samples: &[Sample]) -> String {
    let (by_check, by_mate): (Vec<Sample>, Vec<Sample>) = samples.iter().partition(|sample| sample.first_check_wins());
    let mean = |samples: &[Sample]| match samples.len() {
        0 => "none".to_owned(),
        count => format!("{:.6}", model::loss(model, samples, None) / count as f64),
    };
    format!("{} (Kar Ouk {})", mean(&by_mate), mean(&by_check))
}

/// Games that the first check wins always get a table of their own, after the others.
fn king_buckets(count: u8) -> Layout {
    let table = |rank: usize, file: usize| match (count, rank) {
        (1, _) => 0,
        (2, _) => u8::from(rank >= 2),
        (_, 0 | 1) => u8::from(file >= 2),
        (_, _) => 2 + u8::from(rank >= 4),
    };
    Layout { by_mate: std::array::from_fn(|place| table(place / 4, place % 4)), by_check: [count; 32] }
}

fn first_factors(args: &Args) -> Result<Factors> {
    let is_whole = |width: usize| width > 0 && width.is_multiple_of(LANES);
    ensure!(args.width.is_none_or(is_whole), "the width must be a multiple of {LANES}");
    ensure!(args.king_buckets.is_none_or(|count| [1, 2, 4].contains(&count)), "there can be 1, 2 or 4 king buckets");
    let layout = args.king_buckets.map(king_buckets);
    let Some(path) = &args.from else {
        return Ok(Factors::random(args.width.unwrap_or(128), layout.unwrap_or(king_buckets(1))));
    };
    let weights = Weights::from_bytes(&files::read(path)?).with_context(|| path.display().to_string())?;
    let width = args.width.unwrap_or(weights.width);
    ensure!(width >= weights.width, "{} is {} wide, and cannot be made narrower", path.display(), weights.width);
    let layout = layout.unwrap_or(if weights.layout == Layout::PLAIN { king_buckets(1) } else { weights.layout });
    ensure!(layout.tables() >= weights.layout.tables(), "{} has more king buckets than that", path.display());
    Ok(Factors::of(Model::from_quantised(&weights).widened(width).laid_out(layout)))
}

/// The samples to train on, and those held out.
fn load(args: &Args) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut samples, mut held_out, mut games) = (Vec::new(), Vec::new(), 0);
    let add = |list: &mut Vec<Sample>, game: SelfplayGame| {
        game.visit_quiet(args.foresight, |position, target| list.push(Sample::new(position, target)));
    };
    games::visit_files(&args.data, |game| {
        games += 1;
        let list = if games % HELD_OUT == 0 && args.held_out.is_none() { &mut held_out } else { &mut samples };
        add(list, game);
    })?;
    if let Some(path) = &args.held_out {
        games::visit_files(std::slice::from_ref(path), |game| add(&mut held_out, game))?;
    }
    ensure!(!samples.is_empty(), "the games hold no position to learn from");
    if args.from.is_none() && !samples.iter().any(Sample::first_check_wins) {
        eprintln!("None of the games is of Kar Ouk, so the network will not be able to play it");
    }
    eprintln!("Training on {} positions from {games} games", samples.len());
    Ok((samples, held_out))
}

/// Loads a checkpoint, and returns the epochs done.
fn resume(path: &Path, settings: &str, values: &mut [f32], adam: &mut Adam) -> Result<u32> {
    let bytes = files::read(path)?;
    let state: Vec<f32> = bytemuck::pod_collect_to_vec(bytes.strip_prefix(settings.as_bytes()).unwrap_or_default());
    let size = values.len();
    ensure!(state.len() == 1 + 3 * size, "{} is from another command: remove it to start again", path.display());
    values.copy_from_slice(&state[1..=size]);
    adam.moments.copy_from_slice(&state[1 + size..]);
    eprintln!("Resuming after epoch {}", state[0]);
    Ok(state[0] as u32)
}

fn shuffle(samples: &mut [Sample], random: &mut Random) {
    for last in (1..samples.len()).rev() {
        samples.swap(last, random.below(last as u32 + 1) as usize);
    }
}
