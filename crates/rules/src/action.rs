use std::fmt;
use std::str::FromStr;

use crate::{Color, Move};

/// One entry in a game's record. It prints and parses as a UCI move or one of the words below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A move.
    Move(Move),
    /// `count-start`: the side to move starts a board count.
    StartCount,
    /// `count-stop`: the side to move stops its board count.
    StopCount,
    /// `resign-white` or `resign-black`.
    Resign(Color),
    /// `draw`: the players agree to draw.
    AgreeDraw,
    /// `time-white` or `time-black`: that side's time runs out.
    RunOutOfTime(Color),
}

const WORDS: [(&str, Action); 7] = [
    ("count-start", Action::StartCount),
    ("count-stop", Action::StopCount),
    ("resign-white", Action::Resign(Color::White)),
    ("resign-black", Action::Resign(Color::Black)),
    ("draw", Action::AgreeDraw),
    ("time-white", Action::RunOutOfTime(Color::White)),
    ("time-black", Action::RunOutOfTime(Color::Black)),
];

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a move like e3e4, nor one of {words}", words = WORDS.map(|(word, _)| word).join(", "))]
pub struct ParseActionError(String);

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        let word = WORDS.into_iter().find(|&(word, _)| word == text).map(|(_, action)| action);
        word.or_else(|| text.parse().ok().map(Action::Move)).ok_or_else(|| ParseActionError(text.to_owned()))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Move(mv) => mv.fmt(f),
            _ => WORDS.iter().filter(|(_, action)| action == self).try_for_each(|(word, _)| f.write_str(word)),
        }
    }
}
