//! Mekong's web server. It is part of the `mekong` program and offers no Rust API.

mod app_files;

use std::io;

use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;

pub use app_files::AppFile;

/// Serves until `shutdown` is ready, then lets the requests under way finish.
pub async fn serve(
    listener: TcpListener,
    files: &'static [AppFile],
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let about = json!({ "version": env!("CARGO_PKG_VERSION"), "engine": mekong_engine::ENGINE_VERSION });
    let router = Router::new()
        .route("/healthz", get("ok"))
        .route("/api/v1/about", get(Json(about)))
        .fallback_service(get(app_files::serve).with_state(files));
    axum::serve(listener, router).with_graceful_shutdown(shutdown).await
}
