//! The leaderboard.

mod keys;
mod ranking;
mod standings;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use keys::{Games, Sort};
use ranking::{Entry, Ranking};
pub use standings::{BestWin, add, points_and_best, points_by_week, remove, total};

use crate::accounts::Visitor;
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
struct Page {
    entries: Vec<Entry>,
    /// The cursor of the next page, if there is one.
    #[schema(required)]
    next: Option<String>,
    /// The entry of the account that is signed in, if it is on this board.
    #[schema(required)]
    me: Option<Entry>,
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
