//! Keeps a device's cookies in step with its sessions: a live session has a cookie of its own, and a dead one none.

use std::collections::HashMap;

use axum::extract::{Request, State};
use axum::http::{HeaderName, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use sqlx::AssertSqlSafe;

use super::cookies::{self, Cookies, Own};
use super::session::{LIFETIME, Named};
use crate::requests::Client;
use crate::{Database, Shared, clock};

/// A device's oldest sessions make way after this many, which fit in the 8 KB that nginx allows a header.
const MOST_KEPT: usize = 100;
/// nginx allows an answer's headers 4 KB. Later answers clear the rest.
const MOST_CLEARED: usize = 16;

/// Most requests are passed by, and cost no query.
pub async fn tidy_cookies(State(server): State<Shared>, client: Client, request: Request, next: Next) -> Response {
    let (cookies, named) = (Cookies::of(request.headers()), Named::of(request.headers()));
    let may_end_session = request.method() == Method::DELETE;
    let response = next.run(request).await;

    let set = response.headers().get_all(header::SET_COOKIE).into_iter();
    let newcomer = set.filter_map(|line| line.to_str().ok()).find_map(cookies::owner);
    let is_refused = matches!(response.status(), StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN);
    let is_in_doubt = matches!(named, Named::Account(id) if is_refused || cookies.own_of(id).next().is_none());
    if newcomer.is_none() && !may_end_session && !is_in_doubt {
        return response;
    }
    match live_sessions(&server.database, &cookies).await {
        Ok(live) => (AppendHeaders(changes(&client, &cookies, &live, newcomer)), response).into_response(),
        // The request has been carried out, and a later one tidies up.
        Err(_) => response,
    }
}

struct Session {
    account: i64,
    created_at: i64,
}

/// By the hashes of their tokens.
async fn live_sessions(database: &Database, cookies: &Cookies) -> sqlx::Result<HashMap<String, Session>> {
    let hashes: Vec<_> = cookies.own.iter().map(|own| own.token_hash.clone()).chain(cookies.plain_hash()).collect();
    if hashes.is_empty() {
        return Ok(HashMap::new());
    }
    let places: Vec<_> = (0..hashes.len()).map(|index| format!("${}", index + 2)).collect();
    let select = format!(
        "SELECT token_hash, account, created_at FROM sessions WHERE created_at >= $1 AND token_hash IN ({})",
        places.join(", ")
    );
    let select = sqlx::query_as(AssertSqlSafe(select)).bind(clock::now() - LIFETIME);
    let rows = hashes.iter().fold(select, |select, hash| select.bind(hash)).fetch_all(&database.pool).await?;
    Ok(rows.into_iter().map(|(hash, account, created_at)| (hash, Session { account, created_at })).collect())
}

/// The cookies to set and to clear. The newcomer's earlier ones are replaced by the one that it is being given.
fn changes(
    client: &Client,
    cookies: &Cookies,
    live: &HashMap<String, Session>,
    newcomer: Option<i64>,
) -> Vec<(HeaderName, String)> {
    let wanted = |hash: &String| live.get(hash).filter(|session| Some(session.account) != newcomer);
    let (mut kept, dead): (Vec<&Own>, Vec<&Own>) =
        cookies.own.iter().partition(|own| wanted(&own.token_hash).is_some());
    kept.sort_by_key(|own| live[&own.token_hash].created_at);
    let surplus = &kept[..kept.len().saturating_sub(MOST_KEPT)];
    let cleared = dead.iter().chain(surplus).take(MOST_CLEARED).map(|own| cookies::clear_own(client, own));

    // A sign-in from release 0.1 has only the plain cookie.
    let plain = cookies.plain_hash().and_then(|hash| wanted(&hash)).zip(cookies.plain.as_ref());
    let plain = plain.filter(|(session, _)| kept.iter().all(|own| own.account != session.account));
    plain.map(|(session, token)| cookies::set_own(client, session.account, token)).into_iter().chain(cleared).collect()
}
