//! Why a game cannot be read.

use std::fmt;

use super::{GameResult, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS};
use crate::{ActionError, Color, FenError, Move, ReadMoveError, RuleSet};

/// Why a game cannot be read. Text that it quotes from the input is cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Reading the input failed, with this message.
    #[error("{0}")]
    Unreadable(String),
    /// The input holds a zero byte outside UTF-16, as binary files do.
    #[error("it is not plain text in UTF-8, UTF-16 or Windows-874")]
    NotText,
    /// The input holds no game.
    #[error("no game was found")]
    NoGame,
    /// A game or a line passes [`MAX_BYTES`].
    #[error("a game or a line may have at most {MAX_BYTES} bytes")]
    TooLarge,
    /// The game passes [`MAX_MOVES`].
    #[error("a game may have at most {MAX_MOVES} moves, its variations included")]
    TooManyMoves,
    /// Its variations pass [`MAX_DEPTH`].
    #[error("variations may be nested at most {MAX_DEPTH} deep")]
    TooDeep,
    /// Its tags pass [`MAX_TAGS`].
    #[error("a game may have at most {MAX_TAGS} tags")]
    TooManyTags,
    /// This text opens a tag and does not close it.
    #[error("'{0}' is not a tag like [White \"Name\"]")]
    BadTag(String),
    /// The tag with this name has two different values.
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(String),
    /// The game names this variant, which is not known, and no rule set was chosen.
    #[error("'{0}' is not one of the rule sets of Ouk Chatrang and Makruk: correct the tag, or choose a rule set")]
    UnknownVariant(String),
    /// The game's FEN gives no position.
    #[error(transparent)]
    Fen(FenError),
    /// This text stands in place of a result.
    #[error("'{0}' is not a result: write 1-0, 0-1, 1/2-1/2 or *")]
    BadResult(String),
    /// The tag gives the first result, and the moves end with the second.
    #[error("the result is given both as {0} and as {1}")]
    TwoResults(GameResult, GameResult),
    /// A `{` has no `}`.
    #[error("the comment that opens here with {{ is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("the variation that opens here with ( is never closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("a ) closes no variation")]
    UnopenedVariation,
    /// A variation or a count mark follows no move, or a pushed turn's parent is not in the record.
    #[error("a variation or a count mark must come after a move")]
    NoParent,
    /// This text stands among the moves, or in place of them.
    #[error("'{0}' is not a move, a move number or a result; a remark goes between {{ and }}")]
    StrayText(String),
    /// The moves begin at this number, and there is no FEN.
    #[error("the moves begin at number {0}, and no FEN tag gives the position there")]
    MissingStart(u32),
    /// A move follows mate or stalemate.
    #[error("the game has already ended in mate or stalemate")]
    GameOver,
    /// A move is malformed, ambiguous or illegal.
    #[error(transparent)]
    Move(ReadMoveError),
    /// What is written could be either of these legal moves.
    #[error("it could be {0} or {1}: write both the piece and the square that it starts from")]
    TwoReadings(Move, Move),
    /// A count cannot be started or stopped here.
    #[error(transparent)]
    Count(ActionError),
    /// The JSON is not a game, for this reason.
    #[error("it is not a game in JSON: {0}")]
    BadJson(String),
    /// The JSON key with this name does not agree with `moves`.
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
