//! Asking to be paired, and taking that back.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::matching::USUAL_RATING;
use super::round::{Seeker, Wanted};
use super::{Terms, history, seeks};
use crate::Shared;
use crate::accounts::{Visitor, secrets};
use crate::live::codes::Key;
use crate::live::commands::Command;
use crate::live::game::{Clock, TimeControl};
use crate::live::opening::{self, Newcomer, Seated};
use crate::live::ratings;
use crate::live::rooms::Room;
use crate::live::rounds::Answer;
use crate::problem::Result;
use crate::requests::{Body, Client, HangUp};
use crate::schemas::Variant;

#[derive(Deserialize, ToSchema)]
pub struct Seek {
    key: Option<Key>,
    #[schema(value_type = Variant)]
    variant: String,
    clock: Option<TimeControl>,
    #[serde(default)]
    rated: bool,
    /// A secret that a guest sends with each seek, so that its colours, declines and no-shows are remembered.
    guest: Option<Key>,
    /// For how many seconds the answer may wait for an opponent: 20, unless this says less.
    wait: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct StillWaiting {
    /// For how many milliseconds more the player is not paired, after repeated no-shows.
    held_for: i64,
}

fn id_of(key: &Key) -> String {
    secrets::digest(&format!("seek {}", key.text()))
}

/// Wait to be paired with someone who wants the same game. Only while this request is open can that happen.
#[utoipa::path(post, path = "/api/v1/live/seeks", request_body = Seek, security((), ("cookie" = [])), responses(
    (status = 200, description = "The seat", body = Seated),
    (status = 202, description = "Nobody yet. The same key keeps the place", body = StillWaiting)))]
pub async fn seek(
    State(server): State<Shared>,
    Client { address, .. }: Client,
    hang_up: HangUp,
    Visitor(account): Visitor,
    Body(body): Body<Seek>,
) -> Result<Response> {
    let (key, rules) = (Key::or_random(body.key)?, opening::rules(&body.variant)?);
    body.clock.map(Clock::new).transpose()?;
    let _place = server.limits.connections.take(address)?;
    let Newcomer { mut seat, code } = Newcomer::new(account.as_ref(), &key);
    let mut rating = USUAL_RATING;
    if body.rated || account.is_some() {
        let own = ratings::at_start(&server.database, account.as_ref(), rules.family()).await?;
        (rating, seat.rating) = (own.before, body.rated.then_some(own));
    }
    let player = match body.guest {
        Some(secret) if account.is_none() => history::player_of_guest(&secret),
        _ => history::player_of(&seat.holder),
    };
    let terms = Terms { variant: Variant(rules), clock: body.clock, days: None, rated: body.rated };
    let seeker = Seeker { id: id_of(&key), request: seeks::Request { player, terms, seat, rating }, address };
    Ok(match server.live.seeks.wait(Wanted::Seek(Box::new(seeker)), body.wait, hang_up.wait()).await? {
        Answer::Paired { game, color } => Json(Seated { game, color, code }).into_response(),
        Answer::Waiting { held_for } => (StatusCode::ACCEPTED, Json(StillWaiting { held_for })).into_response(),
    })
}

#[derive(Deserialize, ToSchema)]
pub struct Cancellation {
    key: Key,
}

/// Cancel a seek. If it has been paired, this declines the game, which is possible until both sides have moved.
#[utoipa::path(delete, path = "/api/v1/live/seeks", request_body = Cancellation,
    responses((status = 204, description = "No game will be played for this seek")))]
pub async fn cancel_seek(
    State(server): State<Shared>,
    client: Client,
    Body(body): Body<Cancellation>,
) -> Result<StatusCode> {
    server.limits.cancellations.spend(&client.address, 1)?;
    if let Some((id, side)) = seeks::cancel(&server.database, &id_of(&body.key)).await?.seat() {
        let room = Room::enter(&server, &id).await?;
        let change = room.change(&server, Some(side), |game, moment| {
            if game.is_over() { Ok(()) } else { game.execute(side, &Command::CallOff, moment) }
        });
        change.await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
