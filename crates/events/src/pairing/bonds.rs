//! Who should not meet.

use crate::Tournament;
use crate::spelling::name_key;

struct Ties {
    name: String,
    siblings: Option<String>,
    team: Option<[String; 2]>,
}

/// By player.
pub struct Bonds(Vec<Ties>);

impl Bonds {
    pub fn of(tournament: &Tournament) -> Bonds {
        let ties = tournament.players.iter().map(|player| Ties {
            name: name_key(&player.name),
            siblings: player.siblings.as_deref().map(name_key).filter(|key| !key.is_empty()),
            team: tournament.regulations.apart.and_then(|team| team.key(player)),
        });
        Bonds(ties.collect())
    }

    /// 3 for siblings, who count for more than two boards of team-mates, 1 for team-mates, and otherwise 0.
    pub fn between(&self, one: usize, other: usize) -> i64 {
        let (one, other) = (&self.0[one], &self.0[other]);
        let names = |from: &Ties, to: &Ties| {
            from.siblings.as_ref().is_some_and(|key| *key == to.name || from.siblings == to.siblings)
        };
        if names(one, other) || names(other, one) { 3 } else { i64::from(one.team.is_some() && one.team == other.team) }
    }
}
