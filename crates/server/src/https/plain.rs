//! Plain HTTP beside HTTPS. It shows an authority the proof that it asked for, and redirects everything else.

use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};

use crate::requests::text;

/// The answer to the latest ACME challenge, which is its token, a full stop and the account's thumbprint.
#[derive(Clone, Default)]
pub struct Proof(Arc<Mutex<String>>);

impl Proof {
    pub fn show(&self, answer: &str) {
        answer.clone_into(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }

    fn of(&self, token: &str) -> Option<String> {
        let answer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (answer.split_once('.')?.0 == token).then(|| answer.clone())
    }
}

#[derive(Clone)]
pub struct Plain {
    pub domain: Option<String>,
    /// Where HTTPS is.
    pub port: u16,
    pub proof: Proof,
}

impl Plain {
    pub fn router(self) -> Router {
        Router::new().fallback(answer).with_state(self)
    }
}

async fn answer(State(plain): State<Plain>, uri: Uri, headers: HeaderMap) -> Response {
    if let Some(token) = uri.path().strip_prefix("/.well-known/acme-challenge/") {
        return plain.proof.of(token).ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let asked = text(&headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let Some(host) = plain.domain.as_deref().or(asked.as_ref().map(Authority::host)) else {
        return (StatusCode::BAD_REQUEST, "This site needs HTTPS.").into_response();
    };
    let port = if plain.port == 443 { String::new() } else { format!(":{}", plain.port) };
    let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/')).unwrap_or("/");
    Redirect::permanent(&format!("https://{host}{port}{path}")).into_response()
}
