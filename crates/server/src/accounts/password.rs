//! Passwords, which are stored as Argon2id hashes.

use std::sync::{Mutex, PoisonError};

use anyhow::Context;
use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, Version};
use unicode_normalization::UnicodeNormalization;

use super::secrets;
use crate::problem::{Error, Result};

/// Argon2's working memory, 19 MB for each hash that runs at once. It is reused, because the allocator would keep
/// each freed buffer and still ask the system for the next.
static SPARE_MEMORY: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

/// A password in one Unicode form, since keyboards differ in what they send for the same letters.
pub struct Password(String);

impl Password {
    pub fn attempt(text: &str) -> Password {
        Password(text.nfkc().collect())
    }

    /// A password to set.
    pub fn new(text: &str) -> Result<Password> {
        if (8..=200).contains(&text.chars().count()) { Ok(Password::attempt(text)) } else { Err(Error::BadPassword) }
    }

    /// It takes tens of milliseconds.
    pub fn hash(&self) -> anyhow::Result<String> {
        let (salt, params) = (Salt::new(&secrets::random::<16>()?)?, Params::default());
        let hash = PasswordHash {
            algorithm: ARGON2ID_IDENT,
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(&params)?,
            hash: Some(self.derive(&salt, params)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    pub fn matches(&self, hash: &str) -> anyhow::Result<bool> {
        const DAMAGED: &str = "a stored password hash is damaged";
        let hash = PasswordHash::new(hash).context(DAMAGED)?;
        let params = Params::try_from(&hash).context(DAMAGED)?;
        // Outputs are compared in constant time.
        Ok(self.derive(&hash.salt.context(DAMAGED)?, params)? == hash.hash.context(DAMAGED)?)
    }

    fn derive(&self, salt: &Salt, params: Params) -> anyhow::Result<Output> {
        let spare = || SPARE_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
        let mut memory = spare().pop().unwrap_or_default();
        memory.resize(params.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        argon2.hash_password_into_with_memory(self.0.as_bytes(), salt, &mut output, &mut memory)?;
        spare().push(memory);
        Ok(Output::new(&output)?)
    }
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn hashes_in_reused_memory_are_those_of_the_library() {
        let theirs = Argon2::default().hash_password(b"correct horse").unwrap().to_string();
        assert!(!Password::attempt("wrong horse").matches(&theirs).unwrap());
        assert!(Password::attempt("correct horse").matches(&theirs).unwrap());

        let ours = Password::attempt("correct horse").hash().unwrap();
        assert!(Argon2::default().verify_password(b"correct horse", ours.as_str()).is_ok());
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{ours}");
    }
}
