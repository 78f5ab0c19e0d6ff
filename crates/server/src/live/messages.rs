//! What is said over a socket.

use serde::{Deserialize, Serialize};

use super::referee::Command;
use super::side::Side;
use super::view::View;
use crate::problem::Error;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Watch { game: String, code: Option<String> },
    Do { game: String, command: Command },
    Ping,
}

#[derive(Serialize)]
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
        code: &'static str,
        detail: String,
    },
    Pong,
}

impl Message {
    pub fn refusal(game: Option<String>, error: &Error) -> Message {
        error.log();
        Message::Refused { game, code: error.code(), detail: error.to_string() }
    }
}
