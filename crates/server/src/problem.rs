//! Every way in which a request can fail, and its answer as an RFC 9457 problem.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{1}")]
    BadRequest(StatusCode, String),
    #[error("a name has 2 to 40 characters, with at least one letter or digit")]
    BadName,
    #[error("a password has 8 to 200 characters")]
    BadPassword,
    #[error("that name is taken")]
    NameTaken,
    #[error("the name or the password is wrong")]
    WrongPassword,
    #[error("the name or the recovery code is wrong")]
    WrongCode,
    #[error("sign in first")]
    SignedOut,
    #[error("this account is banned")]
    Banned,
    #[error("another site may not change anything here")]
    CrossSite,
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("this win is for another account than the one signed in")]
    OtherAccount,
    #[error("this is not a win over that level: {0}")]
    NotAWin(String),
    #[error("this game's seed has already scored")]
    SeedUsed,
    #[error("this account has already won with these moves")]
    RepeatedGame,
    #[error("this game was played on an older engine, and {0}")]
    OldEngine(&'static str),
    #[error("this game was played on a newer engine: send it again when the server has been upgraded")]
    NewerEngine,
    #[error("too many requests: try again later")]
    TooMany(Duration),
    #[error("the server is busy: try again shortly")]
    Busy,
    #[error("the database is not available: try again shortly")]
    Database(#[from] sqlx::Error),
    #[error("the server failed")]
    Internal(#[from] anyhow::Error),
}

/// Why a request was refused.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause, in English.
    detail: String,
    /// The cause, for programs.
    code: &'static str,
}

impl Error {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Error::BadRequest(status, _) => (*status, "bad-request"),
            Error::BadName => (StatusCode::UNPROCESSABLE_ENTITY, "bad-name"),
            Error::BadPassword => (StatusCode::UNPROCESSABLE_ENTITY, "bad-password"),
            Error::NameTaken => (StatusCode::CONFLICT, "name-taken"),
            Error::WrongPassword => (StatusCode::UNAUTHORIZED, "wrong-password"),
            Error::WrongCode => (StatusCode::UNAUTHORIZED, "wrong-code"),
            Error::SignedOut => (StatusCode::UNAUTHORIZED, "signed-out"),
            Error::Banned => (StatusCode::FORBIDDEN, "banned"),
            Error::CrossSite => (StatusCode::FORBIDDEN, "cross-site"),
            Error::NotFound(_) => (StatusCode::NOT_FOUND, "not-found"),
            Error::OtherAccount => (StatusCode::CONFLICT, "other-account"),
            Error::NotAWin(_) => (StatusCode::UNPROCESSABLE_ENTITY, "not-a-win"),
            Error::SeedUsed => (StatusCode::UNPROCESSABLE_ENTITY, "seed-used"),
            Error::RepeatedGame => (StatusCode::UNPROCESSABLE_ENTITY, "repeated-game"),
            Error::OldEngine(_) => (StatusCode::UNPROCESSABLE_ENTITY, "old-engine"),
            Error::NewerEngine => (StatusCode::TOO_EARLY, "newer-engine"),
            Error::TooMany(_) | Error::Busy => (StatusCode::TOO_MANY_REQUESTS, "busy"),
            Error::Database(_) => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Error::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "failed"),
        }
    }

    fn retry_after_seconds(&self) -> Option<u64> {
        match self {
            Error::TooMany(wait) => Some(wait.as_secs() + 1),
            Error::Busy | Error::Database(_) => Some(10),
            Error::NewerEngine => Some(3600),
            _ => None,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        match &self {
            Error::Database(error) => tracing::error!(%error, "the database failed"),
            Error::Internal(error) => tracing::error!(%error, "a request failed"),
            _ => {}
        }
        let (status, code) = self.status_and_code();
        let title = status.canonical_reason().unwrap_or_default();
        let problem = Problem { r#type: "about:blank", title, status: status.as_u16(), detail: self.to_string(), code };
        let retry_after = self.retry_after_seconds().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (status, retry_after, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem)).into_response()
    }
}
