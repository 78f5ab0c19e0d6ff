use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use mekong_server::{AppFile, Backups, Extras, Https, HttpsOptions, Options, Purpose};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;
use tokio::signal;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::location::{Location, data_folder};

static APP: &[AppFile] = include!(concat!(env!("OUT_DIR"), "/app_files.rs"));

#[derive(clap::Args)]
#[group(id = "server")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices connect [default: 127.0.0.1, or all with --domain]
    #[arg(long)]
    host: Option<String>,
    /// The port to listen on; 0 takes any free one [default: 8064, or 443 with --domain]
    #[arg(long)]
    port: Option<u16>,
    /// Serve Prometheus metrics at this address, such as 127.0.0.1:9064
    #[arg(long, value_name = "ADDRESS")]
    metrics: Option<SocketAddr>,
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    https: HttpsOptions,
    #[command(flatten)]
    options: Options,
}

#[tokio::main]
pub async fn run(args: &Args, opens_browser: bool) -> Result<()> {
    let Args { host, port, metrics, location, https, options } = args;
    let domain = https.domain.as_deref();
    let host = host.as_deref().unwrap_or_else(|| if domain.is_some() { every_address() } else { "127.0.0.1" });
    let listener = listen(host, port.unwrap_or(if domain.is_some() { 443 } else { 8064 }), "--port").await?;
    let listening = listener.local_addr()?;
    let plain_listener = match https.plain_port() {
        Some(port) => Some(listen(host, port, "--http-port").await?),
        None => None,
    };
    let metrics_listener = match metrics {
        Some(address) => {
            Some(TcpListener::bind(address).await.with_context(|| format!("cannot serve metrics at {address}"))?)
        }
        None => None,
    };
    start_logging();
    let database = location.open(Purpose::Serving).await?;
    let https = Https::new(https, listening.port(), plain_listener, || data_folder(&database))?;
    let backups = Backups::new(options, &database)?;
    let stop = stop_requested()?;

    // Each player's connection is an open file. If the limit cannot be raised, it serves as many as it allows.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let greeting =
        https.as_ref().map_or_else(|| greeting(listening), |https| secure_greeting(https, domain, listening));
    // Whoever started it may have stopped reading.
    _ = io::stdout().write_all(greeting.as_bytes());
    if opens_browser && https.is_none() {
        #[cfg(windows)]
        let _ = open::that_detached(own_address(listening));
    }
    mekong_server::serve(listener, Extras { https, metrics_listener, backups }, database, options, APP, stop).await
}

/// IPv6 takes IPv4 too, except on Windows, and not every machine has it.
fn every_address() -> &'static str {
    if cfg!(unix) && std::net::TcpListener::bind("[::]:0").is_ok() { "::" } else { "0.0.0.0" }
}

async fn listen(host: &str, port: u16, option: &str) -> Result<TcpListener> {
    TcpListener::bind((host, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use, perhaps by another Mekong. Stop that, or choose another port with {option}"
        ),
        ErrorKind::PermissionDenied if cfg!(target_os = "linux") => anyhow!(
            "this user may not listen on port {port}. Allow it with `sudo setcap cap_net_bind_service=+ep` and the \
             program's path, or choose another port with {option}"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })
}

fn secure_greeting(https: &Https, domain: Option<&str>, listening: SocketAddr) -> String {
    let address = match (domain, listening.port()) {
        (Some(domain), 443) => format!("https://{domain}/"),
        (Some(domain), port) => format!("https://{domain}:{port}/"),
        (None, _) => own_address(listening).replacen("http", "https", 1),
    };
    if https.is_waiting() {
        format!(
            "Mekong will be ready at {address} once it has its certificate, as its log will say (Ctrl+C stops it)\n"
        )
    } else {
        format!("Mekong is ready at {address} (Ctrl+C stops it)\n")
    }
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
