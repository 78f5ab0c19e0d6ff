//! Every way in which a request can fail, and its answer as an RFC 9457 problem.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::cause::Cause;
use crate::database;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{1}")]
    BadRequest(StatusCode, String),
    #[error("{1}")]
    Invalid(Cause, String),
    #[error("a name has 2 to 40 characters, with at least one letter or digit")]
    BadName,
    #[error("a password has 8 to 200 characters")]
    BadPassword,
    #[error("that name is taken")]
    NameTaken,
    #[error("that name looks like one that is taken")]
    LookAlikeName,
    #[error("the name or the password is wrong")]
    WrongPassword,
    #[error("the name or the recovery code is wrong")]
    WrongCode,
    #[error("the picture code or the card is wrong")]
    WrongPupilCode,
    #[error("sign in first")]
    SignedOut,
    #[error("this server has no account with that id")]
    NoAccount,
    #[error("the item '{id}' of '{collection}' is larger than 2 MB, so nothing was stored")]
    ItemTooLarge { collection: String, id: String },
    #[error("an account keeps at most {items} items and {bytes} bytes, so nothing was stored")]
    StorageFull { items: i64, bytes: i64 },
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
    #[error("this game was played on an older engine, which this server has not run in the last 90 days")]
    OldEngine,
    #[error("this account already has {0} wins from that older engine, which this server cannot replay")]
    OldEngineLimit(i64),
    #[error("this game was played on a newer engine: send it again when the server has been upgraded")]
    NewerEngine,
    #[error("no seat is free")]
    SeatTaken,
    #[error("{1}")]
    NoSeat(Cause, &'static str),
    #[error("this key has been used for something else")]
    KeyUsed,
    #[error("this address already has {0} unfinished games, or would have more")]
    TooManyGames(i64),
    #[error("only this game's players can do that")]
    NotAPlayer,
    #[error("these are not the codes of both seats of a round's game")]
    NotTheOrganiser,
    #[error("the game has gone on since that step")]
    Stale,
    #[error("{1}")]
    NotAllowed(Cause, &'static str),
    #[error("{0}")]
    Illegal(String),
    #[error("too many requests: try again later")]
    TooMany(Cause, Duration),
    #[error("the server is busy: try again shortly")]
    Busy,
    #[error("nothing can be stored just now: try again shortly")]
    Unavailable,
    #[error("the server's disk is full or cannot be written: try again later")]
    DiskFull,
    #[error("the database is not available: try again shortly")]
    Database(sqlx::Error),
    #[error("the server failed")]
    Internal(#[from] anyhow::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        if database::lacks_space(&error) { Error::DiskFull } else { Error::Database(error) }
    }
}

/// A refusal.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause, in English.
    detail: String,
    /// The kind of cause, which says what to do next. It is the cause itself if that is the only one of its kind.
    code: Cause,
    cause: Cause,
}

impl Error {
    fn status_and_code(&self) -> (StatusCode, Cause) {
        match self {
            Error::BadRequest(status, _) => (*status, Cause::BadRequest),
            Error::Invalid(..) => (StatusCode::UNPROCESSABLE_ENTITY, Cause::BadRequest),
            Error::BadName => (StatusCode::UNPROCESSABLE_ENTITY, Cause::BadName),
            Error::BadPassword => (StatusCode::UNPROCESSABLE_ENTITY, Cause::BadPassword),
            Error::NameTaken | Error::LookAlikeName => (StatusCode::CONFLICT, Cause::NameTaken),
            Error::WrongPassword => (StatusCode::UNAUTHORIZED, Cause::WrongPassword),
            Error::WrongCode | Error::WrongPupilCode => (StatusCode::UNAUTHORIZED, Cause::WrongCode),
            Error::SignedOut => (StatusCode::UNAUTHORIZED, Cause::SignedOut),
            Error::NoAccount => (StatusCode::UNAUTHORIZED, Cause::NoAccount),
            Error::ItemTooLarge { .. } => (StatusCode::PAYLOAD_TOO_LARGE, Cause::ItemTooLarge),
            Error::StorageFull { .. } => (StatusCode::CONFLICT, Cause::StorageFull),
            Error::Banned => (StatusCode::FORBIDDEN, Cause::Banned),
            Error::CrossSite => (StatusCode::FORBIDDEN, Cause::CrossSite),
            Error::NotFound(_) => (StatusCode::NOT_FOUND, Cause::NotFound),
            Error::OtherAccount => (StatusCode::CONFLICT, Cause::OtherAccount),
            Error::NotAWin(_) => (StatusCode::UNPROCESSABLE_ENTITY, Cause::NotAWin),
            Error::SeedUsed => (StatusCode::UNPROCESSABLE_ENTITY, Cause::SeedUsed),
            Error::RepeatedGame => (StatusCode::UNPROCESSABLE_ENTITY, Cause::RepeatedGame),
            Error::OldEngine => (StatusCode::UNPROCESSABLE_ENTITY, Cause::OldEngine),
            // For any other code, the app of release 0.1 would hold back all its wins, and not just this one.
            Error::NewerEngine | Error::OldEngineLimit(_) => (StatusCode::TOO_EARLY, Cause::NewerEngine),
            Error::SeatTaken | Error::NoSeat(..) => (StatusCode::CONFLICT, Cause::SeatTaken),
            Error::KeyUsed => (StatusCode::CONFLICT, Cause::KeyUsed),
            Error::TooManyGames(_) => (StatusCode::TOO_MANY_REQUESTS, Cause::TooManyGames),
            Error::NotAPlayer | Error::NotTheOrganiser => (StatusCode::FORBIDDEN, Cause::NotAPlayer),
            Error::Stale => (StatusCode::CONFLICT, Cause::Stale),
            Error::NotAllowed(..) => (StatusCode::CONFLICT, Cause::NotAllowed),
            Error::Illegal(_) => (StatusCode::UNPROCESSABLE_ENTITY, Cause::Illegal),
            Error::TooMany(..) | Error::Busy => (StatusCode::TOO_MANY_REQUESTS, Cause::Busy),
            Error::Unavailable | Error::DiskFull | Error::Database(_) => (StatusCode::SERVICE_UNAVAILABLE, Cause::Busy),
            Error::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, Cause::Failed),
        }
    }

    /// The kind of cause. Clients act on it, so a refusal's never changes.
    pub fn code(&self) -> Cause {
        self.status_and_code().1
    }

    pub fn cause(&self) -> Cause {
        match *self {
            Error::Invalid(cause, _) | Error::NoSeat(cause, _) | Error::NotAllowed(cause, _) => cause,
            Error::TooMany(cause, _) => cause,
            Error::BadRequest(StatusCode::PAYLOAD_TOO_LARGE, _) => Cause::TooLarge,
            Error::BadRequest(StatusCode::REQUEST_TIMEOUT, _) => Cause::TooSlow,
            Error::LookAlikeName => Cause::LookAlikeName,
            Error::OldEngineLimit(_) => Cause::OldEngineLimit,
            Error::DiskFull => Cause::DiskFull,
            Error::Unavailable | Error::Database(_) => Cause::Unavailable,
            _ => self.code(),
        }
    }

    /// What went wrong, in full. A client is told less.
    pub fn for_log(&self) -> String {
        match self {
            Error::Database(error) => error.to_string(),
            Error::Internal(error) => format!("{error:#}"),
            refusal => refusal.to_string(),
        }
    }

    /// Logs it if it is the server's fault.
    pub fn log(&self) {
        match self {
            Error::Database(_) | Error::DiskFull => tracing::error!(error = self.for_log(), "the database failed"),
            Error::Internal(_) => tracing::error!(error = self.for_log(), "a request failed"),
            _ => {}
        }
    }

    fn retry_after_seconds(&self) -> Option<u64> {
        match self {
            Error::TooMany(_, wait) => Some(wait.as_secs() + 1),
            Error::Busy | Error::Unavailable | Error::DiskFull | Error::Database(_) => Some(10),
            Error::NewerEngine | Error::TooManyGames(_) => Some(3600),
            Error::OldEngineLimit(_) => Some(86_400),
            _ => None,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        self.log();
        let (status, code) = self.status_and_code();
        let title = status.canonical_reason().unwrap_or_default();
        let (detail, cause) = (self.to_string(), self.cause());
        let problem = Problem { r#type: "about:blank", title, status: status.as_u16(), detail, code, cause };
        let retry_after = self.retry_after_seconds().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (status, retry_after, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem)).into_response()
    }
}
