//! Reads one line of UCI.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mekong_rules::record::{MAX_BYTES, MAX_MOVES};
use mekong_rules::{Action, Counting, ParseActionError, Position, RuleSet, UnknownRuleSet};

use super::go::Go;
use super::settings::Change;

/// The longest line. A reader need keep only one byte more than this.
pub const MAX_LINE_BYTES: usize = MAX_BYTES;

const COMMANDS: [&str; 11] =
    ["uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

#[derive(Debug, thiserror::Error)]
pub enum ProtocolError {
    #[error("unknown command '{0}'")]
    UnknownCommand(String),
    #[error("unknown option '{0}'")]
    UnknownOption(String),
    #[error("unknown level '{0}': choose easy, normal, expert or sian")]
    UnknownLevel(String),
    #[error("expected: {0}")]
    Usage(&'static str),
    #[error("{name} takes a whole number from {range}, not '{value}'")]
    BadNumber { name: String, value: String, range: String },
    #[error("{name} takes true or false, not '{value}'")]
    BadSwitch { name: String, value: String },
    #[error("a line can have at most {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("a position can have at most {MAX_MOVES} moves")]
    TooManyMoves,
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

/// What `position` sends.
#[derive(Default)]
pub struct SentGame {
    pub fen: Option<String>,
    pub actions: Vec<Action>,
}

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption(Change),
    /// One that cannot be read still takes the place of the position before it.
    Position(Result<SentGame, ProtocolError>),
    Go(Box<Go>),
    Stop,
    PonderHit,
    Quit,
    Nothing,
}

impl Command {
    /// As the protocol asks, unknown words before the command are skipped.
    pub fn parse(line: &[u8]) -> Result<Command, ProtocolError> {
        let text = String::from_utf8_lossy(line);
        let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        let start = words.iter().position(|word| COMMANDS.contains(word)).unwrap_or(0);
        let is_long = line.len() > MAX_LINE_BYTES;
        Ok(match words[start..] {
            ["position", ..] if is_long => Command::Position(Err(ProtocolError::LongLine)),
            _ if is_long => return Err(ProtocolError::LongLine),
            [] | ["debug" | "register", ..] => Command::Nothing,
            ["uci", ..] => Command::Uci,
            ["isready", ..] => Command::IsReady,
            ["ucinewgame", ..] => Command::NewGame,
            ["stop", ..] => Command::Stop,
            ["ponderhit", ..] => Command::PonderHit,
            ["quit", ..] => Command::Quit,
            ["setoption", "name", ref rest @ ..] => {
                let (name, value) = split_at_word(rest, "value");
                Command::SetOption(Change::parse(&name.join(" "), &value.join(" "))?)
            }
            ["setoption", ..] => return Err(ProtocolError::Usage("setoption name NAME value VALUE")),
            ["position", ref rest @ ..] => Command::Position(SentGame::parse(rest)),
            ["go", ref rest @ ..] => Command::Go(Box::new(Go::parse(rest))),
            [unknown, ..] => return Err(ProtocolError::UnknownCommand(unknown.to_owned())),
        })
    }
}

impl SentGame {
    fn parse(words: &[&str]) -> Result<SentGame, ProtocolError> {
        let (start, moves) = split_at_word(words, "moves");
        let fen = match start {
            ["startpos"] => None,
            // XBoard gives the second engine the start in this form, which has no room for the leaps.
            ["fen", board, "w", "0", "1"] if *board == start_board() => None,
            ["fen", fen @ ..] => Some(fen.join(" ")),
            _ => return Err(ProtocolError::Usage("position startpos|fen FEN [moves MOVE...]")),
        };
        if moves.len() > MAX_MOVES {
            return Err(ProtocolError::TooManyMoves);
        }
        Ok(SentGame { fen, actions: moves.iter().map(|word| word.parse()).collect::<Result<_, _>>()? })
    }
}

fn start_board() -> String {
    Position::start(RuleSet::default(), Counting::Automatic).board().to_string()
}

fn split_at_word<'a>(words: &'a [&'a str], divider: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words.iter().position(|&word| word == divider).map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}
