use std::io::{self, Write};

use anyhow::{Context, Result};
use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::{Counting, Game, Position};

use crate::stopwatch::Stopwatch;

/// A rule set and a FEN on each line: openings, middle games and endings.
const POSITIONS: &str = include_str!("../../engine/bench.txt");

#[derive(clap::Args)]
pub struct Args {
    /// How deep to search each position, in plies
    #[arg(long, default_value_t = 14, value_name = "N")]
    depth: u32,
}

/// The node count is the same on every machine, so it shows whether a change altered the search.
pub fn run(args: &Args) -> Result<()> {
    let (mut engine, stopwatch, mut nodes) = (Engine::new(Network::strongest()), Stopwatch::start(), 0);
    for line in POSITIONS.lines() {
        let (rules, fen) = line.split_once(' ').context("a bench position has a rule set and a FEN")?;
        let game = Game::new(Position::from_fen(rules.parse()?, Counting::Automatic, fen)?);
        nodes += engine.search(&game, &Limits::depth(args.depth), &mut Unobserved).nodes;
    }
    Ok(writeln!(io::stdout(), "{nodes} nodes {} nps", stopwatch.nodes_per_second(nodes))?)
}
