//! The table of arenas' players.
//!
//! A round changes only the rows of free players, and a game's end only those of its own, so neither waits for the other.

use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use super::matching::Candidate;
use crate::database::{from_row, rows};
use crate::live::codes::Holder;
use crate::live::game::{LiveGame, Seat};
use crate::live::side::Side;
use crate::{Database, clock};

/// For how many milliseconds after a round its players still count as waiting. So those of a dead process drop out.
const LEASE: i64 = 2000;
/// How far back a time is put so that it is past for every process.
const SURELY_PAST: i64 = 1000;

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    Left = 1,
    NoShow = 2,
}

impl Pause {
    pub fn of_column(paused: i64) -> Option<Pause> {
        [Pause::Left, Pause::NoShow].into_iter().find(|&pause| pause as i64 == paused)
    }
}

/// An arena's id and a holder.
pub type Id<'a> = (&'a str, &'a str);

pub struct Player {
    pub arena: String,
    pub holder: String,
    pub number: i64,
    pub account: Option<i64>,
    name: String,
    score: i64,
    whites_ahead: i64,
    pub paused: i64,
    pub game: Option<String>,
    color: i64,
    opponent: i64,
    waiting_since: i64,
    rating: Option<String>,
}

from_row!(Player: arena, holder, number, account, name, score, whites_ahead, paused, game, color, opponent, waiting_since, rating);

const COLUMNS: &str = "arena_players.*, COALESCE(guest_name, (SELECT name FROM accounts WHERE id = account)) AS name";

impl Player {
    pub fn candidate(&self, now: i64) -> Candidate {
        let Player { number, account, score, whites_ahead, color, opponent, .. } = *self;
        Candidate { number, account, score, whites_ahead, color, opponent, waited: now - self.waiting_since }
    }

    pub fn seat(&self) -> Seat {
        let holder = self.account.map_or_else(|| Holder::Code(self.holder.clone()), Holder::Account);
        let rating = self.rating.as_deref().and_then(|rating| serde_json::from_str(rating).ok());
        Seat { rating, ..Seat::new(holder, Some(self.name.clone())) }
    }

    pub fn side(&self) -> Side {
        if self.color > 0 { Side::White } else { Side::Black }
    }
}

/// Those that exist, in any order.
pub async fn find(database: &Database, connection: &mut AnyConnection, ids: &[Id<'_>]) -> sqlx::Result<Vec<Player>> {
    let select = format!(
        "SELECT {COLUMNS} FROM {} CROSS JOIN arena_players WHERE arena = value ->> 0 AND holder = value ->> 1",
        database.given()
    );
    sqlx::query_as(AssertSqlSafe(select)).bind(rows(ids)).fetch_all(connection).await
}

/// Those who wait for a game in these arenas, at any process.
pub async fn waiting(
    database: &Database,
    connection: &mut AnyConnection,
    arenas: &[&str],
    now: i64,
) -> sqlx::Result<Vec<Player>> {
    let select = format!(
        "SELECT {COLUMNS} FROM {} CROSS JOIN arena_players
         WHERE arena = value ->> 0 AND game IS NULL AND paused = 0 AND waiting_until >= $2 ORDER BY arena, number",
        database.given()
    );
    let select = sqlx::query_as(AssertSqlSafe(select)).bind(rows(arenas.iter().map(|id| [id])));
    select.bind(now).fetch_all(connection).await
}

/// Each of these comes with its rating, and with whether it still waits.
pub async fn note_waiting(
    database: &Database,
    connection: &mut AnyConnection,
    players: Vec<(Id<'_>, Option<&str>, bool)>,
    now: i64,
) -> sqlx::Result<()> {
    let update = format!(
        "UPDATE arena_players SET rating = value ->> 2, waiting_until = CAST(value ->> 3 AS BIGINT),
         waiting_since = CASE WHEN waiting_until < $2 THEN $2 ELSE waiting_since END
         FROM {} WHERE arena = value ->> 0 AND holder = value ->> 1 AND game IS NULL",
        database.given()
    );
    let until = |waits| if waits { now + LEASE } else { now - SURELY_PAST };
    let players =
        rows(players.into_iter().map(|((arena, holder), rating, waits)| (arena, holder, rating, until(waits))));
    sqlx::query(AssertSqlSafe(update)).bind(players).bind(now).execute(connection).await.map(drop)
}

/// Each pair is a game's id, its White and its Black.
pub async fn note_pairs(
    database: &Database,
    connection: &mut AnyConnection,
    pairs: &[(String, [&Player; 2])],
) -> sqlx::Result<()> {
    let update = format!(
        "UPDATE arena_players SET game = value ->> 2, color = CAST(value ->> 3 AS BIGINT),
         opponent = CAST(value ->> 4 AS BIGINT) FROM {} WHERE arena = value ->> 0 AND holder = value ->> 1",
        database.given()
    );
    let players = rows(pairs.iter().flat_map(|(game, [white, black])| {
        [(white, 1, black), (black, -1, white)]
            .map(|(one, color, other)| (&one.arena, &one.holder, game, color, other.number))
    }));
    sqlx::query(AssertSqlSafe(update)).bind(players).execute(connection).await.map(drop)
}

/// Frees the players of an arena's game that is over, and scores it if it ended in time. Whoever did not make a first
/// move is paused.
pub async fn note_ending(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    let Some(arena) = game.arena() else { return Ok(()) };
    let now = clock::milliseconds();
    let ends_at = sqlx::query_scalar::<_, i64>("SELECT ends_at FROM arenas WHERE id = $1").bind(arena);
    let is_in_time = ends_at.fetch_optional(&mut *connection).await?.is_some_and(|ends_at| now < ends_at);
    let outcome = game.outcome.filter(|_| is_in_time);
    for side in Side::BOTH {
        let points = outcome.map_or(0, |outcome| outcome.winner.map_or(1, |winner| 2 * i64::from(winner == side)));
        let is_no_show = game.pairing.left.is_some_and(|left| left.by == side);
        sqlx::query(
            "UPDATE arena_players SET game = NULL, waiting_until = $4, score = score + $5, wins = wins + $5 / 2,
             games = games + $6, whites_ahead = whites_ahead + $6 * color, paused = COALESCE($7, paused)
             WHERE arena = $1 AND holder = $2 AND game = $3",
        )
        .bind(arena)
        .bind(game.seats[side].as_ref().and_then(|seat| seat.holder.column()))
        .bind(&game.id)
        .bind(now - SURELY_PAST)
        .bind(points)
        .bind(i64::from(outcome.is_some()))
        .bind(is_no_show.then_some(Pause::NoShow as i64))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
