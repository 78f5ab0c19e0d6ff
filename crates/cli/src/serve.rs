use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use mekong_server::{AppFile, Options, Purpose};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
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
    /// Serve Prometheus metrics at this address, such as 127.0.0.1:9064
    #[arg(long, value_name = "ADDRESS")]
    metrics: Option<SocketAddr>,
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    options: Options,
}

#[tokio::main]
pub async fn run(args: &Args, opens_browser: bool) -> Result<()> {
    let Args { host, port, metrics, location, options } = args;
    let listener = TcpListener::bind((host.as_str(), *port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use, perhaps by another Mekong. Stop that, or choose another port with --port"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })?;
    let metrics = match metrics {
        Some(address) => {
            Some(TcpListener::bind(address).await.with_context(|| format!("cannot serve metrics at {address}"))?)
        }
        None => None,
    };
    start_logging();
    let database = location.open(Purpose::Serving).await?;
    let stop = stop_requested()?;

    // Each player's connection is an open file. If the limit cannot be raised, it serves as many as it allows.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    // Whoever started it may have stopped reading.
    _ = io::stdout().write_all(greeting(listener.local_addr()?).as_bytes());
    if opens_browser {
        #[cfg(windows)]
        let _ = open::that_detached(own_address(listener.local_addr()?));
    }
    mekong_server::serve(listener, metrics, database, options, APP, stop).await
}

fn own_address(listening: SocketAddr) -> String {
    // One name whether or not others may connect, since a browser keeps its data under it.
    if listening.ip().is_unspecified() || listening.ip() == Ipv4Addr::LOCALHOST {
        format!("http://localhost:{}/", listening.port())
    } else {
        format!("http://{listening}/")
    }
}

fn greeting(listening: SocketAddr) -> String {
    let is_everywhere = listening.ip().is_unspecified();
    let mut text = format!("Mekong is ready at {} (Ctrl+C stops it)\n", own_address(listening));
    if is_everywhere {
        text += "On this computer always use that address: the browser keeps your tournaments and games under it,\n\
                 and it stays the same on every network.\n";
    }
    match &mekong_server::addresses_to_share(listening)[..] {
        [] if is_everywhere => {
            text += "\nThis computer is on no network yet. Once it is, the app's invitations show its address.\n"
        }
        [] => text += "To let other devices on this network play too, start it with --host 0.0.0.0\n",
        [likeliest, others @ ..] => {
            text += &format!("\nGive the other devices {likeliest}\n{}", qr_code(likeliest));
            if !others.is_empty() {
                text += &format!("If that does not open, try {}\n", others.join(" or "));
            }
        }
    }
    text
}

fn qr_code(address: &str) -> String {
    let Ok(code) = QrCode::new(address) else { return String::new() };
    // Cameras want dark on light, whatever the terminal's own colours.
    let (black_on_white, plain) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    code.render::<Dense1x2>().build().lines().map(|line| format!("{black_on_white}{line}{plain}\n")).collect()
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
