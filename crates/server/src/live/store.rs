//! The tables of live games.

use std::collections::HashSet;

use anyhow::Context;
use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe};

use super::codes::Holder;
use super::game::{LiveGame, Status};
use super::{arenas, inbox, pairing, ratings, results};
use crate::database::rows;
use crate::problem::{Error, Result};
use crate::{Database, clock};

/// How long a finished game stays if no account played in it.
const GUESTS_KEPT: i64 = 30 * clock::DAY * 1000;
const LOADED_AT_ONCE: usize = 32;

pub fn read(state: &str) -> Result<LiveGame> {
    Ok(serde_json::from_str(state).context("a stored game is damaged")?)
}

/// One damaged game does not hide the others.
pub fn read_all(states: &[String]) -> Vec<LiveGame> {
    states
        .iter()
        .filter_map(|state| read(state).inspect_err(|error| tracing::error!(error = error.for_log())).ok())
        .collect()
}

pub fn written(game: &LiveGame) -> Result<String> {
    Ok(serde_json::to_string(game).context("a game cannot be written")?)
}

pub async fn find(database: &Database, id: &str) -> Result<Option<LiveGame>> {
    let state: Option<String> = sqlx::query_scalar("SELECT state FROM live_games WHERE id = $1")
        .bind(id)
        .fetch_optional(&database.pool)
        .await?;
    state.as_deref().map(read).transpose()
}

pub async fn load(database: &Database, id: &str) -> Result<LiveGame> {
    find(database, id).await?.ok_or(Error::NotFound("game"))
}

/// Those that exist, in any order.
pub async fn load_many(database: &Database, ids: &[String]) -> Result<Vec<LiveGame>> {
    let mut games = Vec::new();
    for some in ids.chunks(LOADED_AT_ONCE) {
        let places: Vec<_> = (1..=some.len()).map(|number| format!("${number}")).collect();
        let select = format!("SELECT state FROM live_games WHERE id IN ({})", places.join(", "));
        let select = some.iter().fold(sqlx::query_scalar(AssertSqlSafe(select)), |select, id| select.bind(id));
        games.extend(read_all(&select.fetch_all(&database.pool).await?));
    }
    Ok(games)
}

/// By board.
pub async fn of_event(database: &Database, event: &str) -> Result<Vec<LiveGame>> {
    let select = sqlx::query_scalar("SELECT state FROM live_games WHERE event = $1");
    let mut games = read_all(&select.bind(event).fetch_all(&database.pool).await?);
    games.sort_by_key(|game| game.event.as_ref().map(|event| event.board));
    Ok(games)
}

/// The latest first.
pub async fn of_holder(executor: impl AnyExecutor<'_>, holder: &Holder, most: i64) -> Result<Vec<LiveGame>> {
    let select = sqlx::query_scalar(
        "SELECT state FROM live_seats JOIN live_games ON id = game WHERE holder = $1 ORDER BY created_at DESC LIMIT $2",
    );
    Ok(read_all(&select.bind(holder.column()).bind(most).fetch_all(executor).await?))
}

/// The latest first.
pub async fn listed(executor: impl AnyExecutor<'_>, most: i64) -> Result<Vec<LiveGame>> {
    let select = sqlx::query_scalar("SELECT state FROM live_games WHERE listed = 1 ORDER BY created_at DESC LIMIT $1");
    Ok(read_all(&select.bind(most).fetch_all(executor).await?))
}

/// The latest first, but for those of banned accounts, which would never move. They are listed apart, since most
/// rounds of pairing have no use for them.
pub async fn listed_daily(executor: impl AnyExecutor<'_>, most: i64) -> Result<Vec<LiveGame>> {
    let select = sqlx::query_scalar(
        "SELECT state FROM live_games WHERE listed = 2 AND NOT EXISTS
         (SELECT 1 FROM inbox JOIN accounts ON accounts.id = inbox.account WHERE game = live_games.id AND banned <> 0)
         ORDER BY created_at DESC LIMIT $1",
    );
    Ok(read_all(&select.bind(most).fetch_all(executor).await?))
}

/// The public games that are under way, those with the highest ratings first.
pub async fn best(database: &Database, most: i64) -> Result<Vec<LiveGame>> {
    let select = sqlx::query_scalar(
        "SELECT state FROM live_games WHERE watch_rank >= 0 ORDER BY watch_rank DESC, created_at DESC LIMIT $1",
    );
    Ok(read_all(&select.bind(most).fetch_all(&database.pool).await?))
}

pub async fn count_under_way(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COUNT(*) FROM live_games WHERE watch_rank IS NOT NULL").fetch_one(connection).await
}

pub async fn overdue(database: &Database, now: i64) -> sqlx::Result<Vec<String>> {
    let select = sqlx::query_scalar("SELECT id FROM live_games WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 500");
    select.bind(now).fetch_all(&database.pool).await
}

pub async fn count_unfinished(database: &Database, opener: &str) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COUNT(*) FROM live_games WHERE opener = $1").bind(opener).fetch_one(&database.pool).await
}

/// Counts a game that is still going as opened by this address, unless it is another's.
pub async fn charge(database: &Database, id: &str, opener: &str) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE live_games SET opener = $1 WHERE id = $2 AND opener IS NULL
         AND (deadline IS NOT NULL OR EXISTS (SELECT 1 FROM due_games WHERE game = $2))",
    );
    update.bind(opener).bind(id).execute(&database.pool).await.map(drop)
}

/// Returns whether its id was free.
pub async fn insert(connection: &mut AnyConnection, game: &LiveGame, opener: Option<&str>) -> Result<bool> {
    let inserted = sqlx::query(
        "INSERT INTO live_games (id, version, state, deadline, event, listed, opener, created_at, watch_rank)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
    )
    .bind(&game.id)
    .bind(game.version)
    .bind(written(game)?)
    .bind(game.deadline())
    .bind(game.event.as_ref().map(|event| event.id.clone()))
    .bind(i64::from(game.listed) * if game.daily.is_some() { 2 } else { 1 })
    .bind(opener.map(str::to_owned))
    .bind(game.created_at)
    .bind(game.watch_rank())
    .execute(&mut *connection)
    .await?;
    let is_new = inserted.rows_affected() == 1;
    if is_new {
        index_seats(connection, game).await?;
    }
    if is_new && game.is_for_inbox() {
        inbox::note(connection, game).await?;
    }
    Ok(is_new)
}

async fn index_seats(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    for holder in game.holders().filter_map(Holder::column) {
        let insert = sqlx::query("INSERT INTO live_seats (game, holder) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(&game.id).bind(holder).execute(&mut *connection).await?;
    }
    Ok(())
}

async fn replace(connection: &mut AnyConnection, version: i64, game: &LiveGame) -> Result<bool> {
    let update =
        sqlx::query("UPDATE live_games SET version = $1, state = $2, deadline = $3 WHERE id = $4 AND version = $5");
    let update = update.bind(game.version).bind(written(game)?).bind(game.deadline()).bind(&game.id).bind(version);
    Ok(update.execute(connection).await?.rows_affected() == 1)
}

/// Stores each of these games whose last version is still the stored one, and returns the ids of the others.
pub async fn replace_many(
    database: &Database,
    connection: &mut AnyConnection,
    games: &[&LiveGame],
) -> Result<HashSet<String>> {
    let states = games.iter().map(|game| Ok((&game.id, game.version, game.deadline(), written(game)?)));
    let (states, given) = (rows(states.collect::<Result<Vec<_>>>()?), database.given());
    let is_next = "live_games.id = value ->> 0 AND version + 1 = CAST(value ->> 1 AS BIGINT)";
    let update = format!(
        "UPDATE live_games SET version = version + 1, deadline = CAST(value ->> 2 AS BIGINT), state = value ->> 3
         FROM {given} WHERE {is_next}"
    );
    // SQLite's thread hands its rows over one by one, so it is asked only for the few that are outdated.
    if database.has_one_writer() {
        let select =
            format!("SELECT value ->> 0 FROM {given} WHERE NOT EXISTS (SELECT 1 FROM live_games WHERE {is_next})");
        let versions = rows(games.iter().map(|game| (&game.id, game.version)));
        let outdated: Vec<String> =
            sqlx::query_scalar(AssertSqlSafe(select)).bind(versions).fetch_all(&mut *connection).await?;
        sqlx::query(AssertSqlSafe(update)).bind(states).execute(connection).await?;
        return Ok(outdated.into_iter().collect());
    }
    let update = sqlx::query_scalar::<_, String>(AssertSqlSafe(update + " RETURNING id")).bind(states);
    let stored: HashSet<_> = update.fetch_all(connection).await?.into_iter().collect();
    Ok(games.iter().filter(|game| !stored.contains(&game.id)).map(|game| game.id.clone()).collect())
}

/// Stores the next version of a game that the transaction has locked, with all that follows from it.
pub async fn update(connection: &mut AnyConnection, before: &LiveGame, after: &mut LiveGame, now: i64) -> Result<()> {
    after.version = before.version + 1;
    replace(connection, before.version, after).await?;
    follow_up(connection, before, after, now).await
}

/// Stores all else that follows from a game's new version.
pub async fn follow_up(
    connection: &mut AnyConnection,
    before: &LiveGame,
    after: &mut LiveGame,
    now: i64,
) -> Result<()> {
    if before.status == Status::Open && after.status != Status::Open {
        sqlx::query("UPDATE live_games SET listed = 0 WHERE id = $1").bind(&after.id).execute(&mut *connection).await?;
        index_seats(connection, after).await?;
    }
    if before.watch_rank() != after.watch_rank() {
        let update = sqlx::query("UPDATE live_games SET watch_rank = $1 WHERE id = $2");
        update.bind(after.watch_rank()).bind(&after.id).execute(&mut *connection).await?;
    }
    if before.is_for_inbox() {
        inbox::note(connection, after).await?;
    }
    if after.is_over() && !before.is_over() {
        pairing::note_ending(connection, after).await?;
        arenas::note_ending(connection, after).await?;
        close(connection, after).await?;
        if ratings::settle(connection, after).await? {
            replace(connection, after.version, after).await?;
        }
        results::note(connection, after, clock::milliseconds()).await?;
    }
    if let Some(id) = after.rematch.clone().filter(|_| before.rematch.is_none()) {
        insert(connection, &after.next(id, now)?, None).await?;
    }
    Ok(())
}

async fn close(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    let is_kept = game.status == Status::Ended && game.holders().any(|holder| holder.account().is_some());
    let update = sqlx::query("UPDATE live_games SET opener = NULL, delete_at = $1 WHERE id = $2");
    update
        .bind((!is_kept).then(|| clock::milliseconds() + GUESTS_KEPT))
        .bind(&game.id)
        .execute(connection)
        .await
        .map(drop)
}

pub async fn delete_old(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM live_games WHERE delete_at < $1");
    delete.bind(clock::milliseconds()).execute(&database.pool).await.map(drop)
}

/// Takes a deleted account's name out of its games, which its opponents keep.
pub async fn forget_account(connection: &mut AnyConnection, account: i64) -> Result<()> {
    let holder = Holder::Account(account);
    let lock = sqlx::query(
        "UPDATE live_games SET version = version WHERE id IN (SELECT game FROM live_seats WHERE holder = $1)",
    );
    lock.bind(holder.column()).execute(&mut *connection).await?;
    for mut game in of_holder(&mut *connection, &holder, i64::MAX).await? {
        if let Some(seat) = game.side_of(&holder).and_then(|side| game.seats[side].as_mut()) {
            (seat.holder, seat.name) = (Holder::Nobody, None);
        }
        game.version += 1;
        replace(connection, game.version - 1, &game).await?;
        if game.is_over() {
            close(connection, &game).await?;
        }
    }
    sqlx::query("DELETE FROM live_seats WHERE holder = $1").bind(holder.column()).execute(connection).await?;
    Ok(())
}
