//! School tournaments: name lists, Swiss, round-robin and knock-out pairings, and standings.
//!
//! A [`Tournament`] is its [`Format`] and the [`Change`]s made to it. Keep those, and it can be saved, replayed and
//! undone. Pairing uses no chance: the order of entry is the seeding, so shuffle the players to draw lots.
//!
//! ```
//! use mekong_events::{Change, Format, NameList, Outcome, Regulations, Tournament};
//!
//! let list = NameList::read("Name;Class\nDara;5A\nMali;5B\nNiran;5A\n")?;
//! let mut tournament = Tournament::new(Format::Swiss { rounds: 3 })?;
//! tournament.apply(Change::Regulate { regulations: Regulations::default() })?;
//! tournament.apply(Change::Enter { players: list.players() })?;
//!
//! let pairings = tournament.next_round()?;
//! tournament.apply(Change::Pair { pairings })?;
//! tournament.apply(Change::Score { round: 0, board: 0, game: 0, outcome: Some(Outcome::Draw) })?;
//!
//! // The third player had the bye.
//! let leader = &tournament.standings()[0];
//! assert_eq!((tournament.players()[leader.player].name.as_str(), leader.points), ("Niran", 1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Format`] and [`Change`] can be written and read with serde. The `typescript` feature adds TypeScript declarations of
//! the serde types to a wasm-bindgen build.
#![warn(missing_docs)]

mod board;
mod by_hand;
mod change;
mod encounter;
mod entries;
mod excuses;
mod export;
mod names;
mod pairing;
mod player;
mod refusal;
mod regulations;
mod rounds;
mod scoring;
mod spelling;
mod standings;
mod third_place;
mod tournament;
mod trf;

pub use board::{Board, Game, Outcome, Pairing};
pub use change::{Change, Format};
pub use encounter::Encounter;
pub use export::write_csv;
pub use names::{Column, ListError, NameList, Row};
pub use player::{Player, Sex, listed_twice};
pub use refusal::Refusal;
pub use regulations::{Regulations, TieBreak, Unplayed};
pub use spelling::class_key;
pub use standings::{Standing, Team, TeamStanding, team_standings};
pub use tournament::Tournament;

/// The most players in one tournament.
pub const MAX_PLAYERS: usize = 1000;
/// The most rounds of a Swiss tournament.
pub const MAX_SWISS_ROUNDS: usize = 30;
