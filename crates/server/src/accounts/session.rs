//! Being signed in: a random token in a cookie, whose hash is in the database.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use sqlx::AnyConnection;

use super::secrets;
use super::store::Account;
use crate::problem::{Error, Result};
use crate::requests::Client;
use crate::{Database, Shared, clock};

pub const COOKIE: &str = "mekong";
const LIFETIME: i64 = 365 * clock::DAY;

pub type SetCookie = [(HeaderName, String); 1];

fn set_cookie(client: &Client, token: &str, seconds: i64) -> SetCookie {
    let cookie = Cookie::build((COOKIE, token)).path("/").http_only(true).same_site(SameSite::Strict);
    [(header::SET_COOKIE, cookie.secure(client.uses_https).max_age(Duration::seconds(seconds)).to_string())]
}

fn token_hash(headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE)?;
    Some(secrets::digest(cookie.value()))
}

pub async fn begin(connection: &mut AnyConnection, account: i64, client: &Client) -> Result<SetCookie> {
    let token = hex::encode(secrets::random::<32>()?);
    let insert = sqlx::query("INSERT INTO sessions (token_hash, account, created_at) VALUES ($1, $2, $3)");
    insert.bind(secrets::digest(&token)).bind(account).bind(clock::now()).execute(connection).await?;
    Ok(set_cookie(client, &token, LIFETIME))
}

pub async fn end(database: &Database, headers: &HeaderMap) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
    delete.bind(token_hash(headers).unwrap_or_default()).execute(&database.pool).await.map(drop)
}

pub async fn end_all(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE account = $1").bind(account).execute(connection).await.map(drop)
}

pub fn clear_cookie(client: &Client) -> SetCookie {
    set_cookie(client, "", 0)
}

pub async fn forget_expired_sessions(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE created_at < $1");
    delete.bind(clock::now() - LIFETIME).execute(&database.pool).await.map(drop)
}

/// The sign-in cookie's hash, if there is one. It can be checked again for as long as a socket lasts.
pub struct Token(Option<String>);

impl Token {
    pub fn of(headers: &HeaderMap) -> Token {
        Token(token_hash(headers))
    }

    pub async fn account(&self, database: &Database) -> sqlx::Result<Option<Account>> {
        let Some(hash) = &self.0 else { return Ok(None) };
        let select = sqlx::query_as(
            "SELECT accounts.* FROM sessions JOIN accounts ON accounts.id = sessions.account
             WHERE token_hash = $1 AND sessions.created_at >= $2 AND banned = 0",
        );
        select.bind(hash).bind(clock::now() - LIFETIME).fetch_optional(&database.pool).await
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
        Visitor::from_request_parts(parts, server).await?.0.ok_or(Error::SignedOut)
    }
}
