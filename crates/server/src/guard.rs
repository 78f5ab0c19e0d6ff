//! What is done around every request to the API.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Shared;
use crate::problem::Error;
use crate::requests::{Connected, text};

/// Browsers say where a request comes from: by `Sec-Fetch-Site`, or over plain HTTP by `Origin` alone.
fn is_cross_site(headers: &HeaderMap) -> bool {
    let is_foreign = |origin: &str| origin.split_once("://").map(|(_, host)| host) != text(headers, "host");
    text(headers, "sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none")
        || text(headers, "origin").is_some_and(is_foreign) && text(headers, "sec-fetch-site").is_none()
}

/// Refuses writes from other sites, keeps answers out of caches, and logs what changed something or failed.
pub async fn guard(State(server): State<Shared>, mut request: Request, next: Next) -> Response {
    let (method, started) = (request.method().clone(), Instant::now());
    // The route's pattern, never the address itself, so that nothing a client sent reaches the log.
    let route = request.extensions().get::<MatchedPath>().map(|path| path.as_str().to_owned());
    let may_write = !method.is_safe() || request.headers().contains_key(header::UPGRADE);
    let is_refused = may_write && is_cross_site(request.headers());
    let mut response = if is_refused {
        Error::CrossSite.into_response()
    } else {
        let (_connected, hang_up) = tokio::sync::watch::channel(());
        request.extensions_mut().insert(Connected(hang_up));
        // A task of its own is not dropped in the middle of a transaction when the client hangs up.
        tokio::spawn(next.run(request)).await.unwrap_or_else(|panic| Error::Internal(panic.into()).into_response())
    };

    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if response.status() == StatusCode::SERVICE_UNAVAILABLE {
        server.health.note_failure();
    }
    let status = response.status().as_u16();
    server.metrics.note_request(method.as_str(), route.as_deref().unwrap_or_default(), status, started.elapsed());
    if !method.is_safe() || response.status().is_server_error() {
        let milliseconds = started.elapsed().as_millis() as u64;
        tracing::info!(%method, route, status, milliseconds, "request");
    }
    response
}
