//! The table of seeks. Only its transactions that hold the pairing lock change who is waiting.

use std::collections::HashMap;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe};

use super::Terms;
use crate::database::{from_row, rows};
use crate::live::game::Seat;
use crate::live::side::Side;
use crate::problem::Result;
use crate::{Database, clock};

/// How often a process says that its clients are still waiting, and how long that is believed. So the clients of a
/// process that was killed are not paired until they have come to another.
const RENEW_AFTER: i64 = 500;
const BELIEVED_FOR: i64 = 2000;
/// How long a seek keeps its place while nobody waits for it.
const PLACE_KEPT_FOR: i64 = 2 * 60_000;

/// Who wants what.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub player: String,
    pub terms: Terms,
    pub seat: Seat,
    pub rating: i64,
}

impl Request {
    pub fn is_same_as(&self, other: &Request) -> bool {
        self.terms == other.terms && self.seat.holder == other.seat.holder
    }
}

pub struct Stored {
    pub id: String,
    request: Option<String>,
    pub opener: Option<String>,
    pub since: i64,
    pub cancelled: i64,
    game: Option<String>,
    color: Option<String>,
}

from_row!(Stored: id, request, opener, since, cancelled, game, color);

impl Stored {
    pub fn request(&self) -> Option<Request> {
        serde_json::from_str(self.request.as_ref()?).ok()
    }

    /// The game's id and the colour, once it is paired.
    pub fn seat(&self) -> Option<(String, Side)> {
        Some((self.game.clone()?, if self.color.as_ref()? == "white" { Side::White } else { Side::Black }))
    }
}

pub async fn find(
    database: &Database,
    connection: &mut AnyConnection,
    ids: Vec<&str>,
) -> sqlx::Result<HashMap<String, Stored>> {
    let select = format!("SELECT seeks.* FROM {} JOIN seeks ON id = value ->> 0", database.given());
    let select = sqlx::query_as::<_, Stored>(AssertSqlSafe(select)).bind(rows(ids.iter().map(|id| [id])));
    Ok(select.fetch_all(connection).await?.into_iter().map(|seek| (seek.id.clone(), seek)).collect())
}

/// Those that someone is waiting for, at any process.
pub async fn waiting(executor: impl AnyExecutor<'_>, now: i64) -> sqlx::Result<Vec<Stored>> {
    let select = sqlx::query_as("SELECT * FROM seeks WHERE process IS NOT NULL AND seen_at > $1");
    select.bind(now - BELIEVED_FOR).fetch_all(executor).await
}

/// Each seek is its id, its request and its opener. One whose account has just been deleted is left out.
pub async fn insert(
    database: &Database,
    connection: &mut AnyConnection,
    seeks: &[(&str, &Request, String)],
    process: i64,
    now: i64,
) -> Result<()> {
    let mut given = Vec::new();
    for (id, request, opener) in seeks {
        let written = serde_json::to_string(request).context("a seek cannot be written")?;
        given.push((id, request.seat.holder.account(), written, opener));
    }
    let insert = format!(
        "INSERT INTO seeks (id, account, request, opener, since, process, seen_at, cancelled)
         SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3, $2, $3, $2, 0 FROM {}
         WHERE value ->> 1 IS NULL OR EXISTS (SELECT 1 FROM accounts WHERE accounts.id = CAST(value ->> 1 AS BIGINT))
         ON CONFLICT DO NOTHING",
        database.given()
    );
    sqlx::query(AssertSqlSafe(insert)).bind(rows(given)).bind(now).bind(process).execute(connection).await?;
    Ok(())
}

/// Stores that these seeks, and no others, are being waited for at this process.
pub async fn note_waiting(
    database: &Database,
    connection: &mut AnyConnection,
    ids: &[&str],
    process: i64,
    now: i64,
) -> sqlx::Result<()> {
    let (ids, given) = (rows(ids.iter().map(|id| [id])), database.given());
    let leave =
        format!("UPDATE seeks SET process = NULL WHERE process = $2 AND id NOT IN (SELECT value ->> 0 FROM {given})");
    sqlx::query(AssertSqlSafe(leave)).bind(&ids).bind(process).execute(&mut *connection).await?;
    let renew = format!(
        "UPDATE seeks SET process = $2, seen_at = $3, since = CASE WHEN seen_at < $3 - $4 THEN $3 ELSE since END
         WHERE id IN (SELECT value ->> 0 FROM {given}) AND game IS NULL AND cancelled = 0
         AND (process IS NULL OR ABS(seen_at - $3) >= $5)"
    );
    let renew = sqlx::query(AssertSqlSafe(renew)).bind(ids).bind(process).bind(now);
    renew.bind(PLACE_KEPT_FOR).bind(RENEW_AFTER).execute(connection).await.map(drop)
}

/// Each is a seek's id, its game's and its colour.
pub async fn note_seats(
    database: &Database,
    connection: &mut AnyConnection,
    seats: &[(String, String, Side)],
) -> sqlx::Result<()> {
    let update = format!(
        "UPDATE seeks SET game = value ->> 1, color = value ->> 2, process = NULL, opener = NULL
         FROM {} WHERE id = value ->> 0",
        database.given()
    );
    sqlx::query(AssertSqlSafe(update)).bind(rows(seats)).execute(connection).await.map(drop)
}

/// From now on it is not paired, even if its request is still on the way.
pub async fn cancel(database: &Database, id: &str) -> sqlx::Result<Stored> {
    let mut transaction = database.write().await?;
    database.lock_pairing(&mut transaction).await?;
    let upsert = sqlx::query(
        "INSERT INTO seeks (id, since, seen_at, cancelled) VALUES ($1, $2, $2, 1)
         ON CONFLICT (id) DO UPDATE SET cancelled = 1, process = NULL, opener = NULL",
    );
    upsert.bind(id).bind(clock::milliseconds()).execute(&mut *transaction).await?;
    let seek = sqlx::query_as("SELECT * FROM seeks WHERE id = $1").bind(id).fetch_one(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(seek)
}

pub async fn delete_old(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM seeks WHERE seen_at < $1");
    delete.bind(clock::milliseconds() - clock::DAY * 1000).execute(&database.pool).await.map(drop)
}
