//! An engine for Ouk Chatrang and Makruk.
//!
//! An [`Engine`] searches at full strength. An [`Opponent`] plays at a [`Level`] or a [`Rung`] made for people, and its
//! turn is the same on every machine. So is what a [`Reviewer`] makes of a game.
//!
//! ```
//! use mekong_engine::{Engine, Limits, Network, Score, Unobserved};
//! use mekong_rules::{Counting, Game, Position, RuleSet};
//!
//! let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, "4k3/R7/8/8/8/8/8/1R2K3 w")?;
//! let mut engine = Engine::new(Network::strongest());
//! let report = engine.search(&Game::new(position), &Limits::depth(4), &mut Unobserved);
//!
//! assert_eq!(report.best_move().unwrap().to_string(), "b1b8");
//! assert_eq!(report.lines[0].score, Score::Mate(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod chance;
mod endgame;
mod engine;
mod eval;
mod level;
mod limits;
mod mate;
mod network;
mod random;
mod report;
mod review;
mod score;
mod search;

pub use chance::Wdl;
pub use engine::Engine;
pub use level::{ENGINE_VERSION, Level, Opponent, Rung, Strength, Style, Turn, UnknownLevel};
pub use limits::{Clock, Limits};
pub use network::{Network, NetworkError};
pub use report::{Line, Observer, Report, Unobserved};
pub use review::{Cause, Mistake, Motif, Review, Reviewer, Severity, Tactic};
pub use score::Score;

/// What training and measuring need. None of it is a supported API.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::chance::Curve;
    pub use crate::eval::{FULL, fade, hand};
    pub use crate::level::{Manner, Method};
    pub use crate::mate::mating_moves;
    pub use crate::network::{Weights, features, layout};
    pub use crate::random::Random;
    pub use crate::search::{Tuning, exchange};
}
