//! One client's WebSocket: the games that it follows, and its commands.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{StreamExt, StreamMap};

use super::codes::{Holder, read_id};
use super::game::{LiveGame, OfferKind};
use super::referee::Command;
use super::rooms::Room;
use super::side::Side;
use super::view::View;
use crate::Shared;
use crate::accounts::Visitor;
use crate::problem::{Error, Result};
use crate::requests::Client;

const LARGEST_MESSAGE: usize = 1024;
const MOST_GAMES: usize = 32;
const MESSAGES: Quota = Quota::per_second(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());
/// After this a silent client is pinged, and after as long again it is dropped. So is one that reads nothing.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Watch { game: String, code: Option<String> },
    Do { game: String, command: Command },
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message {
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
    fn refusal(game: Option<String>, error: &Error) -> Message {
        error.log();
        Message::Refused { game, code: error.code(), detail: error.to_string() }
    }
}

/// Follow and play live games. The messages are in the manual's `live-api.md`.
#[utoipa::path(get, path = "/api/v1/live/socket", responses((status = 101, description = "A WebSocket")))]
pub async fn upgrade(
    State(server): State<Shared>,
    client: Client,
    Visitor(account): Visitor,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))?;
    let place = server.limits.connections.take(client.address)?;
    let account = account.map(|account| Holder::Account(account.id));
    // The default buffers, of 128 KB each, would be most of a busy server's memory.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    Ok(upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(async move |socket| {
        let mut connection = Connection {
            server,
            socket,
            address: client.address,
            account,
            followed: HashMap::new(),
            news: StreamMap::new(),
        };
        connection.server.metrics.sockets.inc();
        connection.converse().await;
        connection.server.metrics.sockets.dec();
        connection.leave().await;
        drop(place);
    }))
}

#[derive(Clone)]
struct Followed {
    room: Arc<Room>,
    /// Who the client has shown itself to be. A code comes first, since a device may be shared.
    holders: Vec<Holder>,
}

impl Followed {
    fn side(&self, game: &LiveGame) -> Option<Side> {
        self.holders.iter().find_map(|holder| game.side_of(holder))
    }

    /// A failure is left alone: the fault that caused it makes everyone report again.
    async fn report(&self, server: &Shared, is_here: bool) {
        if let Some(side) = self.side(&self.room.game()) {
            let change = self.room.change(server, |game, moment| {
                game.set_presence(side, is_here, moment);
                Ok(())
            });
            _ = change.await;
        }
    }
}

struct Connection {
    server: Shared,
    socket: WebSocket,
    address: IpAddr,
    account: Option<Holder>,
    followed: HashMap<String, Followed>,
    news: StreamMap<String, WatchStream<Arc<LiveGame>>>,
}

impl Connection {
    /// Returns when the connection is over.
    async fn converse(&mut self) -> Option<()> {
        let allowance = RateLimiter::direct(MESSAGES);
        let (mut expected_by, mut was_pinged) = (Instant::now() + PATIENCE, false);
        loop {
            tokio::select! {
                biased;
                Some((id, _)) = self.news.next() => self.tell(&id).await?,
                received = self.socket.recv() => {
                    (expected_by, was_pinged) = (Instant::now() + PATIENCE, false);
                    match received? {
                        Err(_) => return self.hang_up(&Error::Invalid(format!("a message is text of at most {LARGEST_MESSAGE} bytes"))).await,
                        Ok(_) if allowance.check().is_err() => return self.hang_up(&Error::TooMany(PATIENCE)).await,
                        Ok(ws::Message::Text(text)) => self.answer(text.as_bytes()).await?,
                        Ok(ws::Message::Binary(bytes)) => self.answer(&bytes).await?,
                        Ok(_) => (),
                    }
                }
                () = sleep_until(expected_by) => {
                    if was_pinged {
                        return None;
                    }
                    (expected_by, was_pinged) = (Instant::now() + PATIENCE, true);
                    self.send_frame(ws::Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn answer(&mut self, request: &[u8]) -> Option<()> {
        let (game, result) = match serde_json::from_slice(request) {
            Err(fault) => return self.send(&Message::refusal(None, &Error::Invalid(fault.to_string()))).await,
            Ok(Request::Ping) => return self.send(&Message::Pong).await,
            Ok(Request::Watch { game, code }) => (game.clone(), self.watch(&game, code.as_deref()).await),
            Ok(Request::Do { game, command }) => (game.clone(), self.pass_on(&game, &command).await),
        };
        match result {
            Ok(()) => Some(()),
            Err(error) => self.send(&Message::refusal(Some(game), &error)).await,
        }
    }

    async fn watch(&mut self, id: &str, code: Option<&str>) -> Result<()> {
        let id = read_id(id, "game")?;
        if self.followed.len() >= MOST_GAMES && !self.followed.contains_key(&id) {
            return Err(Error::NotAllowed("one socket follows at most 32 games"));
        }
        let room = Room::enter(&self.server, &id).await?;
        let (game, holders) =
            (room.game(), code.map(Holder::of_code).into_iter().chain(self.account.clone()).collect());
        let followed = Followed { room, holders };
        self.news.insert(id.clone(), WatchStream::new(followed.room.follow()));
        let side = followed.side(&game);
        if let Some(before) = self.followed.insert(id, followed).filter(|before| before.side(&game) != side) {
            before.report(&self.server, false).await;
        }
        Ok(())
    }

    async fn pass_on(&mut self, id: &str, command: &Command) -> Result<()> {
        let followed = self.followed.get(&read_id(id, "game")?).ok_or(Error::NotAPlayer)?;
        followed.side(&followed.room.game()).ok_or(Error::NotAPlayer)?;
        if let Command::Offer { kind: OfferKind::Rematch, .. } = command {
            self.server.limits.openings.spend(&self.address, 1)?;
        }
        let change = followed.room.change(&self.server, |game, moment| {
            game.obey(followed.side(game).ok_or(Error::NotAPlayer)?, command, moment)
        });
        // Following it afresh makes the game the next thing that is sent, even if the command changed nothing.
        self.news.insert(change.await?.id.clone(), WatchStream::new(followed.room.follow()));
        Ok(())
    }

    async fn tell(&mut self, id: &str) -> Option<()> {
        let followed = self.followed.get(id)?.clone();
        let (moment, game) = (self.server.live.moment(), followed.room.game());
        let seat = followed.side(&game);
        self.send(&Message::Game { game: Box::new(View::new(&game, &moment)), seat }).await?;
        // This also puts right what another tab's leaving, or a fault, has made of the seat.
        if seat.is_some_and(|side| !game.is_here(side, &moment)) {
            followed.report(&self.server, true).await;
        }
        Some(())
    }

    async fn send(&mut self, message: &Message) -> Option<()> {
        self.send_frame(ws::Message::text(serde_json::to_string(message).ok()?)).await
    }

    async fn send_frame(&mut self, frame: ws::Message) -> Option<()> {
        timeout(PATIENCE, self.socket.send(frame)).await.ok()?.ok()
    }

    async fn hang_up(&mut self, why: &Error) -> Option<()> {
        self.send(&Message::refusal(None, why)).await?;
        self.send_frame(ws::Message::Close(Some(ws::CloseFrame {
            code: ws::close_code::POLICY,
            reason: why.code().into(),
        })))
        .await
    }

    async fn leave(self) {
        drop(self.socket);
        for followed in self.followed.values() {
            followed.report(&self.server, false).await;
        }
    }
}
