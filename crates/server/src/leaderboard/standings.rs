//! Keeps each account's totals, and the count of players by score, in step with the wins. The caller holds the
//! account's lock.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::keys::{self, ALL_TIME, BOARDS_A_WEEK, Games, Sort};
use crate::database::from_row;
use crate::schemas::LevelId;
use crate::wins::Win;
use crate::{Database, clock};

#[derive(Clone, Copy, Default)]
struct Standing {
    board: i64,
    points: i64,
    best: i64,
    best_seed: i64,
}

from_row!(Standing: board, points, best, best_seed);

/// Changes to the number of players, by board, sort and score. All transactions apply them in this order, so none can
/// deadlock with another.
#[derive(Default)]
struct Tallies(BTreeMap<(i64, i64, i64), i64>);

impl Tallies {
    fn count(&mut self, standing: Standing, players: i64) {
        for (sort, score) in [(Sort::Points, standing.points), (Sort::Best, standing.best)] {
            if score > 0 {
                *self.0.entry((standing.board, sort as i64, score)).or_default() += players;
            }
        }
    }

    async fn apply(self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        for ((board, sort, score), change) in self.0.into_iter().filter(|&(_, change)| change != 0) {
            let upsert = sqlx::query(
                "INSERT INTO tallies (board, sort, score, players) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (board, sort, score) DO UPDATE SET players = tallies.players + excluded.players",
            );
            upsert.bind(board).bind(sort).bind(score).bind(change).execute(&mut *connection).await?;
            if change < 0 {
                let delete =
                    sqlx::query("DELETE FROM tallies WHERE board = $1 AND sort = $2 AND score = $3 AND players = 0");
                delete.bind(board).bind(sort).bind(score).execute(&mut *connection).await?;
            }
        }
        Ok(())
    }
}

async fn read(connection: &mut AnyConnection, account: i64, board: i64) -> sqlx::Result<Standing> {
    let select = sqlx::query_as("SELECT * FROM standings WHERE account = $1 AND board = $2").bind(account).bind(board);
    Ok(select.fetch_optional(connection).await?.unwrap_or(Standing { board, ..Standing::default() }))
}

pub async fn add(connection: &mut AnyConnection, account: i64, wins: &[Win]) -> sqlx::Result<()> {
    let mut by_board: BTreeMap<i64, Vec<&Win>> = BTreeMap::new();
    for win in wins {
        for games in [Games::All, Games::of(win.variant.0.family())] {
            for week in [ALL_TIME, clock::week_of(win.created_at)] {
                by_board.entry(keys::board(games, week)).or_default().push(win);
            }
        }
    }

    let mut tallies = Tallies::default();
    for (board, wins) in by_board {
        let mut standing = read(connection, account, board).await?;
        tallies.count(standing, -1);
        for win in wins {
            standing.points += win.points;
            let best = win.level.parse().map_or(0, |level| keys::best(level, win.moves));
            if win.replayed != 0 && best > standing.best {
                (standing.best, standing.best_seed) = (best, win.seed);
            }
        }
        tallies.count(standing, 1);
        let upsert = sqlx::query(
            "INSERT INTO standings (account, board, points, best, best_seed) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (account, board)
             DO UPDATE SET points = excluded.points, best = excluded.best, best_seed = excluded.best_seed",
        );
        let Standing { points, best, best_seed, .. } = standing;
        upsert.bind(account).bind(board).bind(points).bind(best).bind(best_seed).execute(&mut *connection).await?;
    }
    tallies.apply(connection).await
}

/// Takes the account off every board.
pub async fn remove(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    let delete = sqlx::query_as("DELETE FROM standings WHERE account = $1 RETURNING board, points, best, best_seed");
    let mut tallies = Tallies::default();
    for standing in delete.bind(account).fetch_all(&mut *connection).await? {
        tallies.count(standing, -1);
    }
    tallies.apply(connection).await
}

pub async fn total(database: &Database, account: i64) -> sqlx::Result<i64> {
    Ok(read(&mut *database.pool.acquire().await?, account, keys::board(Games::All, ALL_TIME)).await?.points)
}

/// The win at the highest level, in the fewest moves.
#[derive(Serialize, ToSchema)]
pub struct BestWin {
    #[schema(value_type = LevelId)]
    level: &'static str,
    moves: i64,
    seed: i64,
}

pub async fn points_and_best(connection: &mut AnyConnection, account: i64) -> sqlx::Result<(i64, Option<BestWin>)> {
    let Standing { points, best, best_seed, .. } = read(connection, account, keys::board(Games::All, ALL_TIME)).await?;
    Ok((
        points,
        keys::level_and_moves(best).map(|(level, moves)| BestWin { level: level.id(), moves, seed: best_seed }),
    ))
}

/// The start of each week in which the account earned points, and those points.
pub async fn points_by_week(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Vec<(i64, i64)>> {
    let select =
        sqlx::query_as("SELECT * FROM standings WHERE account = $1 AND board > 0 AND board % $2 = 0 ORDER BY board");
    let weeks: Vec<Standing> = select.bind(account).bind(BOARDS_A_WEEK).fetch_all(connection).await?;
    Ok(weeks.iter().map(|week| (clock::start_of_week(week.board / BOARDS_A_WEEK), week.points)).collect())
}
