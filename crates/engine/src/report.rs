use std::time::Duration;

use mekong_rules::Move;

use crate::Score;

/// A first move with the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How it stands for the side to move.
    pub score: Score,
    /// The moves; never empty.
    pub moves: Vec<Move>,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The depth finished.
    pub depth: u32,
    /// The longest line looked at, in plies.
    pub selective_depth: u32,
    /// The moves made, by all threads.
    pub nodes: u64,
    /// The best lines, best first. Empty if there is no legal move.
    pub lines: Vec<Line>,
}

impl Report {
    /// The first move of the best line.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}

/// A search's link to the world. The engine has no clock of its own, so that it also runs in a browser.
pub trait Observer {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether the search should end now. Asked about every thousand nodes.
    fn should_stop(&self) -> bool {
        false
    }

    /// Called after each depth.
    fn progress(&mut self, _report: &Report) {}
}

/// An observer for searches that end by depth or nodes: for it, no time passes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unobserved;

impl Observer for Unobserved {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
