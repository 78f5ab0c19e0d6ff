//! Nodes a second of two UCI engines, on the same Makruk positions in turn.

use anyhow::{Result, ensure};
use mekong_rules::RuleSet;

use crate::arena::Rivals;
use crate::arena::player::Player;

const POSITIONS: &str = include_str!("../../engine/bench.txt");

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rivals: Rivals,
    /// The time for each position, in milliseconds
    #[arg(long, default_value_t = 1000)]
    move_time: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut players: [(Player, u64, u64); 2] = args.rivals.start(RuleSet::MAKRUK)?.map(|player| (player, 0, 0));
    for fen in POSITIONS.lines().filter_map(|line| line.strip_prefix("makruk ")) {
        for (player, nodes, milliseconds) in &mut players {
            player.new_game()?;
            let answer = player.search(&format!("fen {fen}"), &format!("movetime {}", args.move_time))?;
            ensure!(answer.milliseconds > 0, "{} reported no time for {fen}", player.name);
            (*nodes, *milliseconds) = (*nodes + answer.nodes, *milliseconds + answer.milliseconds);
        }
    }
    let [first, second] = players.map(|(_, nodes, milliseconds)| nodes as f64 * 1000.0 / milliseconds as f64);
    println!("{first:.0} against {second:.0} nodes a second: {:.2} times", first / second);
    Ok(())
}
