use serde::{Deserialize, Serialize};

use crate::{Outcome, Pairing, Player, Regulations};

/// How the rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Players meet others of a like score, never twice. A bye scores a point.
    Swiss {
        /// How many rounds are planned: 1 to [`MAX_SWISS_ROUNDS`](crate::MAX_SWISS_ROUNDS).
        rounds: usize,
    },
    /// Everyone meets everyone once. A bye scores nothing.
    RoundRobin,
    /// The loser is out. A drawn game is followed by tie-break games, with the colours changed each time.
    KnockOut,
}

/// One step in a tournament's story. Players, rounds, boards and games are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// Adds players. Latecomers start with no points, and a round robin grows until they have met everyone. In a
    /// knock-out they are paired at once with those who have a bye in the first round.
    Enter {
        /// In the order of their seeding.
        players: Vec<Player>,
    },
    /// Corrects what is known of a player.
    Edit {
        /// Whose.
        player: usize,
        /// What to keep instead.
        details: Player,
    },
    /// Takes a player out of the rounds that are yet to be paired. A round robin or a knock-out forfeits their games.
    Withdraw {
        /// Who leaves.
        player: usize,
    },
    /// Ends a withdrawal. In a knock-out, one who left before the first round comes back as a latecomer.
    Return {
        /// Who is back.
        player: usize,
    },
    /// Changes the format. After the first round is paired, only a Swiss tournament's length can change.
    Reformat {
        /// The new format.
        format: Format,
    },
    /// Starts a round. It holds the pairings, so that a replay does not depend on how they were found. They may
    /// repeat earlier ones or leave players out. A game of a player who has withdrawn is forfeited at once.
    Pair {
        /// By board.
        pairings: Vec<Pairing>,
    },
    /// Takes back the last round, if none of its games has been played.
    Unpair,
    /// Makes a pairing in the last round by hand. The opponents whom this leaves over meet each other, or get a bye.
    /// To give someone a bye sets their opponent against whoever had one.
    Seat {
        /// It may be a repeat.
        pairing: Pairing,
    },
    /// Enters, corrects or clears a result, in any round. Later pairings stand, but for a knock-out's: there the new
    /// winner takes the old one's place, provided that no later game of theirs has been played. To change a
    /// drawn knock-out game removes its tie-breaks.
    Score {
        /// The round.
        round: usize,
        /// The board.
        board: usize,
        /// 0, or the number of a tie-break game.
        game: usize,
        /// None clears it.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        outcome: Option<Outcome>,
    },
    /// Sets the tie-breaks and the other regulations, at any time. Rounds that have been paired stand.
    Regulate {
        /// The new ones.
        regulations: Regulations,
    },
    /// Gives a half-point bye in a Swiss tournament: for a round to come, for one that the player missed, or for the
    /// last round if their game has not been played. Their opponent then meets whoever had the bye, or gets it.
    Excuse {
        /// Who does not play.
        player: usize,
        /// In which round.
        round: usize,
    },
    /// Takes back a half-point bye.
    Unexcuse {
        /// Whose.
        player: usize,
        /// In which round.
        round: usize,
    },
}
