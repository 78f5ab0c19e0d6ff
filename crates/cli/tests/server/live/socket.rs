use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::harness::Client;

/// A connection that follows one game.
pub struct Socket {
    socket: WebSocket<TcpStream>,
    pub game: Value,
    pub seat: Value,
}

impl Socket {
    /// Or the status with which it was refused.
    pub fn open(client: &Client) -> Result<Socket, u16> {
        Socket::open_with(client, "")
    }

    pub fn open_with(client: &Client, query: &str) -> Result<Socket, u16> {
        let stream = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
        // So that the server soon feels it when this is not read.
        stream.set_recv_buffer_size(16_384).unwrap();
        stream.connect(&client.address.parse::<SocketAddr>().unwrap().into()).unwrap();
        let stream = TcpStream::from(stream);
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{}/api/v1/live/socket{query}", client.address).into_client_request().unwrap();
        for (name, value) in &client.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket { socket, game: Value::Null, seat: Value::Null }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    /// `seat` has the `game`, and a guest's `code`.
    pub fn watch(client: &Client, seat: &Value) -> Socket {
        let mut socket = Socket::open(client).unwrap();
        socket.send(&json!({ "type": "watch", "game": seat["game"], "code": seat["code"] }).to_string());
        socket.until(Value::is_object);
        socket
    }

    pub fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// Nothing once it is closed.
    pub fn receive(&mut self) -> Option<Value> {
        loop {
            match self.socket.read().ok()? {
                Message::Text(text) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] == "game" {
                        (self.game, self.seat) = (message["game"].clone(), message["seat"].clone());
                    }
                    return Some(message);
                }
                Message::Close(_) => return None,
                _ => (),
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.game) {
            let message = self.receive().unwrap_or_else(|| panic!("it stayed at {}", self.game));
            assert_ne!(message["type"], "refused", "{message}");
        }
        &self.game
    }

    /// The step is the last that was seen, unless the command has its own.
    pub fn tell(&mut self, mut command: Value) {
        if command["step"].is_null() {
            command["step"] = self.game["step"].clone();
        }
        self.send(&json!({ "type": "do", "game": self.game["id"], "command": command }).to_string());
    }

    /// Returns the code of a command's refusal, if it got one. The server answers in order, so the pong comes after.
    pub fn try_to(&mut self, command: Value) -> Option<String> {
        self.tell(command);
        self.send(r#"{"type": "ping"}"#);
        let answers: Vec<_> =
            std::iter::from_fn(|| Some(self.receive().unwrap()).filter(|message| message["type"] != "pong")).collect();
        answers.iter().find_map(|message| message["code"].as_str().map(str::to_owned))
    }

    /// As the app does, it tries again while the server is busy.
    #[track_caller]
    pub fn must(&mut self, command: Value) {
        let answers = std::iter::repeat_with(|| self.try_to(command.clone()));
        assert_eq!(answers.take(20).find(|refusal| refusal.as_deref() != Some("busy")), Some(None), "{command}");
    }

    pub fn refusal(&mut self, command: Value) -> String {
        self.try_to(command).unwrap_or_default()
    }
}

pub fn play(action: &str) -> Value {
    json!({ "type": "play", "action": action })
}

pub fn offer(kind: &str) -> Value {
    json!({ "type": "offer", "kind": kind })
}

pub fn accept(kind: &str) -> Value {
    json!({ "type": "accept", "kind": kind })
}

pub fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}
