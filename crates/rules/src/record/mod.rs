//! Game records: PGN and its dialects, Thai notation, and JSON.
//!
//! A [`Reader`] takes bytes as people save them and gives one game at a time, so its memory does not grow with the
//! file. A game that cannot be read gives a [`ReadError`], and reading goes on with the next. A [`Record`] holds only
//! legal moves, and what [`Record::write`] gives reads back as the same game, if that keeps within
//! [`MAX_BYTES`] and [`MAX_TAGS`] and no two of its tags have one name.
//!
//! ```
//! use mekong_rules::RuleSet;
//! use mekong_rules::record::{Format, Note, Reader};
//!
//! let text = "1. e4 d5 2. Kb2 {The leap.} 1-0\n\n1. e4 Rb5 *";
//! let mut games = Reader::new(text.as_bytes(), None)?;
//!
//! let first = games.next().unwrap()?;
//! assert_eq!(first.notes, [Note::RulesFromMoves(RuleSet::OUK)]);
//! assert!(first.record.write(Format::Thai).contains("2. ขง1-ข2 {The leap.}"));
//!
//! let second = games.next().unwrap().unwrap_err();
//! assert_eq!(second.to_string(), "game 2, line 3, move 1... 'Rb5' (read as makruk): no such rook can reach b5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comment;
mod draft;
mod encoding;
mod ending;
mod error;
mod game;
mod games;
mod json;
mod json_games;
mod lines;
mod note;
mod positions;
mod prose;
mod reader;
mod replay;
mod result;
mod tags;
mod text;
mod token;
mod tree;
mod unfinished;
mod write;

pub use error::{Cause, FailedMove, ReadError};
pub use lines::decode_text;
pub use note::Note;
pub use reader::{Entry, Reader};
pub use result::GameResult;
pub use tree::{CountChange, Record, Turn};
pub use write::Format;

/// The most bytes in one game, and in one line. A file may be of any size.
pub const MAX_BYTES: usize = 1_000_000;
/// The most moves in one game, counting each side's and those of the variations.
pub const MAX_MOVES: usize = 10_000;
/// The most variations inside one another.
pub const MAX_DEPTH: usize = 100;
/// The most tags in one game, besides those that state its rule set, start and result.
pub const MAX_TAGS: usize = 200;
