//! One client's WebSocket: the games that it follows, and its commands.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{self, CloseFrame, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::response::Response;
use governor::{Quota, RateLimiter};
use serde::Deserialize;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{StreamExt, StreamMap};
use utoipa::IntoParams;

use super::codes::{Holder, read_id};
use super::commands::Command;
use super::followed::Followed;
use super::game::LiveGame;
use super::messages::{Message, Request};
use super::rooms::Room;
use super::view::View;
use crate::Shared;
use crate::accounts::{Named, Token};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Client, Filters};

const LARGEST_MESSAGE: usize = 1024;
const MOST_GAMES: usize = 32;
const MESSAGES: Quota = Quota::per_second(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());
/// After this a silent client is pinged, and after as long again it is dropped. So is one that reads nothing.
const QUIET_LIMIT: Duration = Duration::from_secs(15);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Who {
    /// As the `Mekong-Account` header, which a browser cannot set on a WebSocket.
    account: Option<String>,
}

/// Follow and play live games. The messages are in the manual's `live-api.md`.
#[utoipa::path(get, path = "/api/v1/live/socket", params(Who), security((), ("cookie" = [])),
    responses((status = 101, description = "A WebSocket")))]
pub async fn open_socket(
    State(server): State<Shared>,
    Client { address, .. }: Client,
    headers: HeaderMap,
    Filters(who): Filters<Who>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let named = who.account.as_deref().map_or(Named::of(&headers), Named::read);
    let (place, token) = (server.limits.connections.take(address)?, Token::new(&headers, named));
    server.live.require_health().await?;
    let signed_in = token.account(&server.database).await?.map(|account| (account.id, token));
    // Checked last, so that a plain request meets the refusals above, which a browser hides from a socket's script.
    let upgrade = upgrade.map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))?;
    // The default buffers, of 128 KB each, would be most of a busy server's memory.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    Ok(upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(async move |socket| {
        let (followed, updates) = Default::default();
        let mut connection = Connection { server, socket, address, signed_in, followed, updates };
        connection.server.metrics.sockets.inc();
        connection.run().await;
        connection.server.metrics.sockets.dec();
        connection.leave().await;
        drop(place);
    }))
}

/// Its methods return nothing once the connection is over.
struct Connection {
    server: Shared,
    socket: WebSocket,
    address: IpAddr,
    signed_in: Option<(i64, Token)>,
    followed: HashMap<String, Followed>,
    updates: StreamMap<String, WatchStream<Arc<LiveGame>>>,
}

impl Connection {
    async fn run(&mut self) -> Option<()> {
        let allowance = RateLimiter::direct(MESSAGES);
        let (mut expected_by, mut was_pinged) = (Instant::now() + QUIET_LIMIT, false);
        // It is set anew only when it goes off, since setting a timer for each message costs more.
        let mut timer = pin!(sleep_until(expected_by));
        loop {
            tokio::select! {
                Some((id, _)) = self.updates.next() => self.tell(&id).await?,
                received = self.socket.recv() => {
                    (expected_by, was_pinged) = (Instant::now() + QUIET_LIMIT, false);
                    let fault = || Error::Invalid(Cause::TooLarge, format!("a message is text of at most {LARGEST_MESSAGE} bytes"));
                    match received? {
                        Err(_) => self.close_with(&fault()).await?,
                        Ok(_) if allowance.check().is_err() => self.close_with(&Error::TooMany(Cause::TooManyMessages, QUIET_LIMIT)).await?,
                        Ok(ws::Message::Text(text)) => self.answer(text.as_bytes()).await?,
                        Ok(ws::Message::Binary(bytes)) => self.answer(&bytes).await?,
                        Ok(_) => (),
                    }
                }
                () = &mut timer => {
                    if Instant::now() >= expected_by {
                        if was_pinged {
                            return None;
                        }
                        (expected_by, was_pinged) = (Instant::now() + QUIET_LIMIT, true);
                        self.send_frame(ws::Message::Ping(Default::default())).await?;
                    }
                    timer.as_mut().reset(expected_by);
                }
            }
        }
    }

    async fn answer(&mut self, request: &[u8]) -> Option<()> {
        // Closing the socket makes the player reconnect, perhaps to a process that can store.
        if let Err(error) = self.server.live.require_health().await {
            return self.close_with(&error).await;
        }
        let (game, result) = match serde_json::from_slice(request) {
            Err(fault) => {
                return self.send(&Message::refusal(None, &Error::Invalid(Cause::BadRequest, fault.to_string()))).await;
            }
            Ok(Request::Ping) => return self.send(&Message::Pong).await,
            Ok(Request::Watch { game, code }) => (game.clone(), self.watch(&game, code.as_deref()).await),
            Ok(Request::Do { game, command }) => (game.clone(), self.pass_on(&game, &command).await),
        };
        match result {
            Ok(id) => {
                self.updates.insert(id.clone(), WatchStream::from_changes(self.followed.get(&id)?.room.follow()));
                self.tell(&id).await
            }
            Err(Error::SignedOut) => self.close_with(&Error::SignedOut).await,
            Err(error) => self.send(&Message::refusal(Some(game), &error)).await,
        }
    }

    /// The account, which may have been signed out or banned since the socket opened.
    async fn account(&mut self) -> Result<Option<Holder>> {
        let Some((id, token)) = &self.signed_in else { return Ok(None) };
        token.account(&self.server.database).await?.ok_or(Error::SignedOut)?;
        Ok(Some(Holder::Account(*id)))
    }

    /// Returns the game's id as it is stored.
    async fn watch(&mut self, id: &str, code: Option<&str>) -> Result<String> {
        let id = read_id(id, "game")?;
        if self.followed.len() >= MOST_GAMES && !self.followed.contains_key(&id) {
            return Err(Error::NotAllowed(Cause::TooManyWatched, "one socket follows at most 32 games"));
        }
        let holders = code.map(Holder::of_code).into_iter().chain(self.account().await?).collect();
        let followed = Followed { room: Room::enter(&self.server, &id).await?, holders };
        let side = followed.side();
        // A player who comes from another process now depends on this one.
        if side.is_some_and(|side| followed.room.game().is_here(side, &self.server.live.moment())) {
            followed.report(&self.server, true).await;
        }
        if let Some(before) = self.followed.insert(id.clone(), followed).filter(|before| before.side() != side) {
            before.report(&self.server, false).await;
        }
        Ok(id)
    }

    /// Returns the game's id as it is stored.
    async fn pass_on(&mut self, id: &str, command: &Command) -> Result<String> {
        let id = read_id(id, "game")?;
        self.account().await?;
        self.followed.get(&id).ok_or(Error::NotAPlayer)?.command(&self.server, self.address, command).await?;
        Ok(id)
    }

    async fn tell(&mut self, id: &str) -> Option<()> {
        let followed = self.followed.get(id)?;
        let (moment, game) = (self.server.live.moment(), followed.room.game());
        let seat = followed.side_in(&game);
        self.send(&Message::Game { game: Box::new(View::new(&game, &moment)), seat }).await?;
        // Another tab's closing, or a fault, may have marked this player as away.
        if seat.is_some_and(|side| !game.is_here(side, &moment)) {
            self.followed.get(id)?.report(&self.server, true).await;
        }
        Some(())
    }

    async fn send(&mut self, message: &Message) -> Option<()> {
        self.send_frame(ws::Message::text(serde_json::to_string(message).ok()?)).await
    }

    async fn send_frame(&mut self, frame: ws::Message) -> Option<()> {
        timeout(QUIET_LIMIT, self.socket.send(frame)).await.ok()?.ok()
    }

    async fn close_with(&mut self, why: &Error) -> Option<()> {
        self.send(&Message::refusal(None, why)).await?;
        let reason = serde_json::to_value(why.code()).ok()?.as_str()?.into();
        self.send_frame(ws::Message::Close(Some(CloseFrame { code: close_code::POLICY, reason }))).await?;
        None
    }

    async fn leave(self) {
        drop(self.socket);
        for followed in self.followed.values() {
            followed.report(&self.server, false).await;
        }
    }
}
