use serde::{Deserialize, Serialize};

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
}

impl Player {
    /// One of whom only the name is known.
    pub fn new(name: impl Into<String>) -> Player {
        Player { name: name.into(), ..Player::default() }
    }
}
