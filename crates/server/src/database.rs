//! SQLite or PostgreSQL. Every query elsewhere is the same for both; what differs is here.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;
use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgListener;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};
use tokio::time::timeout;

use crate::migrations;

/// `synchronous = FULL` puts a win on the disk before it is acknowledged.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 20000; PRAGMA synchronous = FULL;";
/// A process that freezes in a transaction must not keep its locks from the others.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '10s'";
/// Up to 32 MB of pages, which holds the rows of 20,000 live games.
const SQLITE_WRITER_SETTINGS: &str = "PRAGMA cache_size = -32000";
/// A batch must find its rows by their keys and lock them in its own order, not read the whole table.
const POSTGRES_WRITER_SETTINGS: &str = "SET enable_hashjoin = off; SET enable_mergejoin = off";
const CHANNEL: &str = "mekong";
/// Of the advisory lock on accounts' names.
const NAMES_LOCK: i64 = 1;
/// Of the advisory lock on pairing players.
const PAIRING_LOCK: i64 = 2;
/// How long notifications may be absent before their connection is tested, and how long that test may take.
const QUIET: Duration = Duration::from_secs(5);

/// Reads a struct from the columns that are named as its fields, as sqlx's derive would at a much longer build.
macro_rules! from_row {
    ($name:ident: $($field:ident),*) => {
        impl sqlx::FromRow<'_, sqlx::any::AnyRow> for $name {
            fn from_row(row: &sqlx::any::AnyRow) -> sqlx::Result<$name> {
                Ok($name { $($field: sqlx::Row::try_get(row, stringify!($field))?),* })
            }
        }
    };
}
pub(crate) use from_row;

/// The parameter for [`Database::given`]. Each row is a tuple or an array, of texts and numbers.
pub(crate) fn rows(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    serde_json::to_string(&Vec::from_iter(rows)).expect("texts and numbers can be written as JSON")
}

/// What a database is opened for. Only serving creates or migrates one, so a backup holds what was there.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Serving,
    Administering,
    BackingUp,
}

/// The database cannot be prepared until there is room on its disk.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct DiskFull(String);

/// Whether a query failed for lack of space on the disk.
pub(crate) fn lacks_space(error: &sqlx::Error) -> bool {
    // SQLITE_FULL, SQLITE_IOERR_WRITE (as for a quota), SQLITE_IOERR_SHMSIZE, and PostgreSQL's disk_full.
    const CODES: [&str; 4] = ["13", "778", "4874", "53100"];
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| CODES.contains(&&*code))
}

pub struct Database {
    pub(crate) pool: AnyPool,
    url: String,
    /// How messages name it. A PostgreSQL URL may hold a password, so it is never repeated.
    shown: String,
    is_sqlite: bool,
}

/// A connection of its own, for work that must not wait behind requests.
pub(crate) struct Writer {
    pub connection: AnyConnection,
    begin: &'static str,
}

impl Writer {
    pub async fn begin(&mut self) -> sqlx::Result<Transaction<'_, Any>> {
        self.connection.begin_with(self.begin).await
    }
}

/// What the processes that share a PostgreSQL tell each other.
pub(crate) struct Notifications(PgListener);

impl Notifications {
    /// Returns nothing if the connection was lost, and so perhaps some notifications.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        loop {
            if let Ok(received) = timeout(QUIET, self.0.try_recv()).await {
                return Ok(received?.map(|notification| notification.payload().to_owned()));
            }
            let Ok(answer) = timeout(QUIET, self.0.execute("SELECT 1")).await else { return Ok(None) };
            answer?;
        }
    }
}

impl Database {
    /// Opens a PostgreSQL URL, or a SQLite file given by its path or a `sqlite:` URL.
    pub async fn open(location: &str, purpose: Purpose) -> Result<Database> {
        sqlx::any::install_default_drivers();
        let is_sqlite = !location.starts_with("postgres://") && !location.starts_with("postgresql://");
        let (url, shown) = if is_sqlite {
            sqlite_url(location, purpose == Purpose::Serving)?
        } else {
            (location.to_owned(), "PostgreSQL")
        };

        let options = AnyPoolOptions::new().max_connections(8).acquire_timeout(Duration::from_secs(10));
        let options = options.after_connect(move |connection, _| {
            let settings = if is_sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        });
        let pool =
            options.connect_lazy(&url).map_err(|error| anyhow!("cannot open the database ({shown}): {error}"))?;
        let database = Database { pool, url, shown: shown.to_owned(), is_sqlite };
        match database.prepare(purpose).await {
            // The server starts all the same, and prepares it once there is room.
            Err(error) if purpose == Purpose::Serving && error.is::<DiskFull>() => Ok(database),
            prepared => prepared.map(|()| database),
        }
    }

    /// The SQLite file, unless it is PostgreSQL.
    pub fn file(&self) -> Option<&Path> {
        self.is_sqlite.then(|| Path::new(&self.shown))
    }

    /// Connects, and migrates or checks the tables. It can be repeated.
    pub(crate) async fn prepare(&self, purpose: Purpose) -> Result<()> {
        self.connect().await.map_err(|error| self.explain("open", error))?;
        match purpose {
            Purpose::Serving => self.migrate().await,
            Purpose::Administering => migrations::require_all(&self.pool).await,
            Purpose::BackingUp => Ok(()),
        }
        .map_err(|error| self.explain("use", error))
    }

    /// Says which database failed, and at what. For lack of space the error is a [`DiskFull`].
    pub(crate) fn explain(&self, verb: &str, error: anyhow::Error) -> anyhow::Error {
        let message = format!("cannot {verb} the database ({}): {error}", self.shown);
        let is_full = error.chain().filter_map(|cause| cause.downcast_ref()).any(lacks_space);
        if is_full { DiskFull(message).into() } else { anyhow!(message) }
    }

    async fn connect(&self) -> Result<()> {
        // The pool would keep trying a file that is no database, and then report only a timeout.
        if self.is_sqlite {
            let mut connection = AnyConnection::connect(&self.url).await?;
            connection.execute(SQLITE_SETTINGS).await?;
            connection.close().await?;
        }
        match self.pool.acquire().await {
            Err(sqlx::Error::PoolTimedOut) => bail!("it does not answer"),
            connected => Ok(connected.map(drop)?),
        }
    }

    async fn migrate(&self) -> Result<()> {
        migrations::apply(&self.pool).await?;
        if self.is_sqlite {
            self.pool.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(())
    }

    /// A transaction whose reads all see one moment.
    pub(crate) async fn read(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.pool.begin_with(if self.is_sqlite { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ" }).await
    }

    /// SQLite must be told at the start that a transaction will write, or it fails instead of waiting its turn.
    fn begin_writing(&self) -> &'static str {
        if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }
    }

    pub(crate) async fn writer(&self) -> sqlx::Result<Writer> {
        let mut connection = self.pool.acquire().await?.detach();
        connection.execute(if self.is_sqlite { SQLITE_WRITER_SETTINGS } else { POSTGRES_WRITER_SETTINGS }).await?;
        Ok(Writer { connection, begin: self.begin_writing() })
    }

    /// A transaction that will write.
    pub(crate) async fn write(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.pool.begin_with(self.begin_writing()).await
    }

    /// A table of the [`rows`] in the parameter `$1`, so that one statement can do a whole batch. Column N of a row is
    /// `value ->> N`, and a number needs a `CAST`.
    pub(crate) fn given(&self) -> &'static str {
        if self.is_sqlite {
            "(SELECT value FROM json_each($1)) AS given"
        } else {
            "jsonb_array_elements(CAST($1 AS jsonb)) AS given"
        }
    }

    /// Whether what a transaction that writes has read stays true until it ends.
    pub(crate) fn has_one_writer(&self) -> bool {
        self.is_sqlite
    }

    pub(crate) async fn lock_names(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        self.lock(transaction, NAMES_LOCK).await
    }

    /// One process at a time pairs players, so that nobody is put into two games.
    pub(crate) async fn lock_pairing(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        self.lock(transaction, PAIRING_LOCK).await
    }

    /// Other transactions that take this lock wait until this one ends. SQLite has only one writer anyway.
    async fn lock(&self, transaction: &mut AnyConnection, lock: i64) -> sqlx::Result<()> {
        if !self.is_sqlite {
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(lock).execute(transaction).await?;
        }
        Ok(())
    }

    /// Tells every process, once the transaction is committed. A SQLite file has only one.
    pub(crate) async fn notify(&self, transaction: &mut AnyConnection, payload: &str) -> sqlx::Result<()> {
        if !self.is_sqlite {
            sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(transaction).await?;
        }
        Ok(())
    }

    pub(crate) async fn listen(&self) -> sqlx::Result<Option<Notifications>> {
        if self.is_sqlite {
            return Ok(None);
        }
        let mut listener = PgListener::connect(&self.url).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Some(Notifications(listener)))
    }

    /// Writes a consistent copy of a SQLite database, which may be in use.
    pub async fn back_up(&self, copy: &Path) -> Result<()> {
        ensure!(self.is_sqlite, "this backs up SQLite only: for PostgreSQL use pg_dump");
        ensure!(!copy.exists(), "{} already exists", copy.display());
        // SQLite gives names like `:memory:` meanings of their own.
        let path = std::path::absolute(copy)?;
        let vacuum = sqlx::query("VACUUM INTO $1").bind(path.to_str().context("the backup's path is not Unicode")?);
        create_private(&path).with_context(|| format!("cannot write {}", copy.display()))?;
        if let Err(error) = vacuum.execute(&self.pool).await {
            // A part of a copy must not pass for a backup.
            _ = std::fs::remove_file(&path);
            bail!("cannot write {}: {error}", copy.display());
        }
        Ok(())
    }

    /// Leaves a SQLite database whole in its one file, unless another process is using it.
    pub async fn close(&self) {
        if self.is_sqlite {
            _ = self.pool.execute("PRAGMA wal_checkpoint").await;
        }
        self.pool.close().await;
    }
}

/// Makes an empty file that only its owner can read, since it will hold password hashes or a key.
pub(crate) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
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
    create_private(&path)
        .map(drop)
        .or_else(|error| if path.exists() { Ok(()) } else { Err(error) })
        .with_context(|| format!("cannot make the database ({shown})"))?;
    // Escaped by hand, since a Windows path does not survive being made a URL's.
    let escape =
        |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    let escaped: String = path.to_str().context("the database's path is not Unicode")?.bytes().map(escape).collect();
    Ok((format!("sqlite:{escaped}?mode=rwc"), shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Before 3.51.3, a checkpoint during another connection's write could corrupt the database.
    #[tokio::test]
    async fn sqlite_has_the_fix_for_resetting_its_log() {
        let mut connection = sqlx::SqliteConnection::connect(":memory:").await.unwrap();
        let version: String = sqlx::query_scalar("SELECT sqlite_version()").fetch_one(&mut connection).await.unwrap();
        let parts: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
        assert!(parts >= vec![3, 51, 3], "{version}");
    }
}
