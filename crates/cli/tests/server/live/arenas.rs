//! Arenas, with each player's request for a game on a thread of its own.

use std::collections::HashMap;
use std::thread;

use serde_json::{Value, json};

use super::socket::{Socket, accept, offer, plain};
use super::{Table, created};
use crate::harness::{Client, Database, PASSWORD, Reply, Server, eventually};

on_both_databases!(
    an_arena_pairs_scores_pauses_and_ends,
    a_class_behind_one_address_meets_no_limit,
    a_rated_arena_keeps_blocks_and_pairs_nobody_who_is_playing,
);

fn terms(rated: bool) -> Value {
    json!({ "variant": "makruk", "clock": { "initial": 300, "increment": 3 }, "minutes": 30, "rated": rated })
}

/// Returns its path.
fn open(host: &Client, rated: bool) -> String {
    format!("live/arenas/{}", created(host, "live/arenas", &terms(rated))["arena"].as_str().unwrap())
}

#[derive(Clone)]
struct Player {
    client: Client,
    arena: String,
    entry: Value,
}

impl Player {
    fn join(client: Client, arena: &str, name: &str) -> Player {
        let reply = client.post(&format!("{arena}/players"), &json!({ "name": name }));
        assert_eq!(reply.status, 200, "{}", reply.body);
        Player { client, arena: arena.to_owned(), entry: reply.body }
    }

    fn ask(&self, method: &str, path: &str, wait: u32) -> Reply {
        self.client.send(
            method,
            &format!("{}/{path}", self.arena),
            &json!({ "code": self.entry["code"], "wait": wait }),
        )
    }

    fn seat(&self) -> Value {
        let reply =
            (0..6).map(|_| self.ask("POST", "games", 20)).find(|reply| ![204, 503].contains(&reply.status)).unwrap();
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.body
    }

    fn standing(&self) -> Value {
        self.client.get(&format!("{}?player={}", self.arena, self.entry["player"])).body["me"].take()
    }
}

/// Each one's seat, once all are paired. No game may have more or fewer than a White and a Black.
fn seats(players: &[Player]) -> Vec<Value> {
    let seats: Vec<_> = thread::scope(|scope| {
        let waits: Vec<_> = players.iter().map(|player| scope.spawn(|| player.seat())).collect();
        waits.into_iter().map(|wait| wait.join().unwrap()).collect()
    });
    let mut colors = HashMap::<_, Vec<_>>::new();
    for seat in &seats {
        colors.entry(seat["game"].as_str()).or_default().push(&seat["color"]);
    }
    assert!(colors.values().all(|colors| colors.len() == 2 && colors[0] != colors[1]), "{seats:?}");
    seats
}

/// The game of two players, and which of them has White.
fn table(players: &[Player]) -> (Table, usize) {
    let seats = seats(players);
    let white = usize::from(seats[1]["color"] == "white");
    let sides = [white, 1 - white];
    (Table::at(sides.map(|index| &players[index].client), sides.map(|index| seats[index].clone())), white)
}

/// Lets the 30 seconds for a first move pass.
fn skip_half_a_minute(database: &Database) {
    database.execute("UPDATE play_time SET stood = stood - 31000");
}

fn an_arena_pairs_scores_pauses_and_ends(database: &Database) {
    let server = database.serve(&[]);
    let (teacher, guest) = (server.sign_up("Teacher"), server.guest());
    assert_eq!(guest.post("live/arenas", &terms(false)).problem(), (401, "signed-out"));
    let arena = open(&teacher, false);
    let code = arena.rsplit('/').next().unwrap();
    assert_eq!(
        guest.post("live/codes", &json!({ "code": code.to_lowercase() })).body,
        json!({ "kind": "arena", "arena": code })
    );
    assert_eq!(guest.post(&format!("{arena}/players"), &json!({ "name": " " })).cause(), "bad-player-name");
    assert_eq!(guest.post(&format!("{arena}/games"), &json!({ "code": "AAAAAAAA" })).problem(), (403, "not-a-player"));
    let players = [Player::join(teacher.clone(), &arena, ""), Player::join(guest.clone(), &arena, "ដារា")];
    let scores = || players.each_ref().map(|player| player.standing()["score"].as_i64().unwrap());

    let (mut first, white) = table(&players);
    first.play("e3e4 d6d5");
    assert_eq!(players[white].seat(), first.seats[0]);
    assert_eq!(first.white.refusal(offer("take-back")), "not-allowed");
    first.black.must(plain("resign"));
    assert_eq!((scores()[white], scores()[1 - white]), (2, 0));
    // The guest's name is on no page that strangers can find.
    assert_eq!(guest.get("players/Teacher").body["recent"], json!([]));

    let (mut second, next_white) = table(&players);
    assert_eq!(next_white, 1 - white);
    assert_eq!(second.white.refusal(offer("draw")), "not-allowed");
    second.play("e3e4 d6d5");
    assert_eq!(guest.get("live/best").body["games"], json!([]));
    second.white.must(offer("draw"));
    second.black.must(accept("draw"));

    let (mut third, absent) = table(&players);
    skip_half_a_minute(database);
    third.black.until(|game| game["status"] == "called-off");
    assert_eq!(
        [absent, 1 - absent].map(|index| players[index].standing()["paused"].take()),
        [json!("no-show"), Value::Null]
    );
    assert_eq!(players[absent].ask("POST", "games", 20).cause(), "paused");
    assert_eq!(players[absent].ask("POST", "players", 0).body["player"], players[absent].entry["player"]);
    assert_eq!(players[1].ask("DELETE", "players", 0).status, 204);
    assert_eq!(players[1].standing()["paused"], "left");
    players[1].ask("POST", "players", 0);

    let (mut last, _) = table(&players);
    database.execute("UPDATE arenas SET ends_at = created_at");
    last.white.must(plain("resign"));
    assert_eq!((scores()[white], scores()[1 - white]), (3, 1));
    assert_eq!(players[0].ask("POST", "games", 20).cause(), "arena-over");
    let shown = guest.get(&arena).body;
    assert_eq!(
        [&shown["ends_in"], &shown["players"], &shown["standings"][0]["rank"], &shown["standings"][0]["games"]],
        [0, 2, 1, 2]
    );

    assert_eq!(teacher.get("account/export").body["arenas"][0]["me"], players[0].standing());
    assert_eq!(teacher.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    let left = guest.get(&arena).body;
    assert_eq!((&left["players"], &left["standings"][0]["name"]), (&json!(1), &json!("ដារា")));
}

fn class(servers: &[&Server], pupils: usize) -> Vec<Player> {
    let arena = open(&servers[0].sign_up("Teacher"), false);
    (0..pupils)
        .map(|number| Player::join(servers[number % servers.len()].guest(), &arena, &format!("Pupil {number}")))
        .collect()
}

fn resign_as_white(pupils: &[Player], seats: &[Value]) {
    for (pupil, seat) in pupils.iter().zip(seats).filter(|(_, seat)| seat["color"] == "white") {
        Socket::watch(&pupil.client, seat).must(plain("resign"));
    }
}

fn a_class_behind_one_address_meets_no_limit(database: &Database) {
    let server = database.serve(&[]);
    let pupils = class(&[&server], 50);
    resign_as_white(&pupils, &seats(&pupils));
    seats(&pupils);
    let standings = server.guest().get(&pupils[0].arena).body["standings"].take();
    let ranks: Vec<_> =
        standings.as_array().unwrap().iter().map(|entry| (entry["rank"].as_i64(), entry["score"].as_i64())).collect();
    assert_eq!(ranks, [[(Some(1), Some(2)); 25], [(Some(26), Some(0)); 25]].concat());
}

fn a_rated_arena_keeps_blocks_and_pairs_nobody_who_is_playing(database: &Database) {
    let server = database.serve(&[]);
    let [sokha, dara] = ["Sokha", "Dara"].map(|name| server.sign_up(name));
    let arenas = [true, false].map(|rated| open(&sokha, rated));
    assert_eq!(
        server.guest().post(&format!("{}/players", arenas[0]), &json!({ "name": "A" })).problem(),
        (401, "signed-out")
    );
    let [rated, other] = arenas.map(|arena| [&sokha, &dara].map(|client| Player::join(client.clone(), &arena, "")));
    let assert_unpaired = |players: &[Player; 2]| {
        thread::scope(|scope| {
            for player in players {
                scope.spawn(|| assert!([204, 503].contains(&player.ask("POST", "games", 1).status)));
            }
        });
    };
    sokha.send("PUT", "account/blocks/Dara", &json!({}));
    assert_unpaired(&rated);
    sokha.send("DELETE", "account/blocks/Dara", &json!({}));

    let (mut game, _) = table(&rated);
    game.play("e3e4 d6d5");
    assert_unpaired(&other);
    game.black.must(plain("resign"));
    assert_eq!(game.black.game["players"]["white"]["change"], 162);

    let keyed = json!({ "variant": "ouk", "clock": { "initial": 60, "increment": 0 }, "minutes": 5, "key": "a key of sixteen" });
    assert_eq!(created(&sokha, "live/arenas", &keyed), created(&sokha, "live/arenas", &keyed));
    assert_eq!(dara.post("live/arenas", &keyed).problem(), (409, "key-used"));
    (3..10).for_each(|_| drop(open(&sokha, false)));
    assert_eq!(sokha.post("live/arenas", &terms(false)).cause(), "too-many-arenas");
    database.execute("UPDATE arenas SET entries = 2000");
    assert_eq!(
        server.guest().post(&format!("{}/players", other[0].arena), &json!({ "name": "A" })).cause(),
        "arena-full"
    );
}

#[test]
fn an_arena_goes_on_across_processes_and_through_a_kill() {
    let database = Database::postgres();
    let [dying, well] = [0; 2].map(|_| database.serve(&[]));
    let mut pupils = class(&[&dying, &well], 12);
    resign_as_white(&pupils, &seats(&pupils));

    // One waits at the process when it dies, and the others come while it is being killed.
    let path = format!("{}/games", pupils[0].arena);
    thread::scope(|scope| {
        let wait = |pupil: &Player| {
            let (client, path, body) = (pupil.client.clone(), &path, json!({ "code": pupil.entry["code"], "wait": 1 }));
            scope.spawn(move || drop(client.try_send("POST", path, &body.to_string())));
        };
        wait(&pupils[0]);
        eventually(|| {
            database.execute(
                "UPDATE arena_players SET wins = wins WHERE game IS NULL AND waiting_until > waiting_since + 1000",
            ) > 0
        });
        pupils[1..].iter().for_each(wait);
        drop(dying);
    });
    for pupil in &mut pupils {
        pupil.client = well.guest();
    }
    seats(&pupils);
    assert_eq!(database.execute("UPDATE live_games SET listed = 0 WHERE deadline IS NOT NULL"), 6);
}

#[test]
fn whoever_waits_in_an_arena_and_seeks_at_another_process_gets_one_game() {
    let database = Database::postgres();
    let [one, other] = [0; 2].map(|_| database.serve(&[]));
    let accounts = ["Sokha", "Dara", "Bopha", "Vanna"].map(|name| one.sign_up(name));
    let arena = open(&accounts[0], false);
    let players = accounts.map(|account| Player::join(account, &arena, ""));
    let seek = json!({ "variant": "ouk", "clock": { "initial": 300, "increment": 3 }, "wait": 2 });
    let seats = thread::scope(|scope| {
        let waits = players.each_ref().map(|player| {
            [
                scope.spawn(|| player.ask("POST", "games", 2)),
                scope.spawn(|| player.client.at(&other).post("live/seeks", &seek)),
            ]
        });
        waits.map(|both| both.into_iter().map(|wait| wait.join().unwrap()).filter(|reply| reply.status == 200).count())
    });
    assert_eq!(seats, [1; 4]);
}
