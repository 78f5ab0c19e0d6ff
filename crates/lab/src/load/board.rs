//! Two players who move at random, and ping as the app does.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use mekong_engine::lab::Random;
use mekong_rules::{Action, Counting, Game, Position, RuleSet};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub const RULES: RuleSet = RuleSet::MAKRUK;
pub const MOVE_EVERY: Duration = Duration::from_secs(2);
const PING_EVERY: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct Codes {
    game: String,
    white: String,
    black: String,
}

/// Only what is needed of a message. The players share the machine with the server, so they must be cheap.
#[derive(Deserialize)]
struct Told<'a> {
    #[serde(borrow)]
    game: Option<Shown<'a>>,
}

#[derive(Deserialize)]
pub struct Shown<'a> {
    #[serde(borrow)]
    pub actions: Vec<&'a str>,
    players: Players,
}

#[derive(Deserialize)]
struct Players {
    white: Presence,
    black: Presence,
}

#[derive(Deserialize)]
struct Presence {
    here: bool,
}

pub struct Player(WebSocketStream<TcpStream>);

impl Player {
    pub async fn connect(address: &str, game: &str, code: &str) -> Result<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (socket, _) =
            client_async_with_config(format!("ws://{address}/api/v1/live/socket"), stream, Some(config)).await?;
        let mut player = Player(socket);
        player.send(format!(r#"{{"type":"watch","game":"{game}","code":"{code}"}}"#)).await?;
        Ok(player)
    }

    async fn send(&mut self, request: impl Into<Utf8Bytes>) -> Result<()> {
        Ok(self.0.send(Message::text(request)).await?)
    }

    /// `command` is JSON.
    pub async fn command(&mut self, game: &str, command: &str) -> Result<()> {
        self.send(format!(r#"{{"type":"do","game":"{game}","command":{command}}}"#)).await
    }

    pub async fn wait_for(&mut self, is_awaited: impl Fn(&Shown) -> bool) -> Result<()> {
        loop {
            let frame =
                timeout(PATIENCE, self.0.next()).await.context("no answer came")?.context("the server hung up")??;
            let Message::Text(text) = frame else { continue };
            if text.starts_with(r#"{"type":"refused""#) {
                bail!("the server refused: {text}");
            } else if serde_json::from_str::<Told>(&text)?.game.is_some_and(|game| is_awaited(&game)) {
                return Ok(());
            }
        }
    }
}

pub struct Board {
    id: String,
    players: [Player; 2],
    game: Game,
    pub delays: Vec<Duration>,
}

impl Board {
    pub async fn join(address: &str, Codes { game: id, white, black }: Codes) -> Result<Board> {
        let mut players = [Player::connect(address, &id, &white).await?, Player::connect(address, &id, &black).await?];
        for player in &mut players {
            player.wait_for(|game| game.players.white.here && game.players.black.here).await?;
        }
        Ok(Board { id, players, game: Game::new(Position::start(RULES, Counting::Declared)), delays: Vec::new() })
    }

    pub async fn play(mut self, seed: u64, start: Instant, end: Instant) -> (Board, Result<()>) {
        let (mut random, mut next_move) = (Random(seed), start);
        let mut next_ping = start + PING_EVERY * random.below(1000) / 1000;
        let mut result = Ok(());
        while result.is_ok() && next_move < end {
            sleep_until(next_move.min(next_ping)).await;
            if next_move <= next_ping {
                result = self.make_move(&mut random, next_move).await;
                next_move += MOVE_EVERY;
            } else {
                result = self.ping().await;
                next_ping += PING_EVERY;
            }
        }
        (self, result)
    }

    async fn ping(&mut self) -> Result<()> {
        for player in &mut self.players {
            player.send(Utf8Bytes::from_static(r#"{"type":"ping"}"#)).await?;
        }
        Ok(())
    }

    async fn make_move(&mut self, random: &mut Random, due: Instant) -> Result<()> {
        let (position, step) = (self.game.position(), self.game.plies());
        let mut moves = position.legal_moves();
        let mv = loop {
            let mv = random.pick(&moves).context("every move ends the game")?;
            if position.after(mv).outcome().is_none() {
                break mv;
            }
            moves.retain(|other| *other != mv);
        };
        self.game.apply(Action::Move(mv))?;

        let (mover, action) = (step % 2, mv.to_string());
        let command = format!(r#"{{"type":"play","step":{step},"action":"{action}"}}"#);
        let has_move = |game: &Shown| game.actions.get(step) == Some(&&*action);
        self.players[mover].command(&self.id, &command).await?;
        self.players[1 - mover].wait_for(has_move).await?;
        self.delays.push(due.elapsed());
        self.players[mover].wait_for(has_move).await
    }
}
