//! The Universal Chess Interface. This thread reads commands, and each search runs on one of its own.

mod command;
mod go;
mod search;
mod settings;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use mekong_engine::{Engine, Network};
use mekong_rules::{Counting, Game, Position};

use command::{Command, MAX_LINE_BYTES, SentGame};
use go::Go;
use search::{Search, Task};
use settings::{Change, Settings};

use crate::table::Folder;

#[derive(clap::Args)]
pub struct Args {
    /// Search with this network file instead of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[command(flatten)]
    tables: Folder,
}

/// If the GUI has gone away, there is nobody left to search for.
fn say(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}

fn complain(error: impl Display) {
    say(&format!("info string error: {error:#}"));
}

/// The next line, of which one that is too long loses its end.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && length > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then_some(line))
}

pub fn run(args: &Args) -> Result<()> {
    let network = match &args.network {
        Some(path) => {
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            Arc::new(Network::from_bytes(&bytes).with_context(|| path.display().to_string())?)
        }
        None => Network::strongest(),
    };
    let mut engine = Engine::new(network);
    engine.set_tables(args.tables.present());
    let mut session =
        Session { search: Search::new(engine), settings: Settings::default(), sent: Some(SentGame::default()) };
    while let Some(line) = read_line(&mut io::stdin().lock())? {
        let result = match Command::parse(&line) {
            Ok(Command::Quit) => {
                session.search.stop();
                break;
            }
            Ok(command) => session.obey(command),
            Err(error) => Err(error.into()),
        };
        result.unwrap_or_else(complain);
    }
    session.search.finish();
    Ok(())
}

struct Session {
    search: Search,
    settings: Settings,
    /// None after a position that was refused: a move for the one before it would be illegal, or worse.
    sent: Option<SentGame>,
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Uci => {
                say(concat!("id name Mekong ", env!("CARGO_PKG_VERSION")));
                say("id author the Mekong developers");
                say(&Settings::describe());
                say("uciok");
            }
            Command::IsReady => say("readyok"),
            Command::NewGame => self.search.finish().clear(),
            Command::SetOption(change) => self.change(change)?,
            Command::Position(sent) => {
                self.sent = None;
                let sent = sent?;
                self.game(&sent)?;
                self.sent = Some(sent);
            }
            Command::Go(go) => self.go(&go),
            Command::Stop => self.search.stop(),
            Command::PonderHit => self.search.ponder_hit(),
            Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Variant { rules, name } => {
                if rules != self.settings.rules {
                    (self.settings.rules, self.sent) = (rules, Some(SentGame::default()));
                }
                // XBoard sets up its board from this line.
                let start = Position::start(rules, Counting::Automatic);
                say(&format!("info string variant {name} files 8 ranks 8 pocket 0 template makruk startpos {start}"));
            }
            Change::Hash(megabytes) => {
                self.search.finish().set_hash_mb(megabytes).context("the hash table is unchanged")?
            }
            Change::Threads(threads) => self.search.finish().set_threads(threads),
            Change::MultiPv(lines) => self.settings.lines = lines,
            Change::Lag(lag) => self.settings.lag = lag,
            Change::Level(level) => self.settings.level = level,
            Change::Opponent(rung) => self.settings.opponent = rung,
            Change::LimitStrength(limits) => self.settings.limits_strength = limits,
            Change::Rating(rating) => self.settings.rating = rating,
            Change::Ponder(ponders) => self.settings.ponders = ponders,
            Change::ShowWdl(shows) => self.settings.shows_wdl = shows,
            Change::Seed(seed) => self.settings.seed = seed,
        }
        Ok(())
    }

    /// The game is replayed for each search, since who plays decides how it is counted and may be set at any time.
    fn game(&self, SentGame { fen, actions }: &SentGame) -> Result<Game> {
        let counting = if self.settings.rung().is_some() { Counting::Declared } else { Counting::Automatic };
        let mut start = match fen {
            Some(fen) => Position::from_fen(self.settings.rules, counting, fen)?,
            None => Position::start(self.settings.rules, counting),
        };
        if counting == Counting::Declared {
            start.start_due_count();
        }
        let mut game = Game::new(start);
        for (number, &action) in (1..).zip(actions) {
            game.apply_past_draws(action).with_context(|| format!("move {number}, '{action}', is illegal"))?;
        }
        Ok(game)
    }

    fn go(&mut self, go: &Go) {
        // An earlier search's last lines come before anything is said about this one.
        self.search.finish();
        let task = self.task(go).inspect_err(|error| complain(error)).unwrap_or(Task::Decline);
        self.search.start(task, go, &self.settings);
    }

    fn task(&self, go: &Go) -> Result<Task> {
        let game = self.game(self.sent.as_ref().context("the last position was refused, so there is no move")?)?;
        let (mut limits, ignored) = go.limits(game.position(), self.settings.lag);
        ignored.iter().for_each(|part| say(&format!("info string ignored: {part}")));
        limits.lines = self.settings.lines;
        Ok(match self.settings.rung() {
            Some(rung) => Task::Rung(game, rung),
            None => Task::Search(game, limits),
        })
    }
}
