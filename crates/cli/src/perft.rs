use std::io::{self, Write};

use anyhow::Result;
use mekong_rules::{Counting, perft};

use crate::start::Start;

#[derive(clap::Args)]
pub struct Args {
    /// The length in plies
    #[arg(value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
    #[command(flatten)]
    start: Start,
}

pub fn run(args: &Args) -> Result<()> {
    // Draws are ignored, so no count matters, and the declared one costs least to keep.
    Ok(writeln!(io::stdout(), "{}", perft(&args.start.position(Counting::Declared)?, args.depth))?)
}
