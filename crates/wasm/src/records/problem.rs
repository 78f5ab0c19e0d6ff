//! What the reader has to say, as kinds with values, so that the app can say it in any language.

use mekong_rules::record::{self, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS, ReadError};
use mekong_rules::{FenError, IllegalMove, ReadMoveError};
use serde::Serialize;
use tsify::Tsify;

use crate::refusal::Refusal;

#[derive(Tsify, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    NotText,
    NoGame,
    TooLarge {
        limit: usize,
    },
    TooManyMoves {
        limit: usize,
    },
    TooDeep {
        limit: usize,
    },
    TooManyTags {
        limit: usize,
    },
    BadTag {
        text: String,
    },
    RepeatedTag {
        text: String,
    },
    UnknownVariant {
        text: String,
    },
    MalformedFen,
    ImpossibleFen,
    BadResult {
        text: String,
    },
    TwoResults {
        first: &'static str,
        second: &'static str,
    },
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    NoParent,
    StrayText {
        text: String,
    },
    MissingStart {
        number: u32,
    },
    GameOver,
    NoSuchPiece {
        #[tsify(type = "Role")]
        role: &'static str,
        square: String,
    },
    Refused {
        refusal: Refusal,
    },
    TwoReadings {
        first: String,
        second: String,
    },
    Count,
    BadJson,
    Unreadable,
}

#[derive(Tsify, Serialize)]
pub struct FailedMove {
    number: u16,
    #[tsify(type = "Color")]
    color: &'static str,
    text: String,
    #[tsify(type = "Variant")]
    variant: &'static str,
}

#[derive(Tsify, Serialize)]
pub struct Problem {
    /// None if it is about the whole file.
    #[tsify(optional)]
    game: Option<usize>,
    line: usize,
    #[tsify(optional)]
    at: Option<FailedMove>,
    cause: Cause,
}

#[derive(Tsify, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Note {
    RulesFromSite,
    RulesFromMoves,
    RulesFromTag,
    RulesFromChoice,
    Joined { line: usize },
    Encoding { name: &'static str },
    Misnumbered { written: u32, expected: u32 },
    SkippedText { line: usize },
    NullMove { line: usize },
}

impl From<ReadError> for Problem {
    fn from(ReadError { game, line, at, cause, .. }: ReadError) -> Problem {
        let at =
            at.map(|at| FailedMove { number: at.number, color: at.color.id(), text: at.text, variant: at.rules.id() });
        Problem { game: (!cause.is_about_input()).then_some(game), line, at, cause: cause.into() }
    }
}

impl From<record::Cause> for Cause {
    fn from(cause: record::Cause) -> Cause {
        use record::Cause as Read;
        match cause {
            Read::NotText => Cause::NotText,
            Read::NoGame => Cause::NoGame,
            Read::TooLarge => Cause::TooLarge { limit: MAX_BYTES },
            Read::TooManyMoves => Cause::TooManyMoves { limit: MAX_MOVES },
            Read::TooDeep => Cause::TooDeep { limit: MAX_DEPTH },
            Read::TooManyTags => Cause::TooManyTags { limit: MAX_TAGS },
            Read::BadTag(text) => Cause::BadTag { text },
            Read::RepeatedTag(text) => Cause::RepeatedTag { text },
            Read::UnknownVariant(text) => Cause::UnknownVariant { text },
            Read::Fen(FenError::Malformed(_)) => Cause::MalformedFen,
            Read::Fen(_) => Cause::ImpossibleFen,
            Read::BadResult(text) => Cause::BadResult { text },
            Read::TwoResults(first, second) => Cause::TwoResults { first: first.id(), second: second.id() },
            Read::UnclosedComment => Cause::UnclosedComment,
            Read::UnclosedVariation => Cause::UnclosedVariation,
            Read::UnopenedVariation => Cause::UnopenedVariation,
            Read::NoParent => Cause::NoParent,
            Read::StrayText(text) => Cause::StrayText { text },
            Read::MissingStart(number) => Cause::MissingStart { number },
            Read::GameOver => Cause::GameOver,
            Read::Move(
                ReadMoveError::NoSuchPiece(role, to) | ReadMoveError::Illegal(IllegalMove::OutOfReach(role, to)),
            ) => Cause::NoSuchPiece { role: role.id(), square: to.to_string() },
            Read::Move(error) => Cause::Refused { refusal: Refusal::of(&error) },
            Read::TwoReadings(first, second) => {
                Cause::TwoReadings { first: first.to_string(), second: second.to_string() }
            }
            Read::Count(_) => Cause::Count,
            Read::BadJson(_) | Read::Inconsistent(_) => Cause::BadJson,
            _ => Cause::Unreadable,
        }
    }
}

impl Note {
    /// None for a note that the app has no words for.
    pub fn of(note: record::Note) -> Option<Note> {
        Some(match note {
            record::Note::RulesFromSite(_) => Note::RulesFromSite,
            record::Note::RulesFromMoves(_) => Note::RulesFromMoves,
            record::Note::RulesFromTag(_) => Note::RulesFromTag,
            record::Note::RulesFromChoice(_) => Note::RulesFromChoice,
            record::Note::Joined { line } => Note::Joined { line },
            record::Note::Encoding(name) => Note::Encoding { name },
            record::Note::SkippedText { line } => Note::SkippedText { line },
            record::Note::NullMove { line } => Note::NullMove { line },
            record::Note::Misnumbered { written, expected } => Note::Misnumbered { written, expected },
            _ => return None,
        })
    }
}
