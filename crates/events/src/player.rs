use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::Team;
use crate::spelling::name_key;

/// For prizes, and for FIDE's report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sex {
    /// A girl or a woman.
    Female,
    /// A boy or a man.
    Male,
}

/// Someone who takes part. Elsewhere a player is a number: their place in the order of entry, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Player {
    /// It need not be unique.
    pub name: String,
    /// Empty if unknown.
    pub class: String,
    /// Empty if unknown.
    pub school: String,
    /// In years.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub age: Option<u8>,
    /// None if unknown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sex: Option<Sex>,
    /// It is not used for pairing: enter the players in its order to seed by it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    /// A brother's or sister's name, or any word that siblings share. They are kept apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub siblings: Option<String>,
}

impl Player {
    /// One of whom only the name is known.
    pub fn new(name: impl Into<String>) -> Player {
        Player { name: name.into(), ..Player::default() }
    }
}

/// The places of those who seem to stand earlier in the list too: the same name, however it is spaced or titled, and
/// no other class or school.
pub fn listed_twice(players: &[Player]) -> Vec<usize> {
    let agree = |one: &String, other: &String| one.is_empty() || other.is_empty() || one == other;
    let mut seen: HashMap<String, Vec<[String; 2]>> = HashMap::new();
    let mut is_repeat = |player: &Player| {
        let teams = [Team::Class, Team::School].map(|team| team.key_alone(player));
        let namesakes = seen.entry(name_key(&player.name)).or_default();
        let is_known = namesakes.iter().any(|known| agree(&known[0], &teams[0]) && agree(&known[1], &teams[1]));
        namesakes.extend((!is_known).then_some(teams));
        is_known
    };
    (0..players.len()).filter(|&place| is_repeat(&players[place])).collect()
}
