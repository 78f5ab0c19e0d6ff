use serde::Serialize;

use crate::{MAX_PLAYERS, MAX_SWISS_ROUNDS};

/// Why a change cannot be made, or a round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("there is no such player, round, board or game")]
    Unknown,
    #[error("a player needs a name")]
    NoName,
    #[error("a tournament takes at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a round needs two players")]
    TooFewPlayers,
    #[error("a Swiss tournament has 1 to {MAX_SWISS_ROUNDS} rounds, and no fewer than have been paired")]
    BadLength,
    #[error("the format cannot change once a round is paired")]
    Started,
    #[error("a game has no result yet")]
    Unfinished,
    #[error("all rounds have been played")]
    Over,
    #[error("every pairing of this round would repeat a game or give a second bye")]
    NoPairing,
    #[error("a player is seated twice")]
    SeatedTwice,
    #[error("a game that this would remove has a result")]
    HasResult,
    #[error("a knock-out has no free place: only a bye in its first round is one")]
    NoPlace,
    #[error("this changes who went through, and later rounds depend on that")]
    PlayedOn,
}
