use serde::Serialize;

use crate::{Format, Tournament};

const HALF_POINT_BYE: Encounter = Encounter::Bye { points: 0.5 };

/// One player's round: a cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Encounter {
    /// Not paired: not yet entered, withdrawn, or knocked out.
    Absent,
    /// Paired with nobody, or excused for half a point.
    #[non_exhaustive]
    Bye {
        /// What it scored.
        points: f32,
    },
    /// A game. After tie-breaks, the result is that of the last.
    #[non_exhaustive]
    Game {
        /// Against whom.
        opponent: usize,
        /// Whether the player had White in the board's first game.
        is_white: bool,
        /// None until there is a result.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        points: Option<f32>,
        /// Whether the result is a forfeit.
        is_forfeit: bool,
    },
}

impl Encounter {
    pub(crate) fn points(self) -> f32 {
        match self {
            Encounter::Bye { points } | Encounter::Game { points: Some(points), .. } => points,
            _ => 0.0,
        }
    }

    /// Whether the player was not there to play: FIDE's voluntary unplayed round.
    pub(crate) fn is_missed(self) -> bool {
        matches!(self, Encounter::Absent | HALF_POINT_BYE | Encounter::Game { points: Some(0.0), is_forfeit: true, .. })
    }
}

impl Tournament {
    /// By player, then by round.
    pub(crate) fn encounters(&self) -> Vec<Vec<Encounter>> {
        let mut encounters = vec![vec![Encounter::Absent; self.rounds.len()]; self.players.len()];
        let bye = Encounter::Bye { points: if self.format == Format::RoundRobin { 0.0 } else { 1.0 } };
        for &(round, player) in self.excused.range(..(self.rounds.len(), 0)) {
            encounters[player][round] = HALF_POINT_BYE;
        }
        for (round, boards) in self.rounds.iter().enumerate() {
            for board in boards {
                let Some(game) = board.games.last() else {
                    encounters[board.pairing.white][round] = bye;
                    continue;
                };
                for (side, player, opponent) in [(0, game.white, game.black), (1, game.black, game.white)] {
                    encounters[player][round] = Encounter::Game {
                        opponent,
                        is_white: player == board.pairing.white,
                        points: game.outcome.map(|outcome| outcome.halves()[side] as f32 / 2.0),
                        is_forfeit: game.outcome.is_some_and(|outcome| outcome.is_forfeit()),
                    };
                }
            }
        }
        encounters
    }
}
