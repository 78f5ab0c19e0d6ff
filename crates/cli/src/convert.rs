use std::io::{self, BufWriter};

use anyhow::Result;
use mekong_rules::record::Format;

use crate::games::Games;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: To,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum To {
    Pgn,
    Thai,
    Json,
}

pub fn run(args: &Args) -> Result<()> {
    let format = match args.to {
        To::Pgn => Format::Pgn,
        To::Thai => Format::Thai,
        To::Json => Format::Json,
    };
    args.games.print(BufWriter::new(io::stdout().lock()), |record| Ok(record.write(format)))
}
