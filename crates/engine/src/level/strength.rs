use std::fmt;
use std::str::FromStr;

use crate::search::exchange;

/// A ranked level. It prints and parses as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays loosely and gives material away.
    Easy,
    /// Looks a couple of moves ahead and punishes blunders.
    Normal,
    /// Rarely misses a tactic, but a good club player can beat it.
    Expert,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Expert];

    /// `easy`, `normal` or `expert`.
    pub const fn id(self) -> &'static str {
        ["easy", "normal", "expert"][self as usize]
    }

    /// The points for beating it.
    pub const fn points(self) -> u32 {
        [10, 30, 100][self as usize]
    }
}

/// An id that names no ranked level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level '{0}': choose easy, normal or expert")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let level = Level::ALL.iter().find(|level| level.id().eq_ignore_ascii_case(text));
        level.copied().ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// One of the practice steps, which lead from Easy to just below full strength. The ranked levels are three of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// How one step plays.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub depth: u32,
    pub nodes: u64,
    /// How far each evaluation may be off.
    pub noise: i32,
    /// How often it settles for less than the best move, in percent.
    pub slips: u32,
    /// The most that such a move may lose.
    pub worst_slip: u32,
    /// The depth at which it hunts a king that has almost nothing left.
    pub finishing_depth: u32,
    /// The depth of a second look for a combination, if it takes one.
    pub tactics_depth: Option<u32>,
}

impl Profile {
    /// Whether its slips are smaller than a piece. It then takes a free piece, and hangs none of its own.
    pub fn is_careful(self) -> bool {
        (self.worst_slip as i32) < exchange::PIECE
    }
}

const fn profile(depth: u32, nodes: u64, noise: i32, slips: u32, worst_slip: u32, finishing_depth: u32) -> Profile {
    Profile { depth, nodes, noise, slips, worst_slip, finishing_depth, tactics_depth: None }
}

const PROFILES: [Profile; Strength::STEPS as usize] = [
    profile(1, 5_000, 130, 80, 1100, 5),
    profile(1, 5_000, 110, 55, 600, 6),
    profile(2, 8_000, 95, 45, 280, 8),
    profile(3, 12_000, 80, 30, 90, 24),
    profile(4, 16_000, 65, 25, 70, 24),
    Profile { tactics_depth: Some(7), ..profile(5, 24_000, 55, 20, 50, 24) },
    Profile { tactics_depth: Some(11), ..profile(6, 48_000, 45, 15, 40, 24) },
    profile(10, 60_000, 25, 10, 25, 24),
    profile(13, 120_000, 10, 0, 0, 32),
];

impl Strength {
    /// How many steps there are.
    pub const STEPS: u8 = 9;

    /// The step with this number, from 1 to [`Strength::STEPS`].
    pub fn step(number: u8) -> Option<Strength> {
        (1..=Strength::STEPS).contains(&number).then_some(Strength(number))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn profile(self) -> Profile {
        PROFILES[usize::from(self.0) - 1]
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength([1, 4, 7][level as usize])
    }
}
