//! Reads one line of UCI.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use mekong_engine::{Clock, Limits};
use mekong_rules::{Action, ByColor, Color, Move, ParseActionError, Position, UnknownRuleSet};

use super::settings::Change;

#[derive(Debug, thiserror::Error)]
pub enum ProtocolError {
    #[error("unknown command '{0}'")]
    UnknownCommand(String),
    #[error("unknown option '{0}'")]
    UnknownOption(String),
    #[error("unknown level '{0}': choose easy, normal, expert or sian")]
    UnknownLevel(String),
    #[error("go does not know '{0}'")]
    UnknownLimit(String),
    #[error("expected: {0}")]
    Usage(&'static str),
    #[error("{name} takes a whole number from {range}, not '{value}'")]
    BadNumber { name: String, value: String, range: String },
    #[error(transparent)]
    RuleSet(#[from] UnknownRuleSet),
    #[error(transparent)]
    Action(#[from] ParseActionError),
}

pub fn number<T>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T, ProtocolError>
where
    T: FromStr + PartialOrd + Display,
{
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| ProtocolError::BadNumber {
        name: name.to_owned(),
        value: value.to_owned(),
        range: format!("{} to {}", range.start(), range.end()),
    })
}

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption(Change),
    Position { fen: Option<String>, actions: Vec<Action> },
    Go(Go),
    Stop,
    Quit,
    Nothing,
}

impl FromStr for Command {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Command, ProtocolError> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(match words[..] {
            [] | ["debug", ..] => Command::Nothing,
            ["uci", ..] => Command::Uci,
            ["isready", ..] => Command::IsReady,
            ["ucinewgame", ..] => Command::NewGame,
            ["stop", ..] => Command::Stop,
            ["quit", ..] => Command::Quit,
            ["setoption", "name", ref rest @ ..] => {
                let (name, value) = split_at_word(rest, "value");
                Command::SetOption(Change::parse(&name.join(" "), &value.join(" "))?)
            }
            ["setoption", ..] => return Err(ProtocolError::Usage("setoption name NAME value VALUE")),
            ["position", ref rest @ ..] => {
                let (start, moves) = split_at_word(rest, "moves");
                let fen = match start {
                    ["startpos"] => None,
                    ["fen", fen @ ..] => Some(fen.join(" ")),
                    _ => return Err(ProtocolError::Usage("position startpos|fen FEN [moves MOVE...]")),
                };
                Command::Position { fen, actions: moves.iter().map(|word| word.parse()).collect::<Result<_, _>>()? }
            }
            ["go", ref rest @ ..] => Command::Go(Go::parse(rest)?),
            [unknown, ..] => return Err(ProtocolError::UnknownCommand(unknown.to_owned())),
        })
    }
}

fn split_at_word<'a>(words: &'a [&'a str], divider: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words.iter().position(|&word| word == divider).map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

#[derive(Default)]
pub struct Go {
    limits: Limits,
    remaining: ByColor<Option<Duration>>,
    increment: ByColor<Duration>,
    moves_to_go: Option<u32>,
    /// Whether the best move waits for `stop`.
    pub infinite: bool,
}

impl Go {
    fn parse(words: &[&str]) -> Result<Go, ProtocolError> {
        let mut go = Go::default();
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let mut value = |least: i64| number(word, words.next().unwrap_or(""), least..=i64::from(i32::MAX) << 16);
            // A GUI may show a clock that is already below zero.
            let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64);
            let small = |number: i64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "wtime" => go.remaining[Color::White] = Some(time(value(i32::MIN.into())?)),
                "btime" => go.remaining[Color::Black] = Some(time(value(i32::MIN.into())?)),
                "winc" => go.increment[Color::White] = time(value(0)?),
                "binc" => go.increment[Color::Black] = time(value(0)?),
                "movestogo" => go.moves_to_go = Some(small(value(0)?)).filter(|&moves| moves > 0),
                "movetime" => go.limits.move_time = Some(time(value(0)?)),
                "depth" => go.limits.depth = Some(small(value(0)?)),
                "mate" => go.limits.depth = Some(small(value(1)?).saturating_mul(4).saturating_add(8)),
                "nodes" => go.limits.nodes = Some(value(0)? as u64),
                "infinite" => go.infinite = true,
                "searchmoves" => {
                    while let Some(mv) = words.peek().and_then(|word| word.parse::<Move>().ok()) {
                        go.limits.moves.push(mv);
                        words.next();
                    }
                }
                _ => return Err(ProtocolError::UnknownLimit(word.to_owned())),
            }
        }
        Ok(go)
    }

    /// The limits for the side to move in `position`.
    pub fn limits(&self, position: &Position, lag: Duration) -> anyhow::Result<Limits> {
        let (mut limits, us) = (self.limits.clone(), position.turn());
        for mv in &mut limits.moves {
            *mv = position.check_move(*mv).with_context(|| format!("the search move '{mv}' is illegal"))?;
        }
        limits.clock = self.remaining[us].map(|remaining| {
            let mut clock = Clock::new(remaining, self.increment[us]);
            (clock.moves_to_go, clock.lag) = (self.moves_to_go, lag);
            clock
        });
        Ok(limits)
    }
}
