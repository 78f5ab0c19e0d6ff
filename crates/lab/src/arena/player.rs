//! A UCI engine in a process of its own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use mekong_rules::RuleSet;

/// How long an engine may be silent before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Player {
    pub name: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

/// The end of a search.
pub struct Answer {
    pub best_move: String,
    /// The last figures that the engine gave.
    pub centipawns: Option<i32>,
    pub nodes: u64,
    pub milliseconds: u64,
}

impl Player {
    /// Starts `command`, a command line, and sets its `options`, each written `NAME=VALUE`.
    pub fn start(command: &str, rules: RuleSet, options: &[String]) -> Result<Player> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) = words.split_first().with_context(|| format!("'{command}' is not a command line"))?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let (input, stdout) = process.stdin.take().zip(process.stdout.take()).context("the engine has no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut player = Player { name: command.to_owned(), process, input, output };
        let introduction = player.ask("uci", "uciok")?;
        if let Some(name) = introduction.iter().find_map(|line| line.strip_prefix("id name ")) {
            player.name = name.to_owned();
        }
        // Other engines know the club rules by this name.
        let variant = match rules {
            RuleSet::OUK => "cambodian",
            RuleSet::KAR_OUK => "karouk",
            _ => rules.id(),
        };
        let offered = introduction.iter().filter(|line| line.starts_with("option name UCI_Variant"));
        ensure!(
            offered.flat_map(|line| line.split(' ')).any(|word| word == variant),
            "{command} does not play {variant}"
        );
        player.send(&format!("setoption name UCI_Variant value {variant}"))?;
        for option in options {
            let (name, value) = option.split_once('=').with_context(|| format!("write '{option}' as NAME=VALUE"))?;
            let offer = format!("option name {name} type").to_lowercase();
            ensure!(
                introduction.iter().any(|line| line.to_lowercase().starts_with(&offer)),
                "{command} has no option {name}"
            );
            ensure!(!name.eq_ignore_ascii_case("level"), "levels declare their counts: measure them with `ladder`");
            player.send(&format!("setoption name {name} value {value}"))?;
        }
        let complaint =
            player.ask("isready", "readyok")?.into_iter().find(|line| line.starts_with("info string error"));
        complaint.map_or(Ok(player), |complaint| Err(anyhow!("{command} says: {complaint}")))
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// `position` and `limits` are what follows `position` and `go`.
    pub fn search(&mut self, position: &str, limits: &str) -> Result<Answer> {
        let lines = self.ask(&format!("position {position}\ngo {limits}"), "bestmove")?;
        let last =
            |name: &str| lines.iter().rev().find_map(|line| line.split(' ').skip_while(|&word| word != name).nth(1));
        let figure = |name| last(name).and_then(|word| word.parse().ok()).unwrap_or(0);
        let best_move = last("bestmove").unwrap_or_default().to_owned();
        let centipawns = lines.iter().rev().find_map(|line| score_in(line));
        Ok(Answer { best_move, centipawns, nodes: figure("nodes"), milliseconds: figure("time") })
    }

    /// Sends `request`, and returns the lines up to the one that starts with `end`.
    pub fn ask(&mut self, request: &str, end: &str) -> Result<Vec<String>> {
        self.send(request)?;
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(end)) {
            let line = self.output.recv_timeout(PATIENCE);
            lines.push(line.ok().with_context(|| format!("{} ended or hung before it said {end}", self.name))?);
        }
        Ok(lines)
    }

    fn send(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes()).with_context(|| format!("{} has ended", self.name))
    }
}

/// A mate counts as a hundred pawns.
fn score_in(line: &str) -> Option<i32> {
    let mut words = line.split(' ').skip_while(|&word| word != "score").skip(1);
    let (unit, number) = (words.next()?, words.next()?.parse::<i32>().ok()?);
    Some(if unit == "mate" { number.signum() * 10_000 } else { number })
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
