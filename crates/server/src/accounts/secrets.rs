//! Recovery codes and sign-in tokens. Only hashes of them are stored.

use anyhow::anyhow;
use sha2::{Digest, Sha256};

use crate::problem::Result;

/// Letters and digits that are not mistaken for each other in handwriting.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("no randomness: {error}"))?;
    Ok(bytes)
}

/// For secrets that are random, and so cannot be guessed however fast the hash.
pub fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

/// Five bits of each byte, as letters and digits.
pub fn spell(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(CODE_ALPHABET[usize::from(byte % 32)])).collect()
}

/// Eighty random bits, as four groups of four.
pub fn new_code() -> Result<String> {
    Ok(code_of(&random::<16>()?))
}

pub fn code_of(bytes: &[u8]) -> String {
    bytes.chunks(4).map(spell).collect::<Vec<_>>().join("-")
}

/// The same however the code is copied: in either case, with any separators, and O or I for 0 or 1.
pub fn plain_code(code: &str) -> String {
    let plain: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    plain.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}

pub fn code_digest(code: &str) -> String {
    digest(&plain_code(code))
}
