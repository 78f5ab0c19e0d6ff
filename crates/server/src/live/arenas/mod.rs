//! Arenas: for a set time, players are paired again as soon as they are free.
//!
//! A free player keeps a request open (`routes`). A `round` stores who is waiting, chooses pairs (`matching`) and opens
//! their games. A game's result is scored in the transaction that ends it (`players`).

mod matching;
mod players;
mod round;
mod routes;
mod standings;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use players::note_ending;
pub use round::Arenas;
pub use standings::{ArenaView, of_account};

use super::game::TimeControl;
use crate::database::from_row;
use crate::problem::{Error, Result};
use crate::schemas::Variant;
use crate::{Database, Shared, clock};

const KEPT_FOR: i64 = 30 * clock::DAY * 1000;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(routes::open_arena))
        .routes(routes!(standings::show_arena))
        .routes(routes!(routes::join_arena, routes::leave_arena))
        .routes(routes!(routes::await_arena_game))
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = ArenaTerms)]
struct Terms {
    variant: Variant,
    clock: TimeControl,
    rated: bool,
}

struct Arena {
    id: String,
    host: Option<i64>,
    terms: String,
    created_at: i64,
    ends_at: i64,
}

from_row!(Arena: id, host, terms, created_at, ends_at);

impl Arena {
    async fn find(database: &Database, id: &str) -> sqlx::Result<Option<Arena>> {
        sqlx::query_as("SELECT * FROM arenas WHERE id = $1").bind(id).fetch_optional(&database.pool).await
    }

    async fn load(database: &Database, id: &str) -> Result<Arena> {
        Arena::find(database, &super::codes::read_id(id, "arena")?).await?.ok_or(Error::NotFound("arena"))
    }

    fn terms(&self) -> Result<Terms> {
        Ok(serde_json::from_str(&self.terms).context("a stored arena is damaged")?)
    }

    fn is_over(&self) -> bool {
        self.ends_at <= clock::milliseconds()
    }
}

pub async fn exists(database: &Database, id: &str) -> sqlx::Result<bool> {
    Ok(Arena::find(database, id).await?.is_some())
}

pub async fn delete_old(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM arenas WHERE ends_at < $1");
    delete.bind(clock::milliseconds() - KEPT_FOR).execute(&database.pool).await.map(drop)
}
