//! An account's own wins, for a device that lacks them or wants to know which the server lacks.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use mekong_engine::Level;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::{IntoParams, ToSchema};

use super::store::as_words;
use crate::Shared;
use crate::accounts::Account;
use crate::database::from_row;
use crate::live::Side;
use crate::problem::Result;
use crate::requests::Filters;
use crate::schemas::{LevelId, Variant};

const PAGE: usize = 500;

#[derive(Serialize, ToSchema)]
pub struct RecordedWin {
    seed: i64,
    variant: Variant,
    #[schema(value_type = LevelId)]
    level: String,
    engine: i64,
    /// The player's side.
    #[schema(value_type = Side)]
    color: String,
    #[serde(serialize_with = "as_words")]
    #[schema(value_type = Vec<String>)]
    actions: String,
    /// In Unix seconds.
    recorded_at: i64,
}

from_row!(RecordedWin: seed, variant, level, engine, color, actions, recorded_at);

#[derive(Serialize, ToSchema)]
pub struct RecordedWins {
    wins: Vec<RecordedWin>,
    more: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// The last seed of the page before.
    after: Option<i64>,
}

/// The account's recorded wins, in order of seed.
#[utoipa::path(get, path = "/api/v1/account/wins", params(Wanted), security(("cookie" = [])),
    responses((status = 200, description = "Up to 500", body = RecordedWins)))]
pub async fn show_own_wins(
    State(server): State<Shared>,
    account: Account,
    Filters(wanted): Filters<Wanted>,
) -> Result<Json<RecordedWins>> {
    let select = sqlx::query_as(
        "SELECT seed, variant, level, engine, color, actions, created_at AS recorded_at FROM wins
         WHERE account = $1 AND seed > $2 ORDER BY seed LIMIT $3",
    );
    let select = select.bind(account.id).bind(wanted.after.unwrap_or(-1)).bind(PAGE as i64 + 1);
    let mut wins = select.fetch_all(&server.database.pool).await?;
    let more = wins.len() > PAGE;
    wins.truncate(PAGE);
    Ok(Json(RecordedWins { wins, more }))
}

/// Every level is there, if only with 0.
pub async fn count_by_level(connection: &mut AnyConnection, account: i64) -> sqlx::Result<BTreeMap<String, i64>> {
    let mut wins: BTreeMap<String, i64> = Level::ALL.iter().map(|level| (level.id().to_owned(), 0)).collect();
    let select =
        sqlx::query_as::<_, (String, i64)>("SELECT level, COUNT(*) FROM wins WHERE account = $1 GROUP BY level");
    wins.extend(select.bind(account).fetch_all(connection).await?);
    Ok(wins)
}

pub async fn count(connection: &mut AnyConnection, account: i64) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COUNT(*) FROM wins WHERE account = $1").bind(account).fetch_one(connection).await
}
