//! What each ended game was to the accounts that played it. It is kept with their seats, so that a player's page need
//! not read all of their games.

use mekong_rules::Family;
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::codes::Holder;
use super::game::{LiveGame, Status};
use super::side::Side;
use super::{ratings, store};
use crate::Database;
use crate::problem::Result;
use crate::schemas::Variant;

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum OwnResult {
    Won,
    Drawn,
    Lost,
}

impl OwnResult {
    fn of(game: &LiveGame, side: Side) -> Option<OwnResult> {
        let winner = game.outcome.filter(|_| game.status == Status::Ended)?.winner;
        Some(winner.map_or(OwnResult::Drawn, |winner| if winner == side { OwnResult::Won } else { OwnResult::Lost }))
    }

    /// As in `live_seats`.
    fn column(self) -> &'static str {
        ["won", "drawn", "lost"][self as usize]
    }
}

/// Notes a game that is over, and has been rated. `ended_at` is in Unix milliseconds.
pub async fn note(connection: &mut AnyConnection, game: &LiveGame, ended_at: i64) -> sqlx::Result<()> {
    let is_public = game.is_public() || (game.rated && game.event.is_none());
    for side in Side::BOTH {
        let seat = game.seats[side].as_ref().filter(|seat| seat.holder.account().is_some());
        let Some((seat, result)) = seat.zip(OwnResult::of(game, side)) else { continue };
        sqlx::query(
            "UPDATE live_seats SET result = $1, ended_at = $2, is_public = $3, family = $4, rating_change = $5
             WHERE game = $6 AND holder = $7",
        )
        .bind(result.column())
        .bind(ended_at)
        .bind(i64::from(is_public))
        .bind(game.variant.0.family().id())
        .bind(seat.rating.and_then(|rating| rating.change))
        .bind(&game.id)
        .bind(seat.holder.column())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

/// Notes the games that ended under release 0.1, which kept no time of ending but that of the last move, in play time.
pub async fn note_older_results(database: &Database) -> Result<()> {
    loop {
        let select = sqlx::query_scalar("SELECT DISTINCT game FROM live_seats WHERE result = 'unread' LIMIT 200");
        let ids: Vec<String> = select.fetch_all(&database.pool).await?;
        if ids.is_empty() {
            return Ok(());
        }
        let games = store::load_many(database, &ids).await?;
        let mut transaction = database.write().await?;
        // Processes that start together take turns.
        database.lock_names(&mut transaction).await?;
        for game in &games {
            note(&mut transaction, game, game.turn_began.max(game.created_at)).await?;
        }
        for id in &ids {
            let update = sqlx::query("UPDATE live_seats SET result = NULL WHERE game = $1 AND result = 'unread'");
            update.bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
    }
}

/// Of all the account's ended live games.
#[derive(Serialize, ToSchema)]
pub struct ResultCounts {
    won: i64,
    drawn: i64,
    lost: i64,
}

pub async fn count_results(connection: &mut AnyConnection, account: i64) -> sqlx::Result<ResultCounts> {
    let select = sqlx::query_as(
        "SELECT result, COUNT(*) FROM live_seats WHERE holder = $1 AND result IS NOT NULL GROUP BY result",
    );
    let counts: Vec<(String, i64)> = select.bind(Holder::Account(account).column()).fetch_all(connection).await?;
    let count = |result: OwnResult| counts.iter().find(|row| row.0 == result.column()).map_or(0, |row| row.1);
    Ok(ResultCounts { won: count(OwnResult::Won), drawn: count(OwnResult::Drawn), lost: count(OwnResult::Lost) })
}

#[derive(Serialize, ToSchema)]
pub struct RatingPoint {
    /// In Unix seconds.
    at: i64,
    rating: i64,
}

#[derive(Serialize, ToSchema)]
pub struct RatingGraph {
    #[schema(schema_with = crate::schemas::family)]
    family: &'static str,
    rating: i64,
    provisional: bool,
    games: i64,
    /// The rating after each of the last 100 games, the earliest first.
    history: Vec<RatingPoint>,
}

pub async fn rating_graphs(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Vec<RatingGraph>> {
    let mut graphs = Vec::new();
    for family in Family::ALL {
        let Some((rating, provisional, games)) = ratings::summary(connection, account, family).await? else { continue };
        let select = sqlx::query_as(
            "SELECT ended_at, rating_change FROM live_seats
             WHERE holder = $1 AND family = $2 AND rating_change IS NOT NULL ORDER BY ended_at DESC, game LIMIT 100",
        );
        let changes: Vec<(i64, i64)> =
            select.bind(Holder::Account(account).column()).bind(family.id()).fetch_all(&mut *connection).await?;
        // Backwards from today's, since the rating that a player sat down with misses games that overlapped.
        let (mut history, mut after) = (Vec::new(), rating);
        for (ended_at, change) in changes {
            history.push(RatingPoint { at: ended_at / 1000, rating: after });
            after -= change;
        }
        history.reverse();
        graphs.push(RatingGraph { family: family.id(), rating, provisional, games, history });
    }
    Ok(graphs)
}

#[derive(Serialize, ToSchema)]
pub struct RecentGame {
    id: String,
    variant: Variant,
    color: Side,
    /// Null for a guest, and for an account that is deleted or banned.
    #[schema(required)]
    opponent: Option<String>,
    result: OwnResult,
    rated: bool,
    /// When it ended, in Unix seconds.
    at: i64,
}

pub async fn recent_games(connection: &mut AnyConnection, account: i64) -> Result<Vec<RecentGame>> {
    let (holder, mut recent) = (Holder::Account(account), Vec::new());
    let select = sqlx::query_as(
        "SELECT state, ended_at FROM live_games JOIN
         (SELECT game, ended_at FROM live_seats WHERE holder = $1 AND is_public = 1 ORDER BY ended_at DESC, game LIMIT 10)
         AS latest ON id = game ORDER BY ended_at DESC, game",
    );
    let rows: Vec<(String, i64)> = select.bind(holder.column()).fetch_all(&mut *connection).await?;
    for (state, ended_at) in rows {
        let game = store::read(&state)?;
        let Some(color) = game.side_of(&holder) else { continue };
        let Some(result) = OwnResult::of(&game, color) else { continue };
        let other = game.seats[!color].as_ref().and_then(|seat| seat.holder.account());
        let name = sqlx::query_scalar("SELECT name FROM accounts WHERE id = $1 AND banned = 0").bind(other);
        let opponent = name.fetch_optional(&mut *connection).await?;
        let LiveGame { id, variant, rated, .. } = game;
        recent.push(RecentGame { id, variant, color, opponent, result, rated, at: ended_at / 1000 });
    }
    Ok(recent)
}
