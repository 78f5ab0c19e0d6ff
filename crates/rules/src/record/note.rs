use std::fmt;

use crate::RuleSet;

/// What the reader worked out or let pass in a game that it did read. Show these to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// No rule set is named, and the site plays this one.
    RulesFromSite(RuleSet),
    /// No rule set is named, and this is the first in which every move is legal.
    RulesFromMoves(RuleSet),
    /// The record names this rule set, which is not the chosen one.
    RulesFromTag(RuleSet),
    /// The record names a variant that is not known, and this is the chosen rule set.
    RulesFromChoice(RuleSet),
    /// The text is not Unicode, and was read in this encoding.
    Encoding(&'static str),
    /// The first move whose number is out of step. Every move is legal, but some may be missing.
    Misnumbered {
        /// The number that it has.
        written: u32,
        /// The number that it should have.
        expected: u32,
    },
    /// No result closes the moves, and the text after them, from this line, was taken for a remark.
    SkippedText {
        /// The line of the input, from 1.
        line: usize,
    },
    /// Moves with no number go on at this line, after a blank one. They may be another game.
    Joined {
        /// The line of the input, from 1.
        line: usize,
    },
    /// A variation has a null move, `--` or `Z0`, and was kept only up to there. This is the first such.
    NullMove {
        /// The line of the input, from 1.
        line: usize,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::RulesFromSite(rules) => write!(f, "read as {rules}, which its site plays"),
            Note::RulesFromMoves(rules) => write!(f, "read as {rules}, the first rule set that allows every move"),
            Note::RulesFromTag(rules) => write!(f, "read as {rules}, which it names, and not as chosen"),
            Note::RulesFromChoice(rules) => write!(f, "read as {rules}, as chosen, but it names an unknown variant"),
            Note::Joined { line } => write!(f, "the moves from line {line} were joined to it, but may be another game"),
            Note::NullMove { line } => {
                write!(f, "a variation has a null move on line {line}, and was kept only up to there")
            }
            Note::Encoding(name) => write!(f, "not Unicode, so read as {name}"),
            Note::SkippedText { line } => write!(f, "the text on line {line} is not part of it, and was left out"),
            Note::Misnumbered { written, expected } => {
                write!(f, "move {expected} is numbered {written}, so check that no move is missing")
            }
        }
    }
}
