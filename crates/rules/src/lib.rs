//! The rules of Ouk Chatrang (Cambodian chess) and Makruk (Thai chess).
//!
//! Text becomes a [`Setup`], and only a possible setup becomes a [`Position`]. A [`Game`] is a start and a list of
//! [`Action`]s, from which it derives repetitions and the [`Outcome`]. The `record` feature adds the `record`
//! module, which reads and writes PGN, Thai notation and JSON.
//!
//! ```
//! use mekong_rules::{Action, Counting, Game, Position, RuleSet};
//!
//! let start = Position::from_fen(RuleSet::MAKRUK, Counting::Declared, "4k3/R7/8/8/8/8/8/1R2K3 w - 16 15 10")?;
//! let mut game = Game::new(start);
//! let mate = game.position().read_move("Rb8")?;
//! assert_eq!(game.position().san(mate), "Rb8#");
//!
//! game.apply(Action::Move(mate))?;
//! assert_eq!(game.outcome().unwrap().reason.id(), "checkmate");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod action;
pub mod attacks;
mod bitboard;
mod board;
mod color;
mod count;
mod counting;
#[cfg_attr(not(feature = "record"), allow(dead_code))]
mod cursor;
mod fen;
mod game;
mod illegal;
mod leaps;
mod lone_piece;
mod move_list;
mod movegen;
mod moves;
#[cfg_attr(not(feature = "record"), allow(dead_code))]
mod notation;
mod outcome;
mod perft;
mod piece;
mod position;
mod premove;
mod read_move;
#[cfg(feature = "record")]
pub mod record;
mod rule_set;
mod san;
mod setup;
mod square;
mod typed;
mod zobrist;

pub use action::{Action, ParseActionError};
pub use bitboard::Bitboard;
pub use board::Board;
pub use color::{ByColor, Color};
pub use count::{Count, CountBasis, CountKind, Counting};
pub use fen::{FenError, ParseFenError};
pub use game::{ActionError, Game};
pub use illegal::IllegalMove;
pub use leaps::LeapRights;
pub use move_list::{MoveList, MoveListIter};
pub use moves::{Move, ParseMoveError};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use piece::{Piece, Role};
pub use position::Position;
pub use read_move::ReadMoveError;
pub use rule_set::{CheckRule, Draws, Family, Leaps, LongGame, RuleSet, UnknownRuleSet};
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};
