//! Going over a game: how it stood after each move, and which moves were mistakes.

mod cause;
mod judge;
mod look;
mod severity;
mod tactic;

use std::sync::Arc;

use mekong_rules::{ByColor, Game, Move};
use mekong_tables::Tables;

pub use cause::Cause;
use judge::Judge;
use look::Looker;
pub use severity::Severity;
pub use tactic::{Motif, Tactic};

use crate::eval::Evaluator;
use crate::{Engine, Limits, Line, Network, Observer, Unobserved};

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// How bad it was.
    pub severity: Severity,
    /// Why.
    pub cause: Cause,
    /// How the piece is lost in `played`, or how it could have been won in `better`, if that has a name.
    pub tactic: Option<Tactic>,
    /// What should have been played.
    pub better: Line,
    /// The move, with the play that punishes it.
    pub played: Line,
}

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The share of the point that White can expect, from 0 to 1, at the start and after each move.
    pub chances: Vec<f32>,
    /// For each move, the best that was found in its place, which may be the move itself.
    pub best_moves: Vec<Move>,
    /// From 0 to 100, by how much of its chances a side's moves gave away. None for a side that made no move.
    pub accuracy: ByColor<Option<u8>>,
    /// The mistakes of both sides, in the order of the game.
    pub mistakes: Vec<Mistake>,
}

/// The review of the app and of the command line.
///
/// A verdict depends only on the network, the move and the game before it. It is the same on every machine, in
/// [`review`](Reviewer::review) and in [`judge`](Reviewer::judge), and whatever was asked before.
///
/// ```
/// use mekong_engine::{Cause, Network, Reviewer};
/// use mekong_rules::{Counting, Game, Position, RuleSet};
///
/// let fen = "4k3/4mr2/6R1/1PK4R/7p/8/8/7r b";
/// let game = Game::new(Position::from_fen(RuleSet::MAKRUK, Counting::Declared, fen)?);
/// let mistake = Reviewer::new(Network::strongest()).judge(&game, game.read_move("Kf8")?);
///
/// assert_eq!(mistake.unwrap().cause, Cause::AllowedMate(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    network: Arc<Network>,
    tables: Tables,
}

impl Reviewer {
    /// The nodes that each position is searched for.
    pub const NODES: u64 = 40_000;
    /// And for a [`warning`](Reviewer::warning), which a player waits for.
    const QUICK_NODES: u64 = 6000;

    /// A reviewer. It makes the tables of the pawnless endings of up to four men as it meets them, and keeps them.
    pub fn new(network: Arc<Network>) -> Reviewer {
        Reviewer { network, tables: Tables::default() }
    }

    /// Saves it from making these tables again. They change no verdict.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Reviewer {
        Reviewer { tables, ..self }
    }

    /// Reviews a game. `progress` is told how many positions are done.
    pub fn review(&mut self, game: &Game, progress: impl FnMut(usize)) -> Review {
        self.start(Reviewer::NODES).review(game, progress)
    }

    /// What is wrong with playing `mv` now, if it is legal and anything is.
    pub fn judge(&mut self, game: &Game, mv: Move) -> Option<Mistake> {
        self.start(Reviewer::NODES).mistake(game, mv)
    }

    /// What a coach would stop a player for, after a quick look: `mv` loses a piece or allows a short mate, and another
    /// move does not. It speaks up also in a game that is all but decided, where a review would not.
    pub fn warning(&mut self, game: &Game, mv: Move) -> Option<Mistake> {
        self.start(Reviewer::QUICK_NODES).warning(game, mv)
    }

    fn start(&mut self, nodes: u64) -> Judge<'_> {
        let looker = Looker::new(Evaluator::new(self.network.clone()), &mut self.tables, &Unobserved);
        Judge::new(looker, &Limits::nodes(nodes))
    }
}

impl Engine {
    /// As [`Reviewer::review`], but searching each position within `limits`. `clock` tells the time.
    /// An engine that has been [given tables](Engine::set_tables) uses those, and makes none.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        clock: &dyn Observer,
        progress: impl FnMut(usize),
    ) -> Review {
        self.start_judging(&mut Tables::default(), limits, clock).review(game, progress)
    }

    /// As [`Reviewer::judge`], but with several searches that are each within `limits` or twice that.
    pub fn judge(&mut self, game: &Game, mv: Move, limits: &Limits, clock: &dyn Observer) -> Option<Mistake> {
        self.start_judging(&mut Tables::default(), limits, clock).mistake(game, mv)
    }

    fn start_judging<'a>(&self, made: &'a mut Tables, limits: &Limits, clock: &'a dyn Observer) -> Judge<'a> {
        Judge::new(Looker::new(self.evaluator(), made, clock).with_tables_of(self), limits)
    }
}
