//! Two players who move at random, and ping as the app does.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use mekong_engine::lab::Random;
use mekong_rules::{Action, Counting, Game, Position, RuleSet};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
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

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn connect(address: &str, game: &str, code: &str) -> Result<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (socket, _) =
            client_async_with_config(format!("ws://{address}/api/v1/live/socket"), stream, Some(config)).await?;
        let mut player = Player(socket);
        player.send(json!({ "type": "watch", "game": game, "code": code })).await?;
        Ok(player)
    }

    async fn send(&mut self, request: Value) -> Result<()> {
        Ok(self.0.send(Message::text(request.to_string())).await?)
    }

    async fn wait_for(&mut self, is_awaited: impl Fn(&Value) -> bool) -> Result<()> {
        loop {
            let frame =
                timeout(PATIENCE, self.0.next()).await.context("no answer came")?.context("the server hung up")??;
            let Message::Text(text) = frame else { continue };
            let message: Value = serde_json::from_str(&text)?;
            if message["type"] == "refused" {
                bail!("the server refused: {}", message["detail"]);
            } else if is_awaited(&message["game"]) {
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
            player.wait_for(|game| ["white", "black"].iter().all(|side| game["players"][side]["here"] == true)).await?;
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
            player.send(json!({ "type": "ping" })).await?;
        }
        Ok(())
    }

    async fn make_move(&mut self, random: &mut Random, due: Instant) -> Result<()> {
        let (position, step) = (self.game.position(), self.game.plies());
        let mut moves = position.legal_moves();
        moves.retain(|mv| position.after(*mv).outcome().is_none());
        let mv = random.pick(&moves).context("every move ends the game")?;
        self.game.apply(Action::Move(mv))?;

        let (mover, action) = (step % 2, mv.to_string());
        let command = json!({ "type": "play", "step": step, "action": action });
        self.players[mover].send(json!({ "type": "do", "game": self.id, "command": command })).await?;
        self.players[1 - mover].wait_for(|game| game["actions"][step] == action).await?;
        self.delays.push(due.elapsed());
        self.players[mover].wait_for(|game| game["actions"][step] == action).await
    }
}
