//! What is said over a socket.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::commands::Command;
use super::side::Side;
use super::view::View;
use crate::cause::Cause;
use crate::problem::Error;

/// What a client sends over the socket.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Watch { game: String, code: Option<String> },
    Do { game: String, command: Command },
    Ping,
}

/// What the server sends over the socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Game {
        game: Box<View>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Side>,
    },
    Refused {
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<String>,
        /// The kind of cause.
        code: Cause,
        cause: Cause,
        detail: String,
    },
    Pong,
}

impl Message {
    pub fn refusal(game: Option<String>, error: &Error) -> Message {
        error.log();
        Message::Refused { game, code: error.code(), cause: error.cause(), detail: error.to_string() }
    }
}
