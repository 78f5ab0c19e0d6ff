//! Opponents for people. A turn depends only on the game, the strength and the seed: there is no clock, and nothing is
//! kept between moves. That is what lets a server verify a win by replaying it.

mod choice;
mod manner;
mod opening;
mod rung;
mod strength;
mod style;

use std::sync::Arc;

use mekong_rules::{Action, Game, Move, Position};

pub use manner::Manner;
pub use rung::Rung;
pub use strength::{Level, Strength, UnknownLevel};
pub use style::Style;

use crate::eval::Evaluator;
use crate::random::{Random, scramble};
use crate::search::Tuning;
use crate::{Engine, Limits, Network, Unobserved};

/// Rises whenever a ranked level's play changes.
pub const ENGINE_VERSION: u32 = 1;

const WORSE: i32 = -120;
const CLEARLY_WORSE: i32 = -300;

/// The computer in one game.
#[derive(Clone, Debug)]
pub struct Opponent {
    network: Arc<Network>,
    method: Method,
    seed: u64,
}

/// How an opponent picks its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// As a ranked level or a practice step.
    Step(Strength),
    /// As one of the other rungs.
    Manner(Manner),
}

struct Choice {
    mv: Move,
    /// How it thinks that it stands.
    standing: i32,
    nodes: u64,
}

/// What the computer does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The count start or stop that comes before the move.
    pub count: Option<Action>,
    /// The move.
    pub mv: Move,
    /// Whether it would rather take a draw, if one is on offer.
    pub accepts_draw: bool,
    /// The nodes that it searched.
    pub nodes: u64,
    /// How it thinks that it stands, as in [`Score::value`](crate::Score::value).
    pub value: i32,
}

impl Turn {
    /// The turn of a player who has chosen `mv` and stands at `value`, as in [`Score::value`](crate::Score::value).
    pub fn new(game: &Game, mv: Move, value: i32, nodes: u64) -> Turn {
        let count = if game.can_start_count() && value <= WORSE {
            Some(Action::StartCount)
        } else {
            (game.can_stop_count() && value >= -WORSE).then_some(Action::StopCount)
        };
        Turn { count, mv, accepts_draw: Turn::would_accept_draw(game, value), nodes, value }
    }

    fn would_accept_draw(game: &Game, value: i32) -> bool {
        value <= CLEARLY_WORSE || game.position().quiet_plies() >= Position::NO_PROGRESS_PLIES
    }

    /// The count action, if any, and then the move.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        self.count.into_iter().chain([Action::Move(self.mv)])
    }
}

impl Opponent {
    /// An opponent. For a ranked game, `network` must be [`Network::levels`] or a copy of its file.
    pub fn new(network: Arc<Network>, strength: impl Into<Strength>, seed: u64) -> Opponent {
        Opponent { network, method: Method::Step(strength.into()), seed }
    }

    /// The opponent on a rung of the ladder. `network` must be [`Rung::network`] or a copy of its file.
    pub fn on_rung(network: Arc<Network>, rung: Rung, seed: u64) -> Opponent {
        Opponent { network, method: rung.into(), seed }
    }

    #[cfg(feature = "lab")]
    #[doc(hidden)]
    pub fn with_method(network: Arc<Network>, method: Method, seed: u64) -> Opponent {
        Opponent { network, method, seed }
    }

    /// Its turn as the side to move, or `None` if there is no legal move.
    pub fn turn(&self, game: &Game) -> Option<Turn> {
        let choice = match self.method {
            Method::Step(strength) => choice::choose(self, strength, game),
            Method::Manner(manner) => manner.choose(self, game),
        }?;
        Some(Turn::new(game, choice.mv, choice.standing, choice.nodes))
    }

    /// Where the first check wins, whether this is one of the turns, so many in a hundred, in which it can miss one coming.
    fn overlooks_checks(&self, game: &Game, percent: u32) -> bool {
        Random(scramble(!self.seed) ^ game.position().hash()).chance(percent)
    }

    /// Whether the computer takes a draw that the side to move offers it. Every strength answers alike.
    pub fn accepts_draw(network: &Arc<Network>, game: &Game) -> bool {
        let mut engine = Engine::with(Evaluator::new(network.clone()), Tuning::LEVELS, choice::TABLE_BYTES);
        let report = engine.search(game, &Limits::nodes(30_000), &mut Unobserved);
        report.lines.first().is_some_and(|line| Turn::would_accept_draw(game, -line.score.value()))
    }
}
