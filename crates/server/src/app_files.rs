//! The web app's static files.

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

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

pub fn find<'a>(files: &'a [AppFile], address: &str) -> Option<&'a AppFile> {
    let path = match address.trim_start_matches('/') {
        "" => "index.html",
        "embed" => policy::EMBED_PAGE,
        path => path,
    };
    files.iter().find(|file| file.path == path)
}

pub async fn serve(State(files): State<&'static [AppFile]>, uri: Uri, request: HeaderMap) -> Response {
    let Some(file) = find(files, uri.path()) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let compressed = [("br", file.brotli), ("gzip", file.gzipped)]
        .into_iter()
        .filter(|&(encoding, _)| mentions(&request, header::ACCEPT_ENCODING, encoding))
        .find_map(|(encoding, bytes)| Some((encoding, bytes?)));
    match compressed {
        Some((encoding, bytes)) => respond(file, file.etag, ([(header::CONTENT_ENCODING, encoding)], bytes), &request),
        None => respond(file, file.etag, file.bytes, &request),
    }
}

/// Answers with `text` in place of what the file holds.
pub fn respond_with_changed(file: &AppFile, text: String, request: &HeaderMap) -> Response {
    let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&text)[..8]));
    respond(file, &etag, text, request)
}

fn respond(file: &AppFile, etag: &str, body: impl IntoResponse, request: &HeaderMap) -> Response {
    let is_asset = file.path.starts_with("assets/");
    let policy = policy::of(file, request);
    let headers = [
        (header::CONTENT_TYPE, file.content_type),
        // The names in `assets` hold a hash of their contents.
        (header::CACHE_CONTROL, if is_asset { "max-age=31536000, immutable" } else { "no-cache" }),
        (header::ETAG, etag),
        (header::VARY, if policy::applies_to(file) { "accept-encoding, user-agent" } else { "accept-encoding" }),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    // The embedded board is in a sandbox, from which even its own scripts count as another origin's.
    let open_to_all = is_asset.then_some([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")]);
    if mentions(request, header::IF_NONE_MATCH, etag) {
        (StatusCode::NOT_MODIFIED, headers, open_to_all, ()).into_response()
    } else {
        (headers, open_to_all, body).into_response()
    }
}

fn mentions(request: &HeaderMap, name: HeaderName, word: &str) -> bool {
    request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(word))
}
