//! The statements on live games that pairing needs, each for many games at once.

use std::collections::{HashMap, HashSet};

use sqlx::{AnyConnection, AssertSqlSafe};

use super::codes::Holder;
use super::game::LiveGame;
use super::store::{read_all, written};
use crate::Database;
use crate::database::rows;
use crate::problem::Result;

/// Stores games that the server has paired, each with its opener. It fails if an id is taken. An arena's games are not
/// filed under it as a round's are, since there are too many to be asked for at once.
pub async fn insert(
    database: &Database,
    connection: &mut AnyConnection,
    games: &[(LiveGame, Option<&str>)],
) -> Result<()> {
    let (mut given, mut seats) = (Vec::new(), Vec::new());
    for (game, opener) in games {
        given.push((
            &game.id,
            game.version,
            written(game)?,
            game.deadline(),
            opener,
            game.created_at,
            game.watch_rank(),
        ));
        seats.extend(game.holders().filter_map(Holder::column).map(|holder| (&game.id, holder)));
    }
    let insert = format!(
        "INSERT INTO live_games (id, version, state, deadline, opener, created_at, watch_rank, listed)
         SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, CAST(value ->> 3 AS BIGINT), value ->> 4,
         CAST(value ->> 5 AS BIGINT), CAST(value ->> 6 AS BIGINT), 0 FROM {}",
        database.given()
    );
    sqlx::query(AssertSqlSafe(insert)).bind(rows(given)).execute(&mut *connection).await?;
    let insert =
        format!("INSERT INTO live_seats (game, holder) SELECT value ->> 0, value ->> 1 FROM {}", database.given());
    sqlx::query(AssertSqlSafe(insert)).bind(rows(seats)).execute(connection).await?;
    Ok(())
}

/// The unfinished games of these accounts, and those with these ids. One may come twice.
pub async fn unfinished(
    database: &Database,
    connection: &mut AnyConnection,
    accounts: &[i64],
    ids: Vec<&str>,
) -> sqlx::Result<Vec<LiveGame>> {
    let holders = rows(accounts.iter().map(|&account| [Holder::Account(account).column()]));
    let of_holders = "JOIN live_seats ON holder = value ->> 0 AND result IS NULL JOIN live_games ON id = game";
    let mut games = Vec::new();
    for (given, join) in
        [(holders, of_holders), (rows(ids.iter().map(|id| [id])), "JOIN live_games ON id = value ->> 0")]
    {
        // As an expression, the last test tempts no planner to walk through all unfinished games.
        let select = format!("SELECT state FROM {} {join} WHERE deadline + 0 IS NOT NULL", database.given());
        games.extend(read_all(
            &sqlx::query_scalar(AssertSqlSafe(select)).bind(given).fetch_all(&mut *connection).await?,
        ));
    }
    Ok(games)
}

/// How many unfinished games each of these openers has, if any.
pub async fn count_unfinished(
    database: &Database,
    connection: &mut AnyConnection,
    openers: HashSet<&str>,
) -> sqlx::Result<HashMap<String, i64>> {
    let select = format!(
        "SELECT opener, COUNT(*) FROM {} JOIN live_games ON opener = value ->> 0 GROUP BY opener",
        database.given()
    );
    let select = sqlx::query_as(AssertSqlSafe(select)).bind(rows(openers.iter().map(|opener| [opener])));
    Ok(select.fetch_all(connection).await?.into_iter().collect())
}

/// Keeps others from changing these games until the transaction ends. Returns the ids of those that have changed already.
pub async fn lock(connection: &mut AnyConnection, mut games: Vec<&LiveGame>) -> sqlx::Result<HashSet<String>> {
    // In the order in which changes are stored, so that neither waits for the other.
    games.sort_by_key(|game| &game.id);
    let mut changed = HashSet::new();
    for game in games {
        let update = sqlx::query("UPDATE live_games SET version = version WHERE id = $1 AND version = $2");
        if update.bind(&game.id).bind(game.version).execute(&mut *connection).await?.rows_affected() == 0 {
            changed.insert(game.id.clone());
        }
    }
    Ok(changed)
}
