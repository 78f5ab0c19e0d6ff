//! Measures review from both sides: it should mark the mistakes that puzzles begin with, and leave Sian's moves alone.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mekong_engine::lab::Random;
use mekong_engine::{Cause, Engine, Limits, Motif, Network, Reviewer, Severity, Unobserved};
use mekong_rules::{Action, Game, RuleSet};

use crate::{files, openings, puzzles};

/// A position is level if Sian's own score is no further from zero.
const LEVEL: i32 = 100;
const OPENING_PLIES: u32 = 6;
/// Later moves of a level game are mostly shuffling, which nobody would mark.
const GAME_PLIES: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// The file of puzzles
    puzzles: PathBuf,
    /// Take one puzzle in so many
    #[arg(long, default_value = "1")]
    every: std::num::NonZeroUsize,
    /// How many of Sian's moves to review
    #[arg(long, default_value_t = 1000)]
    moves: usize,
    /// The nodes of each of Sian's moves
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

/// The mark of each move.
pub struct Marks(Vec<Option<Severity>>);

impl Marks {
    pub fn moves(&self) -> usize {
        self.0.len()
    }

    /// The moves that have this mark or a worse one.
    pub fn percent_from(&self, least: Severity) -> f64 {
        100.0 * self.0.iter().filter(|&&mark| mark >= Some(least)).count() as f64 / self.moves().max(1) as f64
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [marked, mistakes, blunders] =
            [Severity::Inaccuracy, Severity::Mistake, Severity::Blunder].map(|least| self.percent_from(least));
        write!(
            f,
            "of {}, {marked:.1}% marked, {mistakes:.1}% as mistakes or worse, {blunders:.1}% as blunders",
            self.moves()
        )
    }
}

pub fn run(args: &Args) -> Result<()> {
    let text = String::from_utf8_lossy(&files::read(&args.puzzles)?).into_owned();
    println!("The puzzles' mistakes: {}", of_puzzles(text.lines().step_by(args.every.get()))?);
    reasons(text.lines().step_by(args.every.get()))?;
    println!("Sian's moves in level positions: {}", of_sian(args.moves, args.nodes));
    Ok(())
}

/// The puzzles take turns in the rule sets that they are shown in.
pub fn of_puzzles<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Marks> {
    let mut reviewer = Reviewer::new(Network::strongest());
    let marks = lines.enumerate().map(|(index, line)| {
        let mistakes = puzzles::mistakes(line).with_context(|| format!("'{line}' is not a puzzle"))?;
        let (before, mv) = mistakes[index % mistakes.len()].clone();
        let mistake = reviewer.judge(&Game::new(before), mv);
        if mistake.is_none() {
            eprintln!("Not marked: {line}");
        }
        Ok(mistake.map(|mistake| mistake.severity))
    });
    Ok(Marks(marks.collect::<Result<_>>()?))
}

/// Compares review's reasons with the puzzles' themes, which the miner finds in its own way from a proven solution.
fn reasons<'a>(lines: impl Iterator<Item = &'a str>) -> Result<()> {
    const NAMED: [&str; 7] = ["mate-1", "mate-2", "hanging", "fork", "pin", "skewer", "discovery"];
    let mut reviewer = Reviewer::new(Network::strongest());
    let mut tallies = BTreeMap::<&str, [usize; 4]>::new();
    for line in lines {
        let themes: Vec<&str> = line.rsplit(';').next().unwrap_or_default().split(' ').collect();
        let Some(&theme) = NAMED.iter().find(|theme| themes.contains(theme)) else { continue };
        if themes[0].starts_with("mate-") && themes[0] != theme {
            continue;
        }
        let (before, mv) = puzzles::mistakes(line).with_context(|| format!("'{line}' is not a puzzle"))?[0].clone();
        let game = Game::new(before);
        let reason = reviewer.judge(&game, mv).and_then(|mistake| match (mistake.cause, mistake.tactic) {
            (Cause::AllowedMate(moves), _) => Some(format!("mate-{moves}")),
            (Cause::LostPiece(_), Some(tactic)) if tactic.motif == Motif::Loose => Some("hanging".into()),
            (Cause::LostPiece(_), Some(tactic)) => Some(tactic.motif.id().into()),
            _ => None,
        });
        let agrees = reason.as_deref().map(|reason| themes.contains(&reason));
        if agrees != Some(true) {
            eprintln!("{reason:?}: {line}");
        }
        let counts = [true, agrees == Some(true), agrees == Some(false), reviewer.warning(&game, mv).is_some()];
        tallies.entry(theme).or_default().iter_mut().zip(counts).for_each(|(sum, one)| *sum += usize::from(one));
    }
    for (theme, [all, same, other, warned]) in tallies {
        println!("{theme}: of {all}, review names it in {same} and another in {other}; the coach warns of {warned}");
    }
    Ok(())
}

/// Each game is from a seeded opening, and is left when it is no longer level.
fn of_sian(moves: usize, nodes: u64) -> Marks {
    let (mut sian, mut reviewer) = (Engine::new(Network::strongest()), Reviewer::new(Network::strongest()));
    let (mut random, mut marks) = (Random(1), Vec::new());
    for rules in [RuleSet::MAKRUK, RuleSet::OUK_CASUAL, RuleSet::OUK].into_iter().cycle() {
        let opening = openings::random(rules, OPENING_PLIES, LEVEL / 2, &mut sian, &mut random);
        let mut game = Game::new(opening.position().clone());
        while game.outcome().is_none() && game.plies() < GAME_PLIES.min(moves - marks.len()) {
            let line = sian.search(&game, &Limits::nodes(nodes), &mut Unobserved).lines.swap_remove(0);
            if line.score.value().abs() > LEVEL {
                break;
            }
            game.apply(Action::Move(line.moves[0])).expect("the engine plays legal moves");
        }
        let mistakes = reviewer.review(&game, |_| {}).mistakes;
        let mark = |ply| mistakes.iter().find(|mistake| mistake.ply == ply).map(|mistake| mistake.severity);
        marks.extend((0..game.plies()).map(mark));
        if marks.len() == moves {
            break;
        }
    }
    Marks(marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn review_calls_hardly_any_of_sians_moves_in_level_positions_a_mistake() {
        let marks = of_sian(160, 30_000);
        assert!(marks.moves() == 160 && marks.percent_from(Severity::Mistake) < 1.0, "{marks}");
    }
}
