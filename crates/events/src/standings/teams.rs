//! Standings of schools or classes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{quarters, split, total};
use crate::spelling::{class_key, school_key};
use crate::{Player, Tournament};

/// What players belong to. Two spellings of one school or class are one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Team {
    /// Their school.
    School,
    /// Their class. The 5A of one school is not the 5A of another.
    Class,
}

impl Team {
    /// Empty if it is unknown.
    pub(crate) fn key_alone(self, player: &Player) -> String {
        match self {
            Team::School => school_key(&player.school),
            Team::Class => class_key(&player.class),
        }
    }

    /// The same for team-mates, as their school and their class.
    pub(crate) fn key(self, player: &Player) -> Option<[String; 2]> {
        let own = self.key_alone(player);
        (!own.is_empty()).then(|| [Team::School.key_alone(player), own])
    }
}

/// A row of [`team_standings`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TeamStanding {
    /// From 1. Teams whom nothing separates share one.
    pub rank: usize,
    /// The sum of its members' points.
    pub points: f32,
    /// The players who count, the best first. Their details name the team.
    pub members: Vec<Player>,
}

struct Member<'a> {
    player: &'a Player,
    points: f32,
    rank: usize,
}

/// Ranks schools or classes by the points of their `counted` best players, in all these sections together. Of two teams
/// with the same points, the one whose best player ranks higher is first, and so on with their next players.
pub fn team_standings(sections: &[Tournament], team: Team, counted: usize) -> Vec<TeamStanding> {
    let mut teams: BTreeMap<[String; 2], Vec<Member>> = BTreeMap::new();
    for section in sections {
        for row in section.standings() {
            let player = &section.players[row.player];
            if let Some(key) = team.key(player) {
                teams.entry(key).or_default().push(Member { player, points: row.points, rank: row.rank });
            }
        }
    }
    for members in teams.values_mut() {
        members.sort_by_key(|member| (Reverse(quarters(member.points)), member.rank));
        members.truncate(counted);
    }
    let points = |members: &[Member]| total(members.iter().map(|member| member.points));
    let merit = |members: &Vec<Member>| {
        (quarters(points(members)), members.iter().map(|member| Reverse(member.rank)).collect::<Vec<_>>())
    };
    let mut rows = Vec::new();
    for tied in split(teams.into_values().collect(), merit) {
        let rank = rows.len() + 1;
        rows.extend(tied.iter().map(|members| TeamStanding {
            rank,
            points: points(members),
            members: members.iter().map(|member| member.player.clone()).collect(),
        }));
    }
    rows
}
