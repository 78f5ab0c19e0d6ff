//! A book of unbalanced openings. Where one side is on the edge of winning, small differences in strength decide games
//! that would otherwise be drawn. A line is a rule set and the moves from its start.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mekong_engine::lab::Random;
use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::{Action, Counting, Game, Position, RuleSet};

use crate::{files, openings};

const RANDOM_PLIES: u32 = 8;
/// A short search sifts the openings for a longer one.
const NODES: [u64; 2] = [2000, 30_000];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, num_args = 1.., default_values = ["makruk", "ouk"])]
    variant: Vec<RuleSet>,
    /// How many for each rule set
    #[arg(long, default_value_t = 500)]
    openings: usize,
    /// The least lead of the side that is ahead, in centipawns
    #[arg(long, default_value_t = 250, value_parser = clap::value_parser!(i32).range(0..=600))]
    lead: i32,
}

/// The most by which a lead may pass the least.
const LEAD_RANGE: i32 = 150;

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new(Network::strongest());
    engine.set_hash_mb(1)?;
    for &rules in &args.variant {
        let (mut random, mut seen) = (Random(1), HashSet::new());
        while seen.len() < args.openings {
            let game = openings::played_at_random(rules, RANDOM_PLIES, &mut random);
            if is_unbalanced(&mut engine, &game, args.lead) && seen.insert(game.position().hash()) {
                let moves: String = game.moves().map(|(_, mv)| format!(" {mv}")).collect();
                writeln!(io::stdout(), "{rules}{moves}")?;
            }
        }
    }
    Ok(())
}

fn is_unbalanced(engine: &mut Engine, game: &Game, least: i32) -> bool {
    engine.clear();
    NODES.into_iter().all(|nodes| {
        let report = engine.search(game, &Limits::nodes(nodes), &mut Unobserved);
        report.lines.first().is_some_and(|line| (least..=least + LEAD_RANGE).contains(&line.score.value().abs()))
    })
}

/// At least one opening.
pub struct Book(Vec<Game>);

impl Book {
    pub fn read(path: &Path) -> Result<Book> {
        Book::parse(&String::from_utf8_lossy(&files::read(path)?)).with_context(|| path.display().to_string())
    }

    fn parse(text: &str) -> Result<Book> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let games = lines.map(|(number, line)| opening(line).with_context(|| format!("line {number}")));
        let games = games.collect::<Result<Vec<_>>>()?;
        ensure!(!games.is_empty(), "the book holds no opening");
        Ok(Book(games))
    }

    /// So many openings of one rule set. None is used twice, since a repeated game would count as new evidence.
    pub fn first(self, rules: RuleSet, wanted: usize) -> Result<Vec<Game>> {
        let games: Vec<Game> = self.0.into_iter().filter(|game| game.start().rules() == rules).take(wanted).collect();
        ensure!(
            games.len() == wanted,
            "the match needs {wanted} openings of {rules}, and the book has {}",
            games.len()
        );
        Ok(games)
    }

    pub fn any(&self, random: &mut Random) -> Game {
        self.0[random.below(self.0.len() as u32) as usize].clone()
    }
}

fn opening(line: &str) -> Result<Game> {
    let mut words = line.split_whitespace();
    let mut game = Game::new(Position::start(words.next().unwrap_or_default().parse()?, Counting::Automatic));
    for word in words {
        game.apply(Action::Move(word.parse()?)).with_context(|| format!("'{word}' is illegal"))?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_book_holds_different_openings_that_are_unbalanced_but_not_decided() {
        let mut engine = Engine::new(Network::strongest());
        for rules in [RuleSet::MAKRUK, RuleSet::OUK] {
            let games = Book::parse(include_str!("../book.txt")).unwrap().first(rules, 500).unwrap();
            assert_eq!(games.iter().map(|game| game.position().hash()).collect::<HashSet<_>>().len(), 500);
            for game in games.iter().step_by(50) {
                let lines = engine.search(game, &Limits::nodes(10_000), &mut Unobserved).lines;
                assert!((100..700).contains(&lines[0].score.value().abs()), "{}", game.position());
            }
        }
    }

    #[test]
    fn a_bad_or_short_book_is_refused_with_the_cause() {
        let refusal =
            |text| format!("{:#}", Book::parse(text).and_then(|book| book.first(RuleSet::OUK, 2)).unwrap_err());
        assert!(refusal("\n").contains("no opening"));
        assert!(refusal("ouk e3e4\n\nouk e3e5").starts_with("line 3: 'e3e5' is illegal"));
        assert!(refusal("ouk e3e4\nmakruk e3e4").ends_with("needs 2 openings of ouk, and the book has 1"));
    }
}
