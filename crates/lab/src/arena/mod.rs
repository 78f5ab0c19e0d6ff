//! Matches between two UCI engines. Each opening is played twice, with the colours swapped.

pub mod player;
mod referee;
mod stats;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use mekong_engine::Engine;
use mekong_engine::lab::Random;
use mekong_rules::{ByColor, Color, Game, RuleSet};
use serde::{Deserialize, Serialize};

use player::Player;
use referee::Pace;
use stats::Tally;

use crate::book::Book;
use crate::games::half_points;
use crate::progress::Progress;
use crate::{files, openings};

const OPENING_PLIES: u32 = 8;
const OPENING_TOLERANCE: i32 = 120;

#[derive(clap::Args)]
pub struct Rivals {
    /// The command line of the engine that the result is given for
    first: String,
    /// The command line of its opponent
    second: String,
    /// A UCI option for the first engine, as NAME=VALUE
    #[arg(long)]
    first_option: Vec<String>,
    /// A UCI option for the second engine, as NAME=VALUE
    #[arg(long)]
    second_option: Vec<String>,
}

impl Rivals {
    pub fn start(&self, rules: RuleSet) -> Result<[Player; 2]> {
        Ok([
            Player::start(&self.first, rules, &self.first_option)?,
            Player::start(&self.second, rules, &self.second_option)?,
        ])
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rivals: Rivals,
    #[arg(long, default_value = "makruk")]
    variant: RuleSet,
    /// 100ms a move, 20000nodes a move, or a clock in seconds like 10+0.1
    #[arg(long, default_value = "100ms")]
    pace: Pace,
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Take the openings from this book [default: even ones, at random]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// End a game once both engines have long thought it won, or level
    #[arg(long)]
    adjudicate: bool,
    /// How many games are played at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    /// Stop as soon as it is clear which of these two Elo differences is nearer the truth
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// Where to write the games. A log is kept beside it, from which the same command resumes
    #[arg(long)]
    pgn: Option<PathBuf>,
}

/// One line of the log.
#[derive(Serialize, Deserialize)]
struct Pair {
    /// The match's settings, so that two different matches are never added up.
    settings: String,
    number: u32,
    /// For the first engine.
    half_points: [u8; 2],
    endings: [String; 2],
    pgn: String,
}

#[derive(Default)]
struct Ledger {
    pairs: Vec<Pair>,
    tally: Tally,
    waiting: Vec<u32>,
    log: Option<File>,
}

impl Args {
    fn settings(&self) -> String {
        let Args { rivals: Rivals { first, second, first_option, second_option }, variant, pace, book, .. } = self;
        let book = book.as_ref().map_or(String::new(), |path| format!(", {}", path.display()));
        let ending = if self.adjudicate { ", adjudicated" } else { "" };
        format!("{first} {first_option:?} against {second} {second_option:?}, {variant}, {pace:?}{book}{ending}")
    }

    fn evidence(&self, tally: &Tally) -> Option<f64> {
        Some(tally.log_likelihood_ratio(self.sprt[..].try_into().ok()?))
    }

    fn summary(&self, tally: &Tally) -> String {
        match self.evidence(tally) {
            None => tally.to_string(),
            Some(ratio) if ratio >= Tally::DECISIVE => format!("{tally}, SPRT passed"),
            Some(ratio) if ratio <= -Tally::DECISIVE => format!("{tally}, SPRT failed"),
            Some(ratio) => format!("{tally}, SPRT undecided at {ratio:+.2} of ±{:.2}", Tally::DECISIVE),
        }
    }
}

impl Ledger {
    fn open(args: &Args, pgn: &Path) -> Result<Ledger> {
        let path = files::with_suffix(pgn, ".log");
        let mut ledger = Ledger { log: Some(files::open_to_append(&path)?), ..Ledger::default() };
        // A line that a kill cut short does not parse, and its pair is played again.
        for pair in files::read(&path)?.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice::<Pair>) {
            ensure!(pair.settings == args.settings(), "{} is of another match: {}", path.display(), pair.settings);
            ledger.tally.add(pair.half_points);
            ledger.pairs.push(pair);
        }
        ledger.write_games(pgn)?;
        Ok(ledger)
    }

    fn add(&mut self, pair: Pair, pgn: Option<&Path>) -> Result<()> {
        if let Some(log) = &mut self.log {
            log.write_all(format!("\n{}", serde_json::to_string(&pair)?).as_bytes())?;
        }
        self.tally.add(pair.half_points);
        self.pairs.push(pair);
        pgn.map_or(Ok(()), |path| self.write_games(path))
    }

    fn write_games(&self, pgn: &Path) -> Result<()> {
        files::replace(pgn, self.pairs.iter().map(|pair| pair.pgn.as_str()).collect::<String>().as_bytes())
    }
}

/// Plays the match and returns its summary.
pub fn run(args: &Args) -> Result<String> {
    ensure!(args.games > 0 && args.concurrency > 0, "a match needs at least one game, and one at a time");
    let pairs = args.games.div_ceil(2);
    let book = args.book.as_deref().map(|path| Book::read(path)?.first(args.variant, pairs as usize)).transpose()?;
    let mut ledger = args.pgn.as_deref().map_or_else(|| Ok(Ledger::default()), |pgn| Ledger::open(args, pgn))?;
    ledger.waiting =
        (1..=pairs).rev().filter(|&number| ledger.pairs.iter().all(|pair| pair.number != number)).collect();
    let progress = Progress::new(ledger.pairs.len() as u64, Some(pairs.into()));
    let ledger = Mutex::new(ledger);
    let lock = || ledger.lock().expect("no thread panics while it holds the ledger");

    let work = || -> Result<()> {
        let [mut first, mut second] = args.rivals.start(args.variant)?;
        let next = || {
            let mut ledger = lock();
            let is_decided = args.evidence(&ledger.tally).is_some_and(|ratio| ratio.abs() >= Tally::DECISIVE);
            ledger.waiting.pop().filter(|_| !is_decided)
        };
        while let Some(number) = next() {
            let opening = match &book {
                Some(openings) => openings[number as usize - 1].clone(),
                None => even_opening(args.variant, number),
            };
            let pair = play_pair(args, number, &opening, &mut first, &mut second)?;
            let mut ledger = lock();
            ledger.add(pair, args.pgn.as_deref())?;
            progress.advance(format!("pairs, {}", args.summary(&ledger.tally)));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..args.concurrency).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a match does not panic"))
    })?;

    let ledger = lock();
    let mut endings = BTreeMap::new();
    ledger.pairs.iter().flat_map(|pair| &pair.endings).for_each(|ending| *endings.entry(ending).or_insert(0) += 1);
    let endings: Vec<String> = endings.iter().map(|(ending, games)| format!("{games} {ending}")).collect();
    Ok(format!("{}; {}", args.summary(&ledger.tally), endings.join(", ")))
}

/// The hand evaluation judges it, so that it favours no network and stays the same from match to match.
fn even_opening(rules: RuleSet, number: u32) -> Game {
    let (mut judge, mut random) = (Engine::without_network(), Random(number.into()));
    openings::random(rules, OPENING_PLIES, OPENING_TOLERANCE, &mut judge, &mut random)
}

fn play_pair(args: &Args, number: u32, opening: &Game, first: &mut Player, second: &mut Player) -> Result<Pair> {
    let mut pair = Pair {
        settings: args.settings(),
        number,
        half_points: [0; 2],
        endings: Default::default(),
        pgn: String::new(),
    };
    let mut players = ByColor([first, second]);
    for side in Color::ALL {
        let played = referee::play(opening.clone(), &mut players, args.pace, args.adjudicate)?;
        pair.half_points[side as usize] = half_points(played.winner, side);
        pair.endings[side as usize] = played.ending.to_owned();
        pair.pgn += &played.pgn(ByColor(players.0.each_ref().map(|player| player.name.as_str())), number);
        players.0.reverse();
    }
    Ok(pair)
}
