//! `/healthz`: whether the server can store anything just now.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::extract::State;
use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::problem::{Error, Result};
use crate::{Database, Shared, clock};

const ANSWER_WITHIN: Duration = Duration::from_millis(800);
/// Anyone may ask, so a check that passed is reused for this long.
const REUSED_FOR: Duration = Duration::from_millis(200);
/// How long a check that has outlasted its answer may go on.
const CHECK_TIMEOUT: Duration = Duration::from_secs(10);
/// More than a win's transaction writes. A nearly full disk still takes small writes.
const BYTES_AFTER_FAILURE: usize = 256 * 1024;

#[derive(Default)]
pub struct Health {
    /// Locked during a check, so that checks cannot use up the database's connections.
    passed_at: Arc<Mutex<Option<Instant>>>,
    has_failed: AtomicBool,
}

impl Health {
    /// Makes the next check a thorough one.
    pub fn note_failure(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}

async fn try_writing(database: &Database, bytes: usize) -> Result<()> {
    let mut connection = timeout(ANSWER_WITHIN, database.pool.acquire()).await.map_err(|_| Error::Unavailable)??;
    // SQLite skips a page that would not change, so the text differs each time.
    let time = clock::milliseconds().to_string();
    let update = sqlx::query("UPDATE health_check SET filler = $1").bind(time.repeat(1 + bytes / time.len()));
    timeout(CHECK_TIMEOUT, update.execute(&mut *connection)).await.map_err(|_| Error::Unavailable)??;
    Ok(())
}

async fn check_database(server: Shared) -> Result<()> {
    let mut passed_at = server.health.passed_at.clone().lock_owned().await;
    let has_failed = server.health.has_failed.swap(false, Ordering::Relaxed);
    if !has_failed && passed_at.is_some_and(|at| at.elapsed() < REUSED_FOR) {
        return Ok(());
    }
    // A task of its own keeps the lock until the write ends, even if the answer could not wait.
    let check = tokio::spawn(async move {
        let result = try_writing(&server.database, if has_failed { BYTES_AFTER_FAILURE } else { 0 }).await;
        *passed_at = result.is_ok().then(Instant::now);
        result.inspect_err(|_| server.health.note_failure())
    });
    check.await.map_err(anyhow::Error::from)?
}

/// Whether the database takes a write, and live moves can be stored. It answers within a second.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "They can", body = String)))]
pub async fn health(State(server): State<Shared>) -> Result<&'static str> {
    let check = async {
        check_database(server.clone()).await?;
        server.live.require_health().await
    };
    timeout(ANSWER_WITHIN, check).await.unwrap_or(Err(Error::Unavailable))?;
    Ok("ok")
}
