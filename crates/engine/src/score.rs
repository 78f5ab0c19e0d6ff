use std::fmt;

pub(crate) const MAX_PLY: usize = 128;
pub(crate) const DRAW: i32 = 0;
pub(crate) const MATE: i32 = 32_000;
pub(crate) const INFINITY: i32 = MATE + 1;
/// Scores beyond this are mates; evaluations stay well inside it.
pub(crate) const MATE_BOUND: i32 = MATE - 2 * MAX_PLY as i32;
pub(crate) const MAX_EVAL: i32 = 10_000;
/// A win that the tables prove, less the plies to its goal: above any evaluation, below any mate.
pub(crate) const TABLE_WIN: i32 = 20_000;

pub(crate) const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub(crate) const fn is_mate(value: i32) -> bool {
    value.abs() >= MATE_BOUND
}

/// `value` with `amount` added, unless it is a mate.
pub(crate) fn shifted(value: i32, amount: i32) -> i32 {
    if is_mate(value) { value } else { (value + amount).clamp(1 - MATE_BOUND, MATE_BOUND - 1) }
}

/// How a position stands for the side to move. It prints as in UCI: `cp 31`, `mate -2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate, in about hundredths of a pawn. Near ±20,000 it is a win that the endgame tables prove.
    Centipawns(i32),
    /// Mate in this many moves; negative if the side to move is the one mated.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Score {
        if is_mate(value) {
            Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
        } else {
            Score::Centipawns(value)
        }
    }

    /// The score of the move that led here, for the side that made it.
    pub(crate) fn a_ply_earlier(self) -> Score {
        match self {
            Score::Centipawns(value) => Score::Centipawns(-value),
            Score::Mate(moves @ 1..) => Score::Mate(-moves),
            Score::Mate(moves) => Score::Mate(1 - moves),
        }
    }

    /// A number that orders scores: centipawns, with mates far beyond any of those and quicker ones further.
    pub fn value(self) -> i32 {
        match self {
            Score::Centipawns(value) => value,
            Score::Mate(moves @ 1..) => MATE + 1 - 2 * moves,
            Score::Mate(moves) => -MATE - 2 * moves,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Centipawns(value) => write!(f, "cp {value}"),
            Score::Mate(moves) => write!(f, "mate {moves}"),
        }
    }
}
