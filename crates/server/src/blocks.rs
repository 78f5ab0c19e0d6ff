//! An account can block another. Then neither is paired with the other or can join the other's games.

use std::collections::HashSet;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::name::Name;
use crate::accounts::{Account, store};
use crate::cause::Cause;
use crate::database::rows;
use crate::problem::{Error, Result};
use crate::requests::Segment;
use crate::{Database, Shared};

const MOST_BLOCKED: i64 = 1000;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(show_blocks)).routes(routes!(block, unblock))
}

/// Whether either account has blocked the other.
pub async fn between(executor: impl AnyExecutor<'_>, one: i64, other: i64) -> sqlx::Result<bool> {
    let select = sqlx::query_scalar(
        "SELECT COUNT(*) FROM blocks WHERE (account = $1 AND blocked = $2) OR (account = $2 AND blocked = $1)",
    );
    select.bind(one).bind(other).fetch_one(executor).await.map(|count: i64| count > 0)
}

#[derive(Default)]
pub struct Blocks(HashSet<(i64, i64)>);

impl Blocks {
    /// Whether either account has blocked the other.
    pub fn separate(&self, one: i64, other: i64) -> bool {
        self.0.contains(&(one, other)) || self.0.contains(&(other, one))
    }
}

/// The blocks that these accounts have made.
pub async fn among(database: &Database, connection: &mut AnyConnection, accounts: &[i64]) -> sqlx::Result<Blocks> {
    let select = format!(
        "SELECT account, blocked FROM {} JOIN blocks ON account = CAST(value ->> 0 AS BIGINT)",
        database.given()
    );
    let select = sqlx::query_as(AssertSqlSafe(select)).bind(rows(accounts.iter().map(|id| [id])));
    Ok(Blocks(select.fetch_all(connection).await?.into_iter().collect()))
}

pub async fn names_blocked_by(database: &Database, account: i64) -> sqlx::Result<Vec<String>> {
    let select = sqlx::query_scalar(
        "SELECT name FROM blocks JOIN accounts ON id = blocked WHERE account = $1 ORDER BY name_key",
    );
    select.bind(account).fetch_all(&database.pool).await
}

#[derive(Serialize, ToSchema)]
pub struct Blocked {
    names: Vec<String>,
}

/// The players that the account has blocked.
#[utoipa::path(get, path = "/api/v1/account/blocks", security(("cookie" = [])),
    responses((status = 200, description = "Their names", body = Blocked)))]
async fn show_blocks(State(server): State<Shared>, account: Account) -> Result<Json<Blocked>> {
    Ok(Json(Blocked { names: names_blocked_by(&server.database, account.id).await? }))
}

async fn id_of(database: &Database, name: &str) -> Result<i64> {
    Ok(store::find(database, &Name::tidy(name)).await?.ok_or(Error::NotFound("player"))?.id)
}

/// Block a player, who is not told.
#[utoipa::path(put, path = "/api/v1/account/blocks/{name}", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = 200, description = "All who are now blocked", body = Blocked)))]
async fn block(State(server): State<Shared>, account: Account, Segment(name): Segment) -> Result<Json<Blocked>> {
    let other = id_of(&server.database, &name).await?;
    if other == account.id {
        return Err(Error::Invalid(Cause::BadRequest, "an account cannot block itself".into()));
    }
    let mut transaction = server.database.write().await?;
    store::lock(&mut transaction, account.id).await?;
    let insert = sqlx::query("INSERT INTO blocks (account, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(account.id).bind(other).execute(&mut *transaction).await?;
    let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM blocks WHERE account = $1").bind(account.id);
    if count.fetch_one(&mut *transaction).await? > MOST_BLOCKED {
        return Err(Error::NotAllowed(Cause::TooManyBlocks, "an account blocks at most 1,000 others"));
    }
    transaction.commit().await?;
    show_blocks(State(server), account).await
}

/// Unblock a player.
#[utoipa::path(delete, path = "/api/v1/account/blocks/{name}", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = 200, description = "All who are still blocked", body = Blocked)))]
async fn unblock(State(server): State<Shared>, account: Account, Segment(name): Segment) -> Result<Json<Blocked>> {
    let other = id_of(&server.database, &name).await?;
    let delete = sqlx::query("DELETE FROM blocks WHERE account = $1 AND blocked = $2");
    delete.bind(account.id).bind(other).execute(&server.database.pool).await?;
    show_blocks(State(server), account).await
}
