//! The web app's static files.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::policy;

/// One file of the built app.
pub struct AppFile {
    /// Its path, with no leading slash.
    pub path: &'static str,
    pub content_type: &'static str,
    pub etag: &'static str,
    pub bytes: &'static [u8],
    /// Absent if compressing gains nothing.
    pub gzipped: Option<&'static [u8]>,
    /// Smaller still, but browsers ask for it only over HTTPS and from `localhost`.
    pub brotli: Option<&'static [u8]>,
}

pub async fn serve(State(files): State<&'static [AppFile]>, uri: Uri, request: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = files.iter().find(|file| file.path == path) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let mentions =
        |name, word| request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|v| v.contains(word));
    let policy = policy::of(file, &request);
    let headers = [
        (header::CONTENT_TYPE, file.content_type),
        // The names in `assets` hold a hash of their contents.
        (header::CACHE_CONTROL, if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" }),
        (header::ETAG, file.etag),
        (header::VARY, if policy::applies_to(file) { "accept-encoding, user-agent" } else { "accept-encoding" }),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if mentions(header::IF_NONE_MATCH, file.etag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let compressed = [("br", file.brotli), ("gzip", file.gzipped)]
        .into_iter()
        .filter(|&(encoding, _)| mentions(header::ACCEPT_ENCODING, encoding))
        .find_map(|(encoding, bytes)| Some((encoding, bytes?)));
    match compressed {
        Some((encoding, bytes)) => (headers, [(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (headers, file.bytes).into_response(),
    }
}
