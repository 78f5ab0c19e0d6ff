use serde::Serialize;

use crate::{MAX_PLAYERS, MAX_SWISS_ROUNDS};

/// Why a change cannot be made, or a round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// A number is out of range, or no round has been paired yet.
    #[error("there is no such player, round, board or game")]
    Unknown,
    /// A name is empty, or only spaces.
    #[error("a player needs a name")]
    NoName,
    /// There would be more than [`MAX_PLAYERS`], counting those who have withdrawn.
    #[error("a tournament takes at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    /// Fewer than two players are there to be paired.
    #[error("a round needs two players")]
    TooFewPlayers,
    /// A Swiss tournament would have no rounds, more than [`MAX_SWISS_ROUNDS`], or fewer than have been paired.
    #[error("a Swiss tournament has 1 to {MAX_SWISS_ROUNDS} rounds, and no fewer than have been paired")]
    BadLength,
    /// The kind of format would change after the first round was paired.
    #[error("the format cannot change once a round is paired")]
    Started,
    /// The next round has to wait for a result.
    #[error("a game has no result yet")]
    Unfinished,
    /// The format has no more rounds.
    #[error("all rounds have been played")]
    Over,
    /// A Swiss round cannot do without repeats, which
    /// [`next_round_with_repeats`](crate::Tournament::next_round_with_repeats) allows.
    #[error("every pairing of this round would repeat a game or give a second bye")]
    NoPairing,
    /// One player is in two pairings, or on both sides of one.
    #[error("a player is seated twice")]
    SeatedTwice,
    /// A game that has been played would be removed. A forfeit does not count as played.
    #[error("a game that this would remove has a result")]
    HasResult,
    /// A knock-out's bracket has no place for a latecomer, for someone who is out, or for a pairing by hand.
    #[error("a knock-out has no free place: only a bye in its first round is one")]
    NoPlace,
    /// A corrected knock-out result changes who went through, and the later rounds cannot be mended to suit.
    #[error("this changes who went through, and later rounds depend on that")]
    PlayedOn,
    /// The format is not Swiss, the player was paired in that earlier round, or they have withdrawn.
    #[error("a half-point bye is for a Swiss round in which the player is entered and does not play")]
    NoExcuse,
}
