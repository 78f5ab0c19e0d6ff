use std::io;

use anyhow::Result;
use mekong_engine::{Mistake, Network, Review, Reviewer, Severity};
use mekong_rules::record::{Format, Record, Turn};
use mekong_rules::{Color, Game};
use serde_json::json;

use crate::games::Games;

/// How much of a better line is written. Its far end is a guess.
const VARIATION_PLIES: usize = 6;
/// PGN's glyphs for `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has one at most.
const MOVE_MARKS: std::ops::RangeInclusive<u8> = 1..=6;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// Write a line of JSON for each game instead of annotated PGN
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut reviewer = Reviewer::new(Network::strongest());
    args.games.print(io::stdout().lock(), |record| {
        let game = record.to_game();
        let review = reviewer.review(&game, |_| {});
        Ok(if args.json { json_line(&game, &review) } else { annotated(record, &review)?.write(Format::Pgn) })
    })
}

fn json_line(game: &Game, review: &Review) -> String {
    let moves = game.moves().zip(&review.best_moves).enumerate().map(|(ply, ((_, mv), best))| {
        let mark = review.mistakes.iter().find(|mistake| mistake.ply == ply).map(|mistake| mistake.severity.id());
        json!({ "uci": mv.to_string(), "mark": mark, "best": best.to_string() })
    });
    let [white, black] = review.accuracy.0;
    format!("{}\n", json!({ "accuracy": { "white": white, "black": black }, "moves": moves.collect::<Vec<_>>() }))
}

/// The record with all that it had, and the review besides. Reviewing that again adds nothing.
fn annotated(record: &Record, review: &Review) -> Result<Record> {
    let main_line: Vec<usize> = record.main_line().collect();
    let mut turns = record.turns().to_vec();
    review.mistakes.iter().for_each(|mistake| mark(&mut turns[main_line[mistake.ply]], mistake));

    let mut annotated = Record::new(record.start().clone());
    (annotated.tags, annotated.result, annotated.comment) =
        (record.tags.clone(), record.result, record.comment.clone());
    for color in Color::ALL {
        let name = color.pick("WhiteAccuracy", "BlackAccuracy");
        annotated.tags.retain(|(other, _)| other != name);
        annotated.tags.extend(review.accuracy[color].map(|accuracy| (name.to_owned(), accuracy.to_string())));
    }
    for turn in turns {
        annotated.push(turn)?;
    }
    for mistake in &review.mistakes {
        add_better_line(&mut annotated, record.turns()[main_line[mistake.ply]].parent, mistake);
    }
    Ok(annotated)
}

fn mark(turn: &mut Turn, mistake: &Mistake) {
    let glyph = match mistake.severity {
        Severity::Inaccuracy => 6,
        Severity::Mistake => 2,
        Severity::Blunder => 4,
    };
    turn.marks.retain(|mark| !MOVE_MARKS.contains(mark));
    turn.marks.insert(0, glyph);
    let cause = mistake.cause.to_string();
    if !turn.comment.contains(&cause) {
        turn.comment = format!("{cause} {}", turn.comment).trim_end().to_owned();
    }
}

fn add_better_line(record: &mut Record, mut parent: Option<usize>, mistake: &Mistake) {
    if record.turns().iter().any(|turn| (turn.parent, turn.mv) == (parent, mistake.better.moves[0])) {
        return;
    }
    for &mv in mistake.better.moves.iter().take(VARIATION_PLIES) {
        // A record that is full goes without.
        let Ok(index) = record.push(Turn::new(parent, mv)) else { return };
        parent = Some(index);
    }
}
