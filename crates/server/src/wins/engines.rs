//! Which engine versions this server has run. A win from a recent one is not lost to an upgrade.

use mekong_engine::ENGINE_VERSION;

use crate::problem::{Error, Result};
use crate::{Database, clock};

const GRACE: i64 = 90 * clock::DAY;

pub async fn note_engine(database: &Database) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO engines (version, last_run_at) VALUES ($1, $2)
         ON CONFLICT (version) DO UPDATE SET last_run_at = excluded.last_run_at",
    );
    upsert.bind(i64::from(ENGINE_VERSION)).bind(clock::now()).execute(&database.pool).await.map(drop)
}

pub async fn require_recent(database: &Database, version: u32) -> Result<()> {
    let select = sqlx::query("SELECT version FROM engines WHERE version = $1 AND last_run_at >= $2");
    let run = select.bind(i64::from(version)).bind(clock::now() - GRACE).fetch_optional(&database.pool).await?;
    run.map(drop).ok_or(Error::OldEngine)
}
