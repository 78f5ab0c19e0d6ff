//! SQLite or PostgreSQL. Every query elsewhere is the same for both; what differs is here.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyPool, Executor, Transaction};

/// `synchronous = FULL` puts a win on the disk before it is acknowledged.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 20000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";

pub struct Database {
    pub(crate) pool: AnyPool,
    is_sqlite: bool,
}

impl Database {
    /// Opens and migrates a PostgreSQL URL, or a SQLite file given by its path or a `sqlite:` URL.
    pub async fn open(location: &str, may_create: bool) -> Result<Database> {
        sqlx::any::install_default_drivers();
        let is_sqlite = !location.starts_with("postgres://") && !location.starts_with("postgresql://");
        // A PostgreSQL URL may hold a password, so it is never repeated.
        let (url, shown) =
            if is_sqlite { sqlite_url(location, may_create)? } else { (location.to_owned(), "PostgreSQL") };

        let options = AnyPoolOptions::new().max_connections(8).acquire_timeout(Duration::from_secs(10));
        let options = options.after_connect(move |connection, _| {
            Box::pin(
                async move { if is_sqlite { connection.execute(SQLITE_SETTINGS).await.map(drop) } else { Ok(()) } },
            )
        });
        let pool = options.connect(&url).await.map_err(|error| match error {
            sqlx::Error::PoolTimedOut => anyhow!("cannot open the database ({shown}): it does not answer"),
            other => anyhow!("cannot open the database ({shown}): {other}"),
        })?;
        match sqlx::migrate!().run(&pool).await {
            Ok(()) => Ok(Database { pool, is_sqlite }),
            Err(MigrateError::VersionMissing(version)) => {
                bail!(
                    "the database ({shown}) is from a newer Mekong, with migration {version}. It is unchanged: upgrade Mekong"
                )
            }
            Err(error) => bail!("cannot migrate the database ({shown}): {error}"),
        }
    }

    /// A transaction that will write. SQLite must be told at the start, or it fails instead of waiting its turn.
    pub(crate) async fn write(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.pool.begin_with(if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// Writes a consistent copy of a SQLite database, which may be in use.
    pub async fn back_up(&self, copy: &Path) -> Result<()> {
        ensure!(self.is_sqlite, "this backs up SQLite only: for PostgreSQL use pg_dump");
        ensure!(!copy.exists(), "{} already exists", copy.display());
        let path = copy.to_str().context("the backup's path is not Unicode")?;
        let written = sqlx::query("VACUUM INTO $1").bind(path).execute(&self.pool).await;
        written.map(drop).map_err(|error| anyhow!("cannot write {path}: {error}"))
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// The URL to open, and the path to show.
fn sqlite_url(location: &str, may_create: bool) -> Result<(String, &str)> {
    let url_path = location.strip_prefix("sqlite://").or(location.strip_prefix("sqlite:"));
    let shown = url_path.map_or(location, |path| path.split_once('?').map_or(path, |(path, _)| path));
    ensure!(!shown.contains("://"), "the database must be a SQLite file's path or a postgres:// URL");
    ensure!(!shown.is_empty() && shown != ":memory:", "the database must be a file, so that wins are kept");

    let path = std::path::absolute(shown)?;
    ensure!(may_create || path.exists(), "there is no database at {shown}");
    let folder = path.parent().context("the database's path names no file")?;
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the database's folder, {}", folder.display()))?;
    // Escaped by hand, since a Windows path does not survive being made a URL's.
    let escape =
        |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    let escaped: String = path.to_str().context("the database's path is not Unicode")?.bytes().map(escape).collect();
    Ok((format!("sqlite:{escaped}?mode=rwc"), shown))
}
