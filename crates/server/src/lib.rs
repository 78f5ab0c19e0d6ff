//! Mekong's web server: the app's files, accounts, verified wins, the leaderboard and live games. It is part of the
//! `mekong` program and offers no Rust API.

mod accounts;
pub mod admin;
mod app_files;
mod clock;
mod database;
mod guard;
mod leaderboard;
mod limits;
mod live;
mod metrics;
mod migrations;
mod network;
mod options;
mod problem;
mod requests;
mod routes;
mod schemas;
mod wins;
mod workers;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use app_files::AppFile;
pub use database::{Database, Purpose};
#[cfg(feature = "fuzz")]
pub use live::fuzz::fuzz_socket;
pub use network::addresses_to_share;
pub use options::Options;

use limits::Limits;
use live::Live;
use metrics::Metrics;
use workers::Workers;

const HOUSEKEEPING_INTERVAL: Duration = Duration::from_secs(600);
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(5);

/// What every request can use.
struct Server {
    database: Database,
    limits: Limits,
    live: Live,
    listening: SocketAddr,
    metrics: Metrics,
    replays: Workers,
    passwords: Workers,
    trusts_proxy: bool,
}

type Shared = Arc<Server>;

/// Serves until `shutdown` is ready, then gives the requests under way a few seconds to finish.
pub async fn serve(
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    database: Database,
    options: &Options,
    files: &'static [AppFile],
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (live, backstage) = Live::new(&database).await?;
    let server = Arc::new(Server {
        database,
        limits: Limits::new(options),
        live,
        listening: listener.local_addr()?,
        metrics: Metrics::new(),
        replays: Workers::new(options.workers()),
        passwords: Workers::new(options.workers()),
        trusts_proxy: options.trust_proxy,
    });
    keep_house(&server).await.map_err(|error| anyhow!("cannot write to the database: {error}"))?;
    let mut backstage = backstage.start(&server);
    if let Some(listener) = metrics_listener {
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        let router = metrics::router(server.clone());
        backstage.spawn(async { _ = axum::serve(listener, router).await });
    }
    let housekeeping = async {
        loop {
            tokio::time::sleep(HOUSEKEEPING_INTERVAL).await;
            if let Err(error) = keep_house(&server).await {
                tracing::warn!(%error, "housekeeping failed");
            }
        }
    };
    let service = routes::router(server.clone(), options, files).into_make_service_with_connect_info::<SocketAddr>();
    let (stop, stopping) = tokio::sync::oneshot::channel::<()>();
    let deadline = async {
        shutdown.await;
        drop(stop);
        tokio::time::sleep(SHUTDOWN_PATIENCE).await;
    };
    tokio::select! {
        result = axum::serve(listener.tap_io(network::hurry), service).with_graceful_shutdown(async { _ = stopping.await }) => result?,
        () = deadline => tracing::warn!("stopping without waiting any longer for slow clients"),
        () = housekeeping => (),
        Some(Err(failure)) = backstage.join_next() => bail!("the live games' upkeep failed: {failure}"),
    }
    backstage.shutdown().await;
    server.database.close().await;
    tracing::info!("stopped");
    Ok(())
}

async fn keep_house(server: &Server) -> sqlx::Result<()> {
    server.limits.forget_idle();
    live::keep_house(server).await?;
    wins::note_engine(&server.database).await?;
    accounts::forget_expired_sessions(&server.database).await
}
