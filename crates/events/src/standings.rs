use std::cmp::Reverse;

use serde::Serialize;

use crate::{Format, Tournament};

/// One player's round: a cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Encounter {
    /// Not paired: not yet entered, withdrawn, or knocked out.
    Absent,
    /// Paired with nobody.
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
}

/// A row of the standings and of the cross table. Scores are whole quarters, so they are exact.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Players whom nothing separates share one.
    pub rank: usize,
    /// Whose row it is.
    pub player: usize,
    /// 1 for a win and ½ for a draw. A bye is worth 1, but nothing in a round robin.
    pub points: f32,
    /// The sum of the opponents' points.
    pub buchholz: f32,
    /// The points of the opponents beaten, and half of those of the opponents drawn with.
    pub sonneborn_berger: f32,
    /// The games won, not counting byes and forfeits.
    pub wins: usize,
    /// By round.
    pub rounds: Vec<Encounter>,
}

impl Tournament {
    /// The best first. Those who withdrew without ever being paired are left out.
    ///
    /// A Swiss tournament is ranked by points, Buchholz, Sonneborn-Berger and wins. For the tie-breaks, a round that a
    /// player did not play (a bye, a forfeit or an absence) counts as a game against someone with the player's own
    /// points, and an opponent is credited with half a point for each round in which they were not paired.
    ///
    /// A round robin is ranked by points, Sonneborn-Berger and wins. Forfeits count as games, and byes not at all.
    /// A knock-out is ranked by how far each player came.
    pub fn standings(&self) -> Vec<Standing> {
        let encounters = self.encounters();
        let is_swiss = matches!(self.format, Format::Swiss { .. });
        let worth = |round: &Encounter| if is_swiss && *round == Encounter::Absent { 0.5 } else { round.points() };
        let as_opponent: Vec<f32> = encounters.iter().map(|rounds| total(rounds.iter().map(worth))).collect();

        let standing = |player: usize| {
            let rounds = encounters[player].clone();
            let points = total(rounds.iter().map(|round| round.points()));
            let opposition = |round: &Encounter| match *round {
                Encounter::Game { points: None, .. } => 0.0,
                Encounter::Game { opponent, is_forfeit, .. } if !(is_swiss && is_forfeit) => as_opponent[opponent],
                _ if is_swiss => points,
                _ => 0.0,
            };
            let is_win = |round: &&_| matches!(round, Encounter::Game { points: Some(1.0), is_forfeit: false, .. });
            Standing {
                rank: 0,
                player,
                points,
                buchholz: total(rounds.iter().map(opposition)),
                sonneborn_berger: total(rounds.iter().map(|round| opposition(round) * round.points())),
                wins: rounds.iter().filter(is_win).count(),
                rounds,
            }
        };
        let mut rows: Vec<Standing> = self.participants().into_iter().map(standing).collect();
        rows.sort_by_key(|row| Reverse(self.merit(row)));
        for place in 0..rows.len() {
            let is_tied = place > 0 && self.merit(&rows[place]) == self.merit(&rows[place - 1]);
            rows[place].rank = if is_tied { rows[place - 1].rank } else { place + 1 };
        }
        rows
    }

    fn merit(&self, row: &Standing) -> [usize; 4] {
        let [points, buchholz, sonneborn_berger] =
            [row.points, row.buchholz, row.sonneborn_berger].map(|score| (score * 4.0) as usize);
        match self.format {
            Format::Swiss { .. } => [points, buchholz, sonneborn_berger, row.wins],
            Format::RoundRobin => [points, sonneborn_berger, row.wins, 0],
            Format::KnockOut => {
                let reached = row.rounds.iter().rposition(|round| *round != Encounter::Absent);
                let has_lost =
                    matches!(row.rounds[..].get(reached.unwrap_or(0)), Some(Encounter::Game { points: Some(0.0), .. }));
                [reached.map_or(0, |round| round + 1), usize::from(!has_lost), 0, 0]
            }
        }
    }

    /// By player, then by round.
    pub(crate) fn encounters(&self) -> Vec<Vec<Encounter>> {
        let mut encounters = vec![vec![Encounter::Absent; self.rounds.len()]; self.players.len()];
        let bye = Encounter::Bye { points: if self.format == Format::RoundRobin { 0.0 } else { 1.0 } };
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

/// `sum` would give −0 for no scores.
fn total(scores: impl Iterator<Item = f32>) -> f32 {
    scores.fold(0.0, |sum, score| sum + score)
}
