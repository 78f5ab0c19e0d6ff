use std::time::Duration;

use mekong_rules::{Move, MoveList, Position};

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// The moves until the clock is topped up, if it ever is.
    pub moves_to_go: Option<u32>,
    /// What each move costs besides the thinking, on its way to whoever runs the clock.
    pub lag: Duration,
}

impl Clock {
    /// One that is never topped up and has no lag.
    pub fn new(remaining: Duration, increment: Duration) -> Clock {
        Clock { remaining, increment, moves_to_go: None, lag: Duration::ZERO }
    }
}

/// What to search and when to stop: at the first limit reached. The default has no limit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The last depth to search.
    pub depth: Option<u32>,
    /// The most nodes to visit. Depth 1 is always finished.
    pub nodes: Option<u64>,
    /// No new depth is begun after this many nodes.
    pub soft_nodes: Option<u64>,
    /// How long to think.
    pub move_time: Option<Duration>,
    /// A clock from which the engine budgets its own time.
    pub clock: Option<Clock>,
    /// How many best lines to find.
    pub lines: usize,
    /// The first moves to consider; all of them if this holds no legal one.
    pub moves: Vec<Move>,
    /// What is added to the scores of these first moves, short of a mate.
    pub(crate) appeal: Vec<(Move, i32)>,
    /// Where the first check wins, whether the first two depths fail to see one coming.
    pub(crate) overlooks_checks: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            depth: None,
            nodes: None,
            soft_nodes: None,
            move_time: None,
            clock: None,
            lines: 1,
            moves: Vec::new(),
            appeal: Vec::new(),
            overlooks_checks: false,
        }
    }
}

impl Limits {
    /// One line, to this depth.
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    /// One line, within this many nodes.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// One line, in this time. The search's [`Observer`](crate::Observer) must tell the time.
    pub fn move_time(time: Duration) -> Limits {
        Limits { move_time: Some(time), ..Limits::default() }
    }

    pub(crate) fn appeal_of(&self, mv: Move) -> i32 {
        self.appeal.iter().find(|&&(liked, _)| liked == mv).map_or(0, |&(_, appeal)| appeal)
    }

    /// The position's legal moves that are to be considered.
    pub(crate) fn first_moves(&self, position: &Position) -> MoveList {
        let mut legal = position.legal_moves();
        if legal.iter().any(|mv| self.moves.contains(mv)) {
            legal.retain(|mv| self.moves.contains(mv));
        }
        legal
    }
}
