use std::io::{self, Write};

use anyhow::{Context, Result};
use mekong_rules::{Action, Color, Counting, Game, Position};
use serde_json::{Value, json};

use crate::diagram;
use crate::start::Start;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Print the FEN, the legal moves, the moves in SAN, the outcome, check and the count as JSON
    #[arg(long)]
    json: bool,
    /// Moves in UCI or SAN, or - to read them from standard input
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut game = Game::new(args.start.position(Counting::Automatic)?);
    let moves = match &args.moves[..] {
        [only] if only == "-" => {
            io::read_to_string(io::stdin()).context("cannot read the moves from standard input")?
        }
        moves => moves.join(" "),
    };
    for (number, text) in (1..).zip(moves.trim_start_matches('\u{feff}').split_whitespace()) {
        play(&mut game, text).with_context(|| format!("move {number}, '{text}', is illegal"))?;
    }

    let position = game.position();
    if !args.json {
        return Ok(writeln!(io::stdout(), "{}\n{position}", diagram::of(&game, Color::White))?);
    }
    let mut legal: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
    legal.sort();
    let san: Vec<String> = game.moves().map(|(before, mv)| before.san(mv)).collect();
    let outcome = game.outcome().map(|end| json!({ "winner": end.winner.map(Color::id), "reason": end.reason.id() }));
    let shown = json!({
        "fen": position.to_string(),
        "legal": legal,
        "san": san,
        "outcome": outcome,
        "check": position.is_check(),
        "count": count(position),
    });
    Ok(writeln!(io::stdout(), "{shown}")?)
}

fn count(position: &Position) -> Option<Value> {
    let count = position.count()?;
    let last_number = count.last_number(position.rules());
    Some(json!({
        "side": count.side().id(),
        "kind": position.count_kind()?.id(),
        "basis": count.basis().id(),
        "number": count.number().min(last_number),
        "last_number": last_number,
        "moves_left": count.moves_left(),
    }))
}

fn play(game: &mut Game, text: &str) -> Result<()> {
    match game.outcome() {
        Some(outcome) if game.position().legal_move_count() == 0 => anyhow::bail!("the game is over: {outcome}"),
        _ => Ok(game.apply_past_draws(Action::Move(game.read_move(text)?))?),
    }
}
