//! Ids, seat codes, and who holds a seat.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::accounts::secrets;
use crate::problem::{Error, Result};

const LENGTH: usize = 8;

/// A request's random secret, from which its ids and codes follow. So the same key gets the same answer.
#[derive(Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(min_length = 16, max_length = 100)]
pub struct Key(String);

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Key, &'static str> {
        if (16..=100).contains(&text.chars().count()) { Ok(Key(text)) } else { Err("a key has 16 to 100 characters") }
    }
}

impl Key {
    pub fn random() -> Result<Key> {
        Ok(Key(hex::encode(secrets::random::<16>()?)))
    }

    pub fn or_random(given: Option<Key>) -> Result<Key> {
        given.map_or_else(Key::random, Ok)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn code(&self, purpose: &str) -> String {
        secrets::spell(&Sha256::digest(format!("{purpose}\n{}", self.0))[..LENGTH])
    }
}

/// An id as it is stored, however it was copied.
pub fn read_id(text: &str, kind: &'static str) -> Result<String> {
    Some(secrets::plain_code(text)).filter(|id| id.len() == LENGTH).ok_or(Error::NotFound(kind))
}

/// Whose a seat is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Holder {
    Account(i64),
    /// The hash of a code.
    Code(String),
    /// An account that was deleted.
    Nobody,
}

impl Holder {
    pub fn of_code(code: &str) -> Holder {
        Holder::Code(secrets::code_digest(code))
    }

    pub fn account(&self) -> Option<i64> {
        if let Holder::Account(id) = self { Some(*id) } else { None }
    }

    /// As in `live_seats`.
    pub fn column(&self) -> Option<String> {
        match self {
            Holder::Account(id) => Some(id.to_string()),
            Holder::Code(hash) => Some(hash.clone()),
            Holder::Nobody => None,
        }
    }
}
