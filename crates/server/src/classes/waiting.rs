//! Requests that wait until their answer differs from the one that the client has.
//!
//! They are woken as inboxes are, by a number and in every process: a pupil's homework by the account's id, a board by
//! its class's, and a tally by the negative of that.

use anyhow::Context;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::pupils;
use crate::accounts::secrets;
pub use crate::live::wake_inboxes as wake;
use crate::problem::Result;
use crate::requests::{Client, HangUp};
use crate::{Server, clock};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// The `tag` of the answer that the client has. The request then waits up to 25 seconds for another.
    tag: Option<String>,
}

/// It is filled in as the answer is sent.
#[derive(Default, Serialize, ToSchema)]
pub struct Stamp {
    /// It changes whenever the rest does.
    tag: String,
    /// The server's time, in Unix milliseconds.
    now: i64,
}

pub struct Waiter {
    pub client: Client,
    pub hang_up: HangUp,
    pub seen: Seen,
}

impl Waiter {
    /// `read` gives an object with a [`Stamp`] in it. It also checks each time that the client may still see it.
    pub async fn answer<T: Serialize, Reading: Future<Output = Result<T>>>(
        self,
        server: &Server,
        number: i64,
        read: impl Fn() -> Reading,
    ) -> Result<Response> {
        let _place = server.limits.connections.take(self.client.address)?;
        let mut wait = server.live.inboxes.wait_for(number, self.hang_up);
        loop {
            let mut answer = serde_json::to_value(read().await?).context("an answer cannot be written")?;
            let tag = secrets::digest(&answer.to_string())[..16].to_owned();
            if self.seen.tag.as_ref() != Some(&tag) {
                (answer["tag"], answer["now"]) = (tag.into(), clock::milliseconds().into());
                return Ok(Json(answer).into_response());
            }
            if !wait.is_woken().await {
                return Ok(StatusCode::NO_CONTENT.into_response());
            }
        }
    }
}

pub async fn wake_pupils(server: &Server, class: i64) -> Result<()> {
    wake(server, pupils::ids(&server.database.pool, class).await?).await;
    Ok(())
}
