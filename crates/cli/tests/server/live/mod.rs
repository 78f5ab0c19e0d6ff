//! Live games, over real WebSockets.

mod arenas;
mod blocks;
mod daily;
mod events;
mod faults;
mod friends;
mod guards;
mod play;
mod player_page;
mod previews;
mod ratings;
mod reports;
mod rulings;
mod seeks;
pub mod socket;

use serde_json::{Value, json};

use crate::harness::Client;
use socket::Socket;

/// Two players at one game.
struct Table {
    seats: [Value; 2],
    white: Socket,
    black: Socket,
}

fn created(client: &Client, path: &str, body: &Value) -> Value {
    let reply = client.post(path, body);
    assert_eq!(reply.status, 201, "{}", reply.body);
    reply.body
}

fn seats_path(seat: &Value) -> String {
    format!("live/games/{}/seats", seat["game"].as_str().unwrap())
}

impl Table {
    /// A game of Makruk unless the terms say otherwise.
    fn new([white, black]: [&Client; 2], terms: Value) -> Table {
        let mut challenge = json!({ "variant": "makruk", "color": "white" });
        challenge.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        let first = created(white, "live/games", &challenge);
        let second = black.post(&seats_path(&first), &json!({})).body;
        Table::at([white, black], [first, second])
    }

    fn at([white, black]: [&Client; 2], seats: [Value; 2]) -> Table {
        Table { white: Socket::watch(white, &seats[0]), black: Socket::watch(black, &seats[1]), seats }
    }

    /// Both players have seen each action before the next is made.
    #[track_caller]
    fn play(&mut self, actions: &str) {
        for action in actions.split(' ') {
            let made = self.white.game["actions"].as_array().unwrap();
            let plies = made.iter().filter(|action| !action.as_str().unwrap().starts_with("count")).count();
            if plies % 2 == 0 { &mut self.white } else { &mut self.black }.must(socket::play(action));
            self.catch_up();
        }
    }

    fn catch_up(&mut self) -> &Value {
        let latest = self.white.game["version"].as_i64().max(self.black.game["version"].as_i64());
        self.black.until(|game| game["version"].as_i64() >= latest);
        self.white.until(|game| game["version"].as_i64() >= latest)
    }
}
