mod direct;
mod opposition;
mod teams;

use std::cmp::Reverse;

use serde::Serialize;

use crate::{Encounter, Format, TieBreak, Tournament};
use opposition::Opposition;
pub use teams::{Team, TeamStanding, team_standings};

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
    /// See [`TieBreak::BuchholzCut`].
    pub buchholz_cut: f32,
    /// The sum of the player's score after each round.
    pub progressive: f32,
    /// The place, from 1, among those who were tied, if [`TieBreak::DirectEncounter`] separated them.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub direct_encounter: Option<usize>,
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
    /// A Swiss tournament or a round robin is ranked by points, and then by its [`tie_breaks`](Self::tie_breaks). In a
    /// Swiss tournament, a round with no game counts in those as [`Unplayed`](crate::Unplayed) says. In a round robin,
    /// forfeits count as games, and byes not at all. A knock-out is ranked by how far each player came.
    pub fn standings(&self) -> Vec<Standing> {
        let encounters = self.encounters();
        let opposition = Opposition::new(self, &encounters);
        let rows = self.participants().into_iter().map(|player| standing(player, &encounters[player], &opposition));
        let mut groups = match self.format {
            Format::KnockOut => split(rows.collect(), |row| self.reach(row)),
            _ => split(rows.collect(), |row| quarters(row.points)),
        };
        for tie_break in self.tie_breaks() {
            groups = groups.into_iter().flat_map(|tied| self.break_tie(tied, tie_break)).collect();
        }
        let mut ranked = Vec::new();
        for tied in groups {
            let rank = ranked.len() + 1;
            ranked.extend(tied.into_iter().map(|row| Standing { rank, ..row }));
        }
        ranked
    }

    fn break_tie(&self, tied: Vec<Standing>, tie_break: TieBreak) -> Vec<Vec<Standing>> {
        match tie_break {
            TieBreak::DirectEncounter => direct::break_tie(tied, self.format == Format::RoundRobin),
            TieBreak::Progressive => split(tied, |row| quarters(row.progressive)),
            TieBreak::Buchholz => split(tied, |row| quarters(row.buchholz)),
            TieBreak::BuchholzCut => split(tied, |row| quarters(row.buchholz_cut)),
            TieBreak::SonnebornBerger => split(tied, |row| quarters(row.sonneborn_berger)),
            TieBreak::Wins => split(tied, |row| row.wins),
        }
    }

    /// The last round reached in the bracket, whether it was survived, and whether third place was won after it.
    fn reach(&self, row: &Standing) -> (Option<usize>, bool, bool) {
        let plays_for_third = self.third_place_board().is_some_and(|board| board.pairing.has(row.player));
        let (bracket, after) = row.rounds.split_at(row.rounds.len() - usize::from(plays_for_third));
        let reached = bracket.iter().rposition(|round| *round != Encounter::Absent);
        let has_lost = reached.is_some_and(|round| matches!(bracket[round], Encounter::Game { points: Some(0.0), .. }));
        (reached, !has_lost, after.iter().any(|round| round.points() == 1.0))
    }
}

fn standing(player: usize, rounds: &[Encounter], opposition: &Opposition) -> Standing {
    let opponents = opposition.met_in(rounds);
    let buchholz = total(opponents.iter().copied());
    let is_win = |round: &&_| matches!(round, Encounter::Game { points: Some(1.0), is_forfeit: false, .. });
    Standing {
        rank: 0,
        player,
        points: points(rounds),
        buchholz,
        buchholz_cut: buchholz - opposition::least_significant(rounds, &opponents),
        progressive: total(rounds.iter().rev().zip(1u16..).map(|(round, times)| round.points() * f32::from(times))),
        direct_encounter: None,
        sonneborn_berger: total(rounds.iter().zip(&opponents).map(|(round, opponent)| round.points() * opponent)),
        wins: rounds.iter().filter(is_win).count(),
        rounds: rounds.to_vec(),
    }
}

/// Groups of equal merit, the best first.
fn split<Row, Merit: Ord>(mut rows: Vec<Row>, merit: impl Fn(&Row) -> Merit) -> Vec<Vec<Row>> {
    rows.sort_by_key(|row| Reverse(merit(row)));
    let mut groups: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match groups.last_mut() {
            Some(group) if merit(&group[0]) == merit(&row) => group.push(row),
            _ => groups.push(vec![row]),
        }
    }
    groups
}

fn quarters(score: f32) -> usize {
    (score * 4.0) as usize
}

fn points(rounds: &[Encounter]) -> f32 {
    total(rounds.iter().map(|round| round.points()))
}

/// `sum` would give −0 for no scores.
fn total(scores: impl Iterator<Item = f32>) -> f32 {
    scores.fold(0.0, |sum, score| sum + score)
}
