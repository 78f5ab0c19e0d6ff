//! What a client may not do.

use serde_json::json;

use super::socket::{Socket, offer, plain, play};
use super::{Table, created, seats_path};
use crate::harness::{Client, Database, eventually};

on_both_databases!(nobody_moves_for_another, an_address_has_only_so_many_games_and_connections);

fn nobody_moves_for_another(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara, other) = (server.guest(), server.sign_up("Dara"), server.sign_up("Other"));
    let mut table = Table::new([&dara, &guest], json!({}));
    assert_eq!(table.seats[0].get("code"), None);
    assert_eq!(table.black.refusal(play("e3e4")), "not-allowed");
    table.play("e3e4");
    for ending in ["resign-white", "time-white", "draw"] {
        assert_eq!(table.black.refusal(play(ending)), "illegal");
    }
    let game = &table.seats[0]["game"];
    let elsewhere = created(&guest, "live/games", &json!({ "variant": "ouk" }));
    for (client, code) in [(&guest, &json!(null)), (&other, game), (&guest, &elsewhere["code"])] {
        let mut spectator = Socket::watch(client, &json!({ "game": game, "code": code }));
        assert!(
            spectator.seat.is_null() && !spectator.game.to_string().contains(table.seats[1]["code"].as_str().unwrap())
        );
        for command in [play("d6d5"), plain("resign"), plain("call-off"), offer("draw")] {
            assert_eq!(spectator.refusal(command), "not-a-player");
        }
    }
    assert_eq!(Socket::open(&dara.with("origin", "http://elsewhere.example")).err(), Some(403));

    assert_eq!(dara.send("DELETE", "sessions", &json!({})).status, 204);
    table.white.tell(plain("resign"));
    assert_eq!(std::iter::from_fn(|| table.white.receive()).last().unwrap()["code"], "signed-out");
    table.black.must(play("d6d5"));
}

fn an_address_has_only_so_many_games_and_connections(database: &Database) {
    let server = database.serve(&["--game-limit", "5", "--connection-limit", "2", "--code-limit", "1"]);
    let guest = server.guest();
    let simul = |boards: u32| guest.post("live/simuls", &json!({ "variant": "ouk", "boards": boards }));
    let mut table = Table::new([&guest, &guest], json!({}));
    table.white.must(plain("resign"));
    table.catch_up();
    table.white.must(offer("rematch"));
    table.black.must(offer("rematch"));
    assert_eq!(simul(5).problem(), (429, "too-many-games"));
    assert_eq!(simul(2).status, 201);
    assert_eq!(database.execute("UPDATE live_games SET listed = listed"), 4);
    assert_eq!([0; 2].map(|_| guest.post("live/codes", &json!({ "code": "AAAAAAAA" })).status), [404, 429]);

    assert_eq!(Socket::open(&guest).err(), Some(429));
    assert_eq!(guest.get("live/socket").problem(), (429, "busy"));
    drop(table);
    eventually(|| Socket::open(&guest).is_ok());
}

#[test]
fn bad_requests_name_their_fault() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let guest = server.guest();
    for (path, body, cause, detail) in [
        ("games", json!({ "variant": "chess" }), "unknown-variant", "unknown rule set 'chess'"),
        ("games", json!({ "variant": "ouk", "key": "short" }), "bad-request", "a key has"),
        ("games", json!({ "variant": "ouk", "clock": { "initial": 0, "increment": 0 } }), "bad-clock", "a clock has"),
        ("simuls", json!({ "variant": "ouk", "boards": 31 }), "bad-board-count", "1 to 30 boards"),
        (
            "rounds",
            json!({ "boards": [{ "variant": "ouk", "white": "A", "black": "\u{200b}" }] }),
            "bad-player-name",
            "name",
        ),
        ("simuls/AAAAAAAA/seats", json!({ "name": " " }), "bad-player-name", "name"),
    ] {
        let reply = guest.post(&format!("live/{path}"), &body);
        assert_eq!((reply.problem(), reply.cause()), ((422, "bad-request"), cause));
        assert!(reply.body["detail"].as_str().unwrap().contains(detail), "{}", reply.body);
    }
    for path in ["games/AAAAAAAA", "games/%00", "events/AAAAAAAA", "ratings/chess"] {
        assert_eq!(guest.get(&format!("live/{path}")).problem(), (404, "not-found"));
    }

    let mut socket = Socket::open(&guest).unwrap();
    for (text, code) in [("{", "bad-request"), (r#"{"type": "watch", "game": "AAAAAAAA"}"#, "not-found")] {
        socket.send(text);
        assert_eq!(socket.receive().unwrap()["code"], code);
    }
    socket.send(&" ".repeat(1025));
    assert!(socket.receive().unwrap()["detail"].as_str().unwrap().contains("1024 bytes"));
    assert_eq!(socket.receive(), None);

    let mut socket = Socket::open(&guest).unwrap();
    let answers = std::iter::repeat_with(|| {
        socket.send(r#"{"type": "ping"}"#);
        socket.receive().unwrap()
    });
    let (pongs, refusal) = answers.take(5000).enumerate().find(|(_, answer)| answer["type"] != "pong").unwrap();
    assert!(pongs >= 200 && refusal["code"] == "busy", "{pongs} {refusal}");
    assert_eq!(refusal["cause"], "too-many-messages");
}

#[test]
#[cfg(target_os = "linux")]
fn a_spectator_who_reads_nothing_holds_nobody_up_and_skips_to_the_latest() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let guest = server.guest();
    let seats = Table::new([&guest, &guest], json!({})).seats;
    let mut spectator = Socket::watch(&guest, &json!({ "game": seats[0]["game"] }));
    for _ in 0..4 {
        let mut table = Table::at([&guest, &guest], seats.clone());
        for _ in 0..40 {
            table.play("e3e4");
            table.white.must(offer("take-back"));
            table.black.must(super::socket::accept("take-back"));
            table.catch_up();
        }
    }
    let steps = std::iter::repeat_with(|| spectator.receive().unwrap()["game"]["step"].as_i64().unwrap());
    let last_before_the_latest = steps.take_while(|&step| step < 320).last();
    assert!(last_before_the_latest < Some(300), "its connection was never full");
}

#[test]
fn the_app_of_0_1_is_kept_from_rule_sets_that_it_lacks() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let program = server.guest();
    let old_app = program.with("sec-fetch-site", "same-origin");
    let new_app = old_app.with("mekong-account", "guest");
    let seats = ["kar-ouk", "makruk-competition", "makpong"]
        .map(|variant| created(&program, "live/games", &json!({ "variant": variant, "listed": true })));
    let _waiting = seats.each_ref().map(|seat| Socket::watch(&program, seat));
    let listed = |client: &Client| client.get("live/challenges").body["games"].as_array().unwrap().len();
    eventually(|| listed(&program) == 3);
    assert_eq!([listed(&new_app), listed(&old_app)], [3, 1]);

    let join = |client: &Client, seat| client.post(&seats_path(seat), &json!({})).status;
    assert_eq!([join(&old_app, &seats[0]), join(&new_app, &seats[0]), join(&old_app, &seats[2])], [409, 200, 200]);
}
