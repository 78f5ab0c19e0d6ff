use std::io::ErrorKind;

use anyhow::{Result, anyhow};
use mekong_server::AppFile;
use tokio::net::TcpListener;
use tokio::signal;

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
}

#[tokio::main]
pub async fn run(args: &Args) -> Result<()> {
    let Args { host, port } = args;
    let listener = TcpListener::bind((host.as_str(), *port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use, perhaps by another Mekong. Stop that, or choose another port with --port"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })?;
    let address = listener.local_addr()?;
    let shown =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
    println!("Mekong is ready at http://{shown}/ (Ctrl+C stops it)");
    Ok(mekong_server::serve(listener, APP, stop_requested()).await?)
}

async fn stop_requested() {
    #[cfg(unix)]
    if let Ok(mut terminate) = signal::unix::signal(signal::unix::SignalKind::terminate()) {
        return tokio::select! { _ = terminate.recv() => (), _ = signal::ctrl_c() => () };
    }
    if signal::ctrl_c().await.is_err() {
        std::future::pending::<()>().await;
    }
}
