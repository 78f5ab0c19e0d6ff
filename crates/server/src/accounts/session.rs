//! Being signed in: a random token in a cookie, whose hash is in the database.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::AppendHeaders;
use sqlx::AnyConnection;

use super::cookies::{self, Cookies, SetCookies};
use super::secrets;
use super::store::Account;
use crate::problem::{Error, Result};
use crate::requests::Client;
use crate::{Database, Shared, clock};

/// Names the account that a request acts as.
pub const HEADER: &str = "Mekong-Account";
pub const LIFETIME: i64 = 365 * clock::DAY;
/// A device has more than one cookie for an account only after sign-ins that overlapped.
const MOST_TRIED: usize = 8;

pub async fn begin(connection: &mut AnyConnection, account: i64, client: &Client) -> Result<SetCookies> {
    let token = hex::encode(secrets::random::<16>()?);
    let insert = sqlx::query("INSERT INTO sessions (token_hash, account, created_at) VALUES ($1, $2, $3)");
    insert.bind(secrets::digest(&token)).bind(account).bind(clock::now()).execute(connection).await?;
    Ok(AppendHeaders(vec![cookies::set_plain(client, &token), cookies::set_own(client, account, &token)]))
}

pub async fn end_all(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE account = $1").bind(account).execute(connection).await.map(drop)
}

pub async fn forget_expired_sessions(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE created_at < $1");
    delete.bind(clock::now() - LIFETIME).execute(&database.pool).await.map(drop)
}

/// Whom a request says that it acts as.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    /// It does not say, so the plain cookie decides.
    Anyone,
    Guest,
    Account(i64),
    NotAnId,
}

impl Named {
    pub fn of(headers: &HeaderMap) -> Named {
        headers.get(HEADER).map_or(Named::Anyone, |value| Named::read(value.to_str().unwrap_or_default()))
    }

    pub fn read(text: &str) -> Named {
        if text == "guest" { Named::Guest } else { text.parse().map_or(Named::NotAnId, Named::Account) }
    }

    pub fn allows(self, account: i64) -> bool {
        self == Named::Anyone || self == Named::Account(account)
    }
}

/// The hashes of the cookies that may sign a request in. They can be checked again for as long as a socket lasts.
pub struct Token {
    pub named: Named,
    hashes: Vec<String>,
}

impl Token {
    pub fn of(headers: &HeaderMap) -> Token {
        Token::new(headers, Named::of(headers))
    }

    pub fn new(headers: &HeaderMap, named: Named) -> Token {
        let cookies = Cookies::of(headers);
        let hashes = match named {
            Named::Anyone => cookies.plain_hash().into_iter().collect(),
            Named::Account(id) => {
                // Browsers send the newest last.
                let own = cookies.own_of(id).rev().take(MOST_TRIED).map(|own| own.token_hash.clone());
                own.chain(cookies.plain_hash()).collect()
            }
            Named::Guest | Named::NotAnId => Vec::new(),
        };
        Token { named, hashes }
    }

    pub async fn account(&self, database: &Database) -> sqlx::Result<Option<Account>> {
        for hash in &self.hashes {
            let select = sqlx::query_as(
                "SELECT accounts.* FROM sessions JOIN accounts ON accounts.id = sessions.account
                 WHERE token_hash = $1 AND sessions.created_at >= $2 AND banned = 0",
            );
            let found: Option<Account> =
                select.bind(hash).bind(clock::now() - LIFETIME).fetch_optional(&database.pool).await?;
            if let Some(account) = found.filter(|account| self.named.allows(account.id)) {
                return Ok(Some(account));
            }
        }
        Ok(None)
    }

    /// The account, or why the request is not signed in to it.
    pub async fn require_account(&self, database: &Database) -> Result<Account> {
        if let Some(account) = self.account(database).await? {
            return Ok(account);
        }
        Err(match self.named {
            Named::Anyone | Named::Guest => Error::SignedOut,
            Named::NotAnId => Error::NoAccount,
            Named::Account(id) => {
                let select = sqlx::query_scalar::<_, i64>("SELECT banned FROM accounts WHERE id = $1").bind(id);
                match select.fetch_optional(&database.pool).await? {
                    None => Error::NoAccount,
                    Some(0) => Error::SignedOut,
                    Some(_) => Error::Banned,
                }
            }
        })
    }

    /// Ends this device's sessions of the account that the request acts as, and no other's.
    pub async fn end(&self, database: &Database) -> sqlx::Result<()> {
        for hash in &self.hashes {
            let delete = match self.named {
                Named::Account(id) => {
                    sqlx::query("DELETE FROM sessions WHERE account = $1 AND token_hash = $2").bind(id)
                }
                _ => sqlx::query("DELETE FROM sessions WHERE token_hash = $1"),
            };
            delete.bind(hash).execute(&database.pool).await?;
        }
        Ok(())
    }

    /// The plain cookie is left to a device that names its accounts, since it may be the next player's by the time
    /// that the answer arrives.
    pub fn clear_plain_cookie(&self, client: &Client) -> SetCookies {
        AppendHeaders((self.named == Named::Anyone).then(|| cookies::clear_plain(client)).into_iter().collect())
    }
}

impl FromRequestParts<Shared> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Token> {
        Ok(Token::of(&parts.headers))
    }
}

/// The account that is signed in, if one is.
pub struct Visitor(pub Option<Account>);

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Visitor> {
        Ok(Visitor(Token::of(&parts.headers).account(&server.database).await?))
    }
}

/// A handler that takes an account is for those who are signed in.
impl FromRequestParts<Shared> for Account {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Account> {
        Token::of(&parts.headers).require_account(&server.database).await
    }
}
