//! Why a game cannot be read.

use std::fmt;

use super::{GameResult, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS};
use crate::{ActionError, Color, FenError, Move, ReadMoveError, RuleSet};

/// Why a game cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("{0}")]
    Unreadable(String),
    #[error("it is not plain text in UTF-8, UTF-16 or Windows-874")]
    NotText,
    #[error("no game was found")]
    NoGame,
    #[error("a game or a line may have at most {MAX_BYTES} bytes")]
    TooLarge,
    #[error("a game may have at most {MAX_MOVES} moves, its variations included")]
    TooManyMoves,
    #[error("variations may be nested at most {MAX_DEPTH} deep")]
    TooDeep,
    #[error("a game may have at most {MAX_TAGS} tags")]
    TooManyTags,
    #[error("'{0}' is not a tag like [White \"Name\"]")]
    BadTag(String),
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(String),
    #[error("'{0}' is not one of the rule sets of Ouk Chatrang and Makruk: correct the tag, or choose a rule set")]
    UnknownVariant(String),
    #[error(transparent)]
    Fen(FenError),
    #[error("'{0}' is not a result: write 1-0, 0-1, 1/2-1/2 or *")]
    BadResult(String),
    #[error("the result is given both as {0} and as {1}")]
    TwoResults(GameResult, GameResult),
    #[error("the comment that opens here with {{ is never closed")]
    UnclosedComment,
    #[error("the variation that opens here with ( is never closed")]
    UnclosedVariation,
    #[error("a ) closes no variation")]
    UnopenedVariation,
    #[error("a variation or a count mark must come after a move")]
    NoParent,
    #[error("'{0}' is not a move, a move number or a result; a remark goes between {{ and }}")]
    StrayText(String),
    #[error("the moves begin at number {0}, and no FEN tag gives the position there")]
    MissingStart(u32),
    #[error("the game has already ended in mate or stalemate")]
    GameOver,
    #[error(transparent)]
    Move(ReadMoveError),
    #[error("it could be {0} or {1}: write both the piece and the square that it starts from")]
    TwoReadings(Move, Move),
    #[error(transparent)]
    Count(ActionError),
    #[error("it is not a game in JSON: {0}")]
    BadJson(String),
    #[error("its \"{0}\" does not agree with its \"moves\"")]
    Inconsistent(&'static str),
}

impl Cause {
    /// Whether it is about the whole input, and not about one game.
    pub fn is_about_input(&self) -> bool {
        matches!(self, Cause::Unreadable(_) | Cause::NotText | Cause::NoGame)
    }
}

/// The move at which a game could be read no further.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailedMove {
    /// Its move number.
    pub number: u16,
    /// The side to move.
    pub color: Color,
    /// As it is written, cut short if it is long.
    pub text: String,
    /// The rule set that refused it. Where several were tried, the one that got furthest.
    pub rules: RuleSet,
}

/// A game that cannot be read: which, where and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The game's place in the input, from 1.
    pub game: usize,
    /// The line of the input, from 1.
    pub line: usize,
    /// The move, if one is at fault.
    pub at: Option<FailedMove>,
    /// Why.
    pub cause: Cause,
}

impl ReadError {
    /// An error that has yet to be told its game.
    pub(super) fn new(line: usize, cause: Cause) -> ReadError {
        ReadError { game: 0, line, at: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cause.is_about_input() {
            return self.cause.fmt(f);
        }
        write!(f, "game {}, line {}", self.game, self.line)?;
        if let Some(FailedMove { number, color, text, rules }) = &self.at {
            write!(f, ", move {number}{} '{text}' (read as {rules})", color.pick(".", "..."))?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for ReadError {}

/// Enough of some text to find it by, safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter });
    let mut shown: String = letters.by_ref().take(40).collect();
    shown.extend(letters.next().map(|_| '…'));
    shown
}
