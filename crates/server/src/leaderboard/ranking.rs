//! Reads a board. A page costs an index range and a sum over scores, however many players there are.

use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use super::keys::{self, Sort};
use crate::database::from_row;
use crate::problem::Result;
use crate::schemas::LevelId;

#[derive(Serialize, ToSchema)]
pub struct Entry {
    /// One more than the number of players who are ahead, so ties share a rank.
    rank: i64,
    name: String,
    points: i64,
    /// The highest level beaten; null if all the wins are from older engines.
    #[schema(required, value_type = Option<LevelId>)]
    best: Option<&'static str>,
    /// The fewest moves in which that level was beaten.
    #[schema(required)]
    best_moves: Option<i64>,
    /// That game's seed.
    #[schema(required)]
    best_game: Option<i64>,
}

pub struct Row {
    pub account: i64,
    name: String,
    pub score: i64,
    points: i64,
    best: i64,
    best_seed: i64,
}

from_row!(Row: account, name, score, points, best, best_seed);

/// One board in one order.
pub struct Ranking {
    pub board: i64,
    pub sort: Sort,
}

impl Ranking {
    fn select(&self, rest: &str) -> AssertSqlSafe<String> {
        let score = self.sort.column();
        AssertSqlSafe(format!(
            "SELECT account, name, {score} AS score, points, best, best_seed
             FROM standings JOIN accounts ON accounts.id = standings.account WHERE board = $1 AND {score} > 0 AND {rest}"
        ))
    }

    pub async fn rows_after(
        &self,
        connection: &mut AnyConnection,
        (score, account): (i64, i64),
        limit: i64,
    ) -> Result<Vec<Row>> {
        let by = self.sort.column();
        let sql = self.select(&format!("({by}, account) < ($2, $3) ORDER BY {by} DESC, account DESC LIMIT $4"));
        Ok(sqlx::query_as(sql).bind(self.board).bind(score).bind(account).bind(limit).fetch_all(connection).await?)
    }

    pub async fn entry_of(&self, connection: &mut AnyConnection, account: i64) -> Result<Option<Entry>> {
        let rows = sqlx::query_as(self.select("account = $2"))
            .bind(self.board)
            .bind(account)
            .fetch_all(&mut *connection)
            .await?;
        Ok(self.rank(connection, rows).await?.pop())
    }

    /// `rows` are in order.
    pub async fn rank(&self, connection: &mut AnyConnection, rows: Vec<Row>) -> Result<Vec<Entry>> {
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
