//! The leaderboard. A page costs an index range and a sum over scores, however many players there are.

mod keys;
mod standings;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use keys::Games;
use keys::Sort;
pub use standings::{add, points_by_week, remove, total};

use crate::accounts::Visitor;
use crate::database::from_row;
use crate::problem::{Error, Result};
use crate::requests::Filters;
use crate::{Shared, clock};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(show_leaderboard))
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Period {
    #[default]
    All,
    /// Since Monday began at UTC+7.
    Week,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct Wanted {
    #[param(inline)]
    game: Games,
    #[param(inline)]
    period: Period,
    #[param(inline)]
    sort: Sort,
    /// The entries on a page; 20 unless given.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u8>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Entry {
    /// One more than the number of players who are ahead, so ties share a rank.
    rank: i64,
    name: String,
    points: i64,
    /// The highest level beaten; null if all the wins are from older engines.
    best: Option<&'static str>,
    /// The fewest moves in which that level was beaten.
    best_moves: Option<i64>,
    /// That game's seed.
    best_game: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Page {
    entries: Vec<Entry>,
    /// The cursor of the next page, if there is one.
    next: Option<String>,
    /// The entry of the account that is signed in, if it is on this board.
    me: Option<Entry>,
}

struct Row {
    account: i64,
    name: String,
    score: i64,
    points: i64,
    best: i64,
    best_seed: i64,
}

from_row!(Row: account, name, score, points, best, best_seed);

/// One board in one order.
struct Ranking {
    board: i64,
    sort: Sort,
}

impl Ranking {
    fn select(&self, rest: &str) -> String {
        let score = self.sort.column();
        format!(
            "SELECT account, name, {score} AS score, points, best, best_seed
             FROM standings JOIN accounts ON accounts.id = standings.account WHERE board = $1 AND {score} > 0 AND {rest}"
        )
    }

    async fn rows_after(
        &self,
        connection: &mut AnyConnection,
        (score, account): (i64, i64),
        limit: i64,
    ) -> Result<Vec<Row>> {
        let by = self.sort.column();
        let sql = self.select(&format!("({by}, account) < ($2, $3) ORDER BY {by} DESC, account DESC LIMIT $4"));
        Ok(sqlx::query_as(&sql).bind(self.board).bind(score).bind(account).bind(limit).fetch_all(connection).await?)
    }

    async fn entry_of(&self, connection: &mut AnyConnection, account: i64) -> Result<Option<Entry>> {
        let rows = sqlx::query_as(&self.select("account = $2"))
            .bind(self.board)
            .bind(account)
            .fetch_all(&mut *connection)
            .await?;
        Ok(self.rank(connection, rows).await?.pop())
    }

    /// `rows` are in order.
    async fn rank(&self, connection: &mut AnyConnection, rows: Vec<Row>) -> Result<Vec<Entry>> {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(Vec::new()) };
        // The players at each of these scores, and all those above them as if at one more.
        let select = sqlx::query_as(
            "SELECT score, players FROM tallies WHERE board = $1 AND sort = $2 AND score > $3 AND score <= $4
             UNION ALL SELECT $4 + 1, CAST(COALESCE(SUM(players), 0) AS BIGINT)
             FROM tallies WHERE board = $1 AND sort = $2 AND score > $4",
        );
        let select = select.bind(self.board).bind(self.sort as i64).bind(last.score).bind(first.score);
        let tallies: Vec<(i64, i64)> = select.fetch_all(connection).await?;

        let entry = |row: Row| {
            let ahead: i64 = tallies.iter().filter(|&&(score, _)| score > row.score).map(|(_, players)| players).sum();
            let (best, best_moves) = keys::level_and_moves(row.best).map(|(level, moves)| (level.id(), moves)).unzip();
            Entry {
                rank: ahead + 1,
                name: row.name,
                points: row.points,
                best,
                best_moves,
                best_game: best.map(|_| row.best_seed),
            }
        };
        Ok(rows.into_iter().map(entry).collect())
    }
}

fn bad_request(why: &str) -> Error {
    Error::BadRequest(StatusCode::BAD_REQUEST, why.to_owned())
}

fn read_cursor(cursor: &str) -> Result<(i64, i64)> {
    let numbers = cursor.split_once('.').and_then(|(score, account)| score.parse().ok().zip(account.parse().ok()));
    numbers.ok_or_else(|| bad_request("the cursor is not the `next` of an earlier page"))
}

/// A page of the leaderboard, with one's own rank.
#[utoipa::path(get, path = "/api/v1/leaderboard", params(Wanted), security((), ("cookie" = [])),
    responses((status = 200, description = "The page", body = Page)))]
async fn show_leaderboard(
    State(server): State<Shared>,
    Visitor(me): Visitor,
    Filters(wanted): Filters<Wanted>,
) -> Result<Json<Page>> {
    let limit = Some(wanted.limit.unwrap_or(20)).filter(|limit| (1..=100).contains(limit));
    let limit = limit.ok_or_else(|| bad_request("the limit is from 1 to 100"))?;
    let after = wanted.cursor.as_deref().map_or(Ok((i64::MAX, 0)), read_cursor)?;
    let week = match wanted.period {
        Period::All => keys::ALL_TIME,
        Period::Week => clock::week_of(clock::now()),
    };
    let ranking = Ranking { board: keys::board(wanted.game, week), sort: wanted.sort };

    let mut connection = server.database.read().await?;
    let mut rows = ranking.rows_after(&mut connection, after, i64::from(limit) + 1).await?;
    let has_more = rows.len() > limit.into();
    rows.truncate(limit.into());
    let next = rows.last().filter(|_| has_more).map(|last| format!("{}.{}", last.score, last.account));
    let me = match me {
        Some(account) => ranking.entry_of(&mut connection, account.id).await?,
        None => None,
    };
    let entries = ranking.rank(&mut connection, rows).await?;
    connection.commit().await?;
    Ok(Json(Page { entries, next, me }))
}
