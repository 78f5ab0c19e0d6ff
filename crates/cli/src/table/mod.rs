//! `mekong table`.

mod folder;

use std::io::{self, Write};

use anyhow::Result;
use mekong_rules::{Color, Counting, LongGame, Position, Role, RuleSet, Setup};
use mekong_tables::{Ending, RatedMove, Tables, Verdict};
use serde_json::json;

pub use folder::Folder;

use crate::start::Start;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give a position's exact result under the count, making the tables that it needs
    Probe(Probe),
    /// Make tables ahead of time
    Build(Build),
}

#[derive(clap::Args)]
#[command(mut_arg("fen", |fen| fen.required(true).help("The position, or - to read it from standard input")))]
pub struct Probe {
    #[command(flatten)]
    start: Start,
    /// Print the result, the best move and the plies to mate as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    folder: Folder,
}

#[derive(clap::Args)]
pub struct Build {
    /// The rule set: ouk-casual, ouk, makruk, makruk-competition, makruk-school or makruk-old
    #[arg(long, default_value_t, value_name = "RULES")]
    variant: RuleSet,
    /// Every ending of up to this many men
    #[arg(long, default_value_t = 4, value_parser = 3..=5, conflicts_with = "endings")]
    men: i64,
    /// Only these endings and what they need, written like KRvKN or KMMMvK
    #[arg(value_name = "ENDING")]
    endings: Vec<String>,
    #[command(flatten)]
    folder: Folder,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Probe(args) => probe(args),
        Command::Build(args) => build(args),
    }
}

fn build(args: &Build) -> Result<()> {
    let named = args.endings.iter().map(|name| Ending::named(name, args.variant)).collect::<Result<Vec<_>, _>>()?;
    let endings =
        if named.is_empty() { Ending::all(args.variant, args.men as usize)? } else { Ending::with_needs(named) };
    // A five-man table is let go before the next is made, so that memory does not grow with their number.
    let (large, small): (Vec<_>, Vec<_>) = endings.iter().cloned().partition(|ending| ending.men() == Ending::MAX_MEN);
    for batch in [small].into_iter().chain(large.into_iter().map(|ending| Ending::with_needs([ending]))) {
        args.folder.provide(&batch, |table, written| {
            written.map(|()| eprintln!("Made {} ({} KB)", table.ending(), table.as_bytes().len().div_ceil(1000)))
        })?;
    }
    Ok(writeln!(io::stdout(), "{} tables are ready in {}", endings.len(), args.folder.path()?.display())?)
}

fn probe(args: &Probe) -> Result<()> {
    let mut position = args.start.position(Counting::Automatic)?;
    position.start_due_count();
    let tables = tables_for(&position, &args.folder)?;
    let (verdict, moves) = (tables.verdict(&position)?, tables.moves(&position)?);
    if let Some(outcome) = position.outcome().filter(|_| !args.json) {
        return Ok(writeln!(io::stdout(), "The game is over: {outcome}")?);
    }
    if !args.json {
        let line =
            |RatedMove { mv, verdict, .. }: &RatedMove| format!("\n  {:8}{}", position.san(*mv), words(*verdict));
        return Ok(writeln!(io::stdout(), "{}{}", words(verdict), moves.iter().map(line).collect::<String>())?);
    }

    let result = verdict.winner().map_or("draw", |winner| if winner == position.turn() { "win" } else { "loss" });
    let best = moves.first().map(|rated| rated.mv.to_string());
    let answer =
        json!({ "result": result, "best": best, "mate_in_plies": shortest_mate(&position, verdict, &args.folder)? });
    Ok(writeln!(io::stdout(), "{answer}")?)
}

/// The shortest mate with no count, for a pawnless ending against a bare king.
fn shortest_mate(position: &Position, verdict: Verdict, folder: &Folder) -> Result<Option<u16>> {
    let board = position.board();
    if board.role(Role::Pawn).any() || !Color::ALL.into_iter().any(|color| board.is_bare(color)) {
        return Ok(None);
    }
    if position.rules().long_game() != LongGame::SimpleCount {
        return Ok(verdict.forced.map(|forced| forced.plies));
    }
    // The simple count has tables of its own for a few such endings; Makruk's always hold the distance to mate.
    let position =
        Position::from_setup(RuleSet::MAKRUK, Counting::Automatic, Setup::new(board.clone(), position.turn()))?;
    Ok(tables_for(&position, folder)?.verdict(&position)?.forced.map(|forced| forced.plies))
}

fn tables_for(position: &Position, folder: &Folder) -> Result<Tables> {
    folder.provide(&Ending::needed_for(position)?, |_, written| {
        // The answer does not need the cache.
        written.unwrap_or_else(|error| eprintln!("mekong: {error:#}"));
        Ok(())
    })
}

fn words(verdict: Verdict) -> String {
    let Some(forced) = verdict.forced else { return "Draw".to_owned() };
    let goal = if forced.is_mate { "mates" } else { "wins: a mate, or a move that keeps the win under a new limit," };
    match (verdict.winner(), verdict.moves_left()) {
        (Some(winner), _) if forced.plies == 0 => format!("{winner} has given mate"),
        (Some(winner), Some(left)) => format!("{winner} {goal} in {}, and has {left}", forced.moves()),
        (Some(winner), None) => format!("{winner} {goal} in {}", forced.moves()),
        (None, left) => {
            format!("Draw: {} needs {} moves, and has {}", forced.winner, forced.moves(), left.unwrap_or(0))
        }
    }
}
