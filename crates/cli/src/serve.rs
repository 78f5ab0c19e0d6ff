use std::io::ErrorKind;

use anyhow::{Result, anyhow};
use mekong_server::{AppFile, Options, Purpose};
use tokio::net::TcpListener;
use tokio::signal;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::location::Location;

static APP: &[AppFile] = include!(concat!(env!("OUT_DIR"), "/app_files.rs"));

#[derive(clap::Args)]
#[group(id = "server")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices connect
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8064)]
    port: u16,
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    options: Options,
}

#[tokio::main]
pub async fn run(args: &Args) -> Result<()> {
    let Args { host, port, location, options } = args;
    let listener = TcpListener::bind((host.as_str(), *port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use, perhaps by another Mekong. Stop that, or choose another port with --port"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })?;
    start_logging();
    let database = location.open(Purpose::Serving).await?;
    let stop = stop_requested()?;

    let address = listener.local_addr()?;
    let shown =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
    println!("Mekong is ready at http://{shown}/ (Ctrl+C stops it)");
    mekong_server::serve(listener, database, options, APP, stop).await
}

/// Only our own events: a library's may hold a query, or a secret from the database's URL.
fn start_logging() {
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    let ours = Targets::new().with_target("mekong_server", LevelFilter::INFO);
    tracing_subscriber::registry().with(lines.with_writer(std::io::stderr)).with(ours).init();
}

/// Listens from now on, so that a signal which comes at once is not missed.
fn stop_requested() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (signal::windows::ctrl_c()?, signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => (), _ = terminate.recv() => () }
    })
}
