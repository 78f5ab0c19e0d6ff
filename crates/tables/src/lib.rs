//! Exact endgames of Ouk Chatrang and Makruk, under each rule set's count.
//!
//! An [`Ending`] names a [`Table`]. [`Tables`] holds those that have been solved or read back, and probes them. Keeping
//! their bytes is up to the caller.
//!
//! ```
//! use mekong_rules::{Counting, Position, RuleSet};
//! use mekong_tables::{Ending, Tables};
//!
//! let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, "8/8/8/4k3/8/7R/8/5K2 w")?;
//! let mut tables = Tables::default();
//! for ending in Ending::needed_for(&position)? {
//!     tables.insert(tables.solve(&ending, |_| {})?);
//! }
//!
//! // Mate takes 14 moves, and the count leaves 13.
//! let verdict = tables.verdict(&position)?;
//! assert_eq!(verdict.forced.unwrap().moves(), 14);
//! assert_eq!(verdict.winner(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod compact;
mod deadline;
mod ending;
#[cfg(feature = "lab")]
mod lab;
mod layout;
mod material;
mod probe;
mod row;
mod solve;
mod table;
mod tables;
mod verdict;

pub use ending::{Ending, NotCovered, UnknownEnding};
pub use probe::RatedMove;
pub use table::{Table, TableError};
pub use tables::{MissingTable, ProbeError, Tables};
pub use verdict::{Forced, Verdict};
