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
    #[error("{0}")]
    Invalid(String),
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
    #[error("no seat is free")]
    SeatTaken,
    #[error("this key has been used for something else")]
    KeyUsed,
    #[error("this address already has {0} unfinished games, or would have more")]
    TooManyGames(i64),
    #[error("only this game's players can do that")]
    NotAPlayer,
    #[error("the game has gone on since that step")]
    Stale,
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("{0}")]
    Illegal(String),
    #[error("too many requests: try again later")]
    TooMany(Duration),
    #[error("the server is busy: try again shortly")]
    Busy,
    #[error("live games cannot be stored just now: try again shortly")]
    CannotStore,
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
            Error::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad-request"),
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
            Error::SeatTaken => (StatusCode::CONFLICT, "seat-taken"),
            Error::KeyUsed => (StatusCode::CONFLICT, "key-used"),
            Error::TooManyGames(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-games"),
            Error::NotAPlayer => (StatusCode::FORBIDDEN, "not-a-player"),
            Error::Stale => (StatusCode::CONFLICT, "stale"),
            Error::NotAllowed(_) => (StatusCode::CONFLICT, "not-allowed"),
            Error::Illegal(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal"),
            Error::TooMany(_) | Error::Busy => (StatusCode::TOO_MANY_REQUESTS, "busy"),
            Error::CannotStore | Error::Database(_) => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Error::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "failed"),
        }
    }

    pub fn code(&self) -> &'static str {
        self.status_and_code().1
    }

    /// What went wrong, for the log. A client is told less.
    pub fn cause(&self) -> String {
        match self {
            Error::Database(error) => error.to_string(),
            Error::Internal(error) => format!("{error:#}"),
            refusal => refusal.to_string(),
        }
    }

    /// Logs it if it is the server's fault.
    pub fn log(&self) {
        match self {
            Error::Database(_) => tracing::error!(error = self.cause(), "the database failed"),
            Error::Internal(_) => tracing::error!(error = self.cause(), "a request failed"),
            _ => {}
        }
    }

    fn retry_after_seconds(&self) -> Option<u64> {
        match self {
            Error::TooMany(wait) => Some(wait.as_secs() + 1),
            Error::Busy | Error::CannotStore | Error::Database(_) => Some(10),
            Error::NewerEngine | Error::TooManyGames(_) => Some(3600),
            _ => None,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        self.log();
        let (status, code) = self.status_and_code();
        let title = status.canonical_reason().unwrap_or_default();
        let problem = Problem { r#type: "about:blank", title, status: status.as_u16(), detail: self.to_string(), code };
        let retry_after = self.retry_after_seconds().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (status, retry_after, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem)).into_response()
    }
}
