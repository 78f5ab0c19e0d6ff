//! The Universal Chess Interface. This thread reads commands, and each search runs on one of its own.

mod command;
mod search;
mod settings;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use mekong_engine::{Engine, Network};
use mekong_rules::{Action, Counting, Game, Position};

use command::{Command, Go};
use search::Search;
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
        Session { search: Search::new(engine), settings: Settings::default(), fen: None, actions: Vec::new() };
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let result = match line.parse() {
            Ok(Command::Quit) => {
                session.search.stop();
                break;
            }
            Ok(command) => session.obey(command),
            Err(error) => Err(error.into()),
        };
        if let Err(error) = result {
            say(&format!("info string error: {error:#}"));
        }
    }
    session.search.finish();
    Ok(())
}

struct Session {
    search: Search,
    settings: Settings,
    fen: Option<String>,
    actions: Vec<Action>,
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
            Command::Position { fen, actions } => {
                self.game(fen.as_deref(), &actions)?;
                (self.fen, self.actions) = (fen, actions);
            }
            Command::Go(go) => self.go(go)?,
            Command::Stop => self.search.stop(),
            Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Variant(rules) if rules != self.settings.rules => {
                (self.settings.rules, self.fen, self.actions) = (rules, None, Vec::new());
            }
            Change::Variant(_) => {}
            Change::Hash(megabytes) => {
                self.search.finish().set_hash_mb(megabytes).context("the hash table is unchanged")?
            }
            Change::Threads(threads) => self.search.finish().set_threads(threads),
            Change::MultiPv(lines) => self.settings.lines = lines,
            Change::Lag(lag) => self.settings.lag = lag,
            Change::Level(level) => self.settings.level = level,
            Change::Seed(seed) => self.settings.seed = seed,
        }
        Ok(())
    }

    /// The game is replayed for each search, since the level decides how it is counted and may be set at any time.
    fn game(&self, fen: Option<&str>, actions: &[Action]) -> Result<Game> {
        let counting = if self.settings.level.is_some() { Counting::Declared } else { Counting::Automatic };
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

    fn go(&mut self, go: Go) -> Result<()> {
        let game = self.game(self.fen.as_deref(), &self.actions)?;
        if let Some(level) = self.settings.level {
            self.search.finish();
            search::play_level(&game, level, self.settings.seed);
            return Ok(());
        }
        let mut limits = go.limits(game.position(), self.settings.lag)?;
        limits.lines = self.settings.lines;
        self.search.start(game, limits, go.infinite);
        Ok(())
    }
}
