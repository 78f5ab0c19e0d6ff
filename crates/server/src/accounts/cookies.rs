//! The sign-in cookies of a device: the plain one, which is the last sign-in's, and one for each account.
//!
//! An account's own cookie has a new name for each session. So an answer that clears one, however late it arrives,
//! cannot clear a newer one.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::secrets;
use super::session::LIFETIME;
use crate::requests::Client;

pub const PLAIN: &str = "mekong";
const OWN_PREFIX: &str = "mk-";
/// No browser keeps more for one site.
const MOST_READ: usize = 200;

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// An account's own cookie.
pub struct Own {
    name: String,
    pub account: i64,
    pub token_hash: String,
}

/// The sign-in cookies of a request.
#[derive(Default)]
pub struct Cookies {
    /// The plain cookie's token.
    pub plain: Option<String>,
    pub own: Vec<Own>,
}

/// The account whose own cookie has this name.
pub fn owner(name: &str) -> Option<i64> {
    name.strip_prefix(OWN_PREFIX)?.split_once('-')?.0.parse().ok()
}

impl Cookies {
    pub fn of(headers: &HeaderMap) -> Cookies {
        let lines = headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies = Cookies::default();
        for cookie in lines.flat_map(Cookie::split_parse).flatten() {
            let (name, token) = cookie.name_value();
            if name == PLAIN {
                cookies.plain.get_or_insert_with(|| token.to_owned());
            } else if let Some(account) = owner(name).filter(|_| cookies.own.len() < MOST_READ) {
                cookies.own.push(Own { name: name.to_owned(), account, token_hash: secrets::digest(token) });
            }
        }
        cookies
    }

    pub fn plain_hash(&self) -> Option<String> {
        self.plain.as_deref().map(secrets::digest)
    }

    pub fn own_of(&self, account: i64) -> impl DoubleEndedIterator<Item = &Own> {
        self.own.iter().filter(move |own| own.account == account)
    }
}

fn line(client: &Client, name: &str, token: &str, seconds: i64) -> (HeaderName, String) {
    // Requests for the app's files need not carry every account's cookie.
    let path = if name == PLAIN { "/" } else { "/api" };
    let cookie = Cookie::build((name, token)).path(path).http_only(true).same_site(SameSite::Strict);
    (header::SET_COOKIE, cookie.secure(client.uses_https).max_age(Duration::seconds(seconds)).to_string())
}

pub fn set_plain(client: &Client, token: &str) -> (HeaderName, String) {
    line(client, PLAIN, token, LIFETIME)
}

pub fn clear_plain(client: &Client) -> (HeaderName, String) {
    line(client, PLAIN, "", 0)
}

pub fn set_own(client: &Client, account: i64, token: &str) -> (HeaderName, String) {
    line(client, &format!("{OWN_PREFIX}{account}-{}", &secrets::digest(token)[..6]), token, LIFETIME)
}

pub fn clear_own(client: &Client, own: &Own) -> (HeaderName, String) {
    line(client, &own.name, "", 0)
}
