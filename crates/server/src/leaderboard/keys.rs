//! How boards and best results are stored as single numbers. What a number means never changes.

use mekong_engine::Level;
use mekong_rules::Family;
use serde::Deserialize;
use utoipa::ToSchema;

/// Which games a board counts.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Games {
    #[default]
    All = 0,
    Ouk = 1,
    Makruk = 2,
}

impl Games {
    pub fn of(family: Family) -> Games {
        match family {
            Family::Ouk => Games::Ouk,
            Family::Makruk => Games::Makruk,
        }
    }
}

/// The week that stands for all time.
pub const ALL_TIME: i64 = 0;
/// Room for more games.
pub const BOARDS_A_WEEK: i64 = 16;

pub fn board(games: Games, week: i64) -> i64 {
    week * BOARDS_A_WEEK + games as i64
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    #[default]
    Points = 0,
    Best = 1,
}

impl Sort {
    pub fn column(self) -> &'static str {
        match self {
            Sort::Points => "points",
            Sort::Best => "best",
        }
    }
}

/// Higher for a higher level, then for fewer moves, of which a game has at most 500. No result is 0.
pub fn best(level: Level, moves: i64) -> i64 {
    1000 * (level as i64 + 1) - moves
}

pub fn level_and_moves(best: i64) -> Option<(Level, i64)> {
    Level::ALL.get(best as usize / 1000).filter(|_| best > 0).map(|&level| (level, 1000 - best % 1000))
}
