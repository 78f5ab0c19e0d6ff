//! Mekong's web server: the app's files, accounts, verified wins, the leaderboard and live games. It is part of the
//! `mekong` program and offers no Rust API.

mod accounts;
pub mod admin;
mod app_files;
mod backups;
mod blocks;
mod cause;
mod classes;
mod clock;
mod connections;
mod database;
mod friends;
mod guard;
mod health;
mod https;
mod leaderboard;
mod limits;
mod live;
mod metrics;
mod migrations;
mod network;
mod options;
mod policy;
mod previews;
mod problem;
mod reports;
mod requests;
mod routes;
mod schemas;
mod sync;
#[cfg(test)]
mod typescript;
mod wins;
mod workers;

use std::future::pending;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;

pub use app_files::AppFile;
pub use backups::Backups;
pub use database::{Database, Purpose};
pub use https::{Https, HttpsOptions};
#[cfg(feature = "fuzz")]
pub use live::fuzz::fuzz_socket;
pub use network::addresses_to_share;
pub use options::Options;

use database::DiskFull;
use health::Health;
use limits::Limits;
use live::{Live, LiveTasks};
use metrics::Metrics;
use workers::Workers;

const CLEAN_UP_INTERVAL: Duration = Duration::from_secs(600);
const FULL_DISK_RETRY_INTERVAL: Duration = Duration::from_millis(500);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// What every request can use.
struct Server {
    database: Database,
    health: Health,
    is_stopping: watch::Sender<bool>,
    is_https: bool,
    limits: Limits,
    live: Live,
    listening: SocketAddr,
    metrics: Metrics,
    replays: Workers,
    passwords: Workers,
    trusts_proxy: bool,
}

type Shared = Arc<Server>;

/// What a server may do besides serving the app over HTTP.
pub struct Extras {
    pub https: Option<Https>,
    pub metrics_listener: Option<TcpListener>,
    pub backups: Option<Backups>,
}

/// Serves until `shutdown` is ready, then gives the requests under way a few seconds to finish.
pub async fn serve(
    mut listener: TcpListener,
    Extras { https, metrics_listener, backups }: Extras,
    database: Database,
    options: &Options,
    files: &'static [AppFile],
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (mut shutdown, idle_limit) = (pin!(shutdown), options.idle_limit());
    let mut https_tasks = JoinSet::new();
    let tls = https.map(|https| https.start(&mut https_tasks, idle_limit)).transpose()?;
    let (live, live_tasks) = match prepare(&database).await {
        Err(error) if error.is::<DiskFull>() => {
            tracing::error!(%error, "serving only the app's files until there is room on the disk");
            let router = routes::while_disk_is_full(files);
            tokio::select! {
                prepared = prepare_once_there_is_room(&database) => prepared?,
                () = connections::serve(&mut listener, tls.clone(), router, idle_limit, pending()) => return Ok(()),
                () = &mut shutdown => return Ok(()),
            }
        }
        prepared => prepared?,
    };
    let server = Arc::new(Server {
        database,
        health: Health::default(),
        is_stopping: watch::Sender::new(false),
        is_https: tls.is_some(),
        limits: Limits::new(options),
        live,
        listening: listener.local_addr()?,
        metrics: Metrics::new(),
        replays: Workers::new(options.workers()),
        passwords: Workers::new(options.workers()),
        trusts_proxy: options.trust_proxy,
    });
    let mut tasks = live_tasks.start(&server);
    tasks.spawn(keep_cleaning_up(server.clone()));
    if let Some(backups) = backups {
        tasks.spawn(backups.keep_making(server.clone()));
    }
    if let Some(listener) = metrics_listener {
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        let router = metrics::router(server.clone());
        tasks.spawn(connections::serve(listener, None, router, idle_limit, pending()));
    }
    let router = routes::router(server.clone(), options, files);
    let (stop, stopping) = tokio::sync::oneshot::channel::<()>();
    let deadline = async {
        shutdown.await;
        drop(stop);
        server.is_stopping.send_replace(true);
        tokio::time::sleep(SHUTDOWN_TIMEOUT).await;
    };
    tokio::select! {
        () = connections::serve(listener, tls, router, idle_limit, async { _ = stopping.await }) => (),
        () = deadline => tracing::warn!("stopping without waiting any longer for slow clients"),
        Some(Err(failure)) = tasks.join_next() => bail!("a background task failed: {failure}"),
        Some(Err(failure)) = https_tasks.join_next() => bail!("a background task failed: {failure}"),
    }
    tasks.shutdown().await;
    server.database.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// What must be written before the API is served.
async fn prepare(database: &Database) -> anyhow::Result<(Live, LiveTasks)> {
    database.prepare(Purpose::Serving).await?;
    let write = async {
        accounts::note_older_names(database).await?;
        live::note_older_results(database).await?;
        clean_up(database).await?;
        Live::new(database).await
    };
    write.await.map_err(|error| database.explain("write to", error))
}

async fn prepare_once_there_is_room(database: &Database) -> anyhow::Result<(Live, LiveTasks)> {
    loop {
        tokio::time::sleep(FULL_DISK_RETRY_INTERVAL).await;
        match prepare(database).await {
            Err(error) if error.is::<DiskFull>() => (),
            prepared => return prepared.inspect(|_| tracing::info!("there is room on the disk again")),
        }
    }
}

/// Deletes what has expired, and notes that this engine version is still in use.
async fn clean_up(database: &Database) -> sqlx::Result<()> {
    live::delete_old_games(database).await?;
    live::delete_old_seeks(database).await?;
    reports::forget_old(database).await?;
    live::delete_old_arenas(database).await?;
    classes::forget_old_boards(database).await?;
    wins::note_engine(database).await?;
    accounts::forget_old_retries(database).await?;
    accounts::forget_expired_sessions(database).await
}

async fn keep_cleaning_up(server: Shared) {
    loop {
        tokio::time::sleep(CLEAN_UP_INTERVAL).await;
        server.limits.forget_idle();
        server.live.forget_empty_rooms();
        server.live.inboxes.forget_idle();
        if let Err(error) = clean_up(&server.database).await {
            tracing::warn!(%error, "cleaning up failed");
        }
    }
}
