//! Quick pairing. A seek with `"wait": 0` takes part in exactly one round, so no test has to wait for what must not happen.

use std::collections::HashMap;
use std::io::Write;
use std::net::TcpStream;
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};

use super::socket::{Socket, plain, play};
use super::{Table, created};
use crate::harness::{Client, Database, PASSWORD, Reply, eventually};

on_both_databases!(
    two_who_want_the_same_are_paired_watched_and_take_turns_at_white,
    nobody_is_paired_who_has_gone_cancelled_declined_or_blocked,
    a_no_show_costs_no_rating_and_a_second_one_a_wait,
    listed_challenges_pair_with_seeks_and_with_each_other,
    a_class_behind_one_address_is_paired_while_some_cancel,
);

/// For 10+5 at Makruk, with a key made of `name`.
fn seek(name: &str, more: Value) -> Value {
    let mut seek =
        json!({ "variant": "makruk", "clock": { "initial": 600, "increment": 5 }, "key": format!("{name:-<16}") });
    seek.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    seek
}

fn try_once(client: &Client, seek: &Value) -> Reply {
    let mut seek = seek.clone();
    seek["wait"] = json!(0);
    client.post("live/seeks", &seek)
}

fn keep_seeking(client: &Client, seek: &Value) -> JoinHandle<Reply> {
    let (client, seek) = (client.clone(), seek.clone());
    let is_settled = |reply: &Reply| ![202, 503].contains(&reply.status);
    thread::spawn(move || std::iter::repeat_with(|| client.post("live/seeks", &seek)).take(6).find(is_settled).unwrap())
}

fn cancel(client: &Client, seek: &Value) -> Reply {
    client.send("DELETE", "live/seeks", &json!({ "key": seek["key"] }))
}

#[track_caller]
fn await_waiting(client: &Client, count: i64) {
    eventually(|| client.get("live/seeks").body["waiting"] == count);
}

/// A seek that waits until this is dropped.
fn hold(client: &Client, seek: &Value) -> TcpStream {
    let (mut stream, body) = (TcpStream::connect(&client.address).unwrap(), seek.to_string());
    let head = "POST /api/v1/live/seeks HTTP/1.1\r\nhost: x\r\ncontent-type: application/json";
    write!(stream, "{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    stream
}

/// Pairs two players. Returns their table, and whether the first has White.
fn pair(clients: [&Client; 2], seeks: [Value; 2]) -> (Table, bool) {
    let [one, other] =
        [0, 1].map(|index| keep_seeking(clients[index], &seeks[index])).map(|seeking| seeking.join().unwrap().body);
    assert!(one["game"].is_string() && one["game"] == other["game"] && one["color"] != other["color"], "{one} {other}");
    if one["color"] == "white" {
        (Table::at(clients, [one, other]), true)
    } else {
        (Table::at([clients[1], clients[0]], [other, one]), false)
    }
}

fn two_who_want_the_same_are_paired_watched_and_take_turns_at_white(database: &Database) {
    let server = database.serve(&[]);
    let (guest, [dara, niran]) = (server.guest(), ["Dara", "Niran"].map(|name| server.sign_up(name)));
    let rated = |name: &str| seek(name, json!({ "rated": true }));
    assert_eq!(try_once(&guest, &rated("guest")).problem(), (401, "signed-out"));
    assert_eq!(try_once(&guest, &seek("a", json!({ "variant": "go" }))).cause(), "unknown-variant");
    assert_eq!(try_once(&guest, &seek("a", json!({ "clock": { "initial": 0, "increment": 0 } }))).cause(), "bad-clock");

    let waiting = keep_seeking(&dara, &rated("d0"));
    await_waiting(&guest, 1);
    let terms = json!({ "variant": "makruk", "clock": { "initial": 600, "increment": 5 }, "rated": true });
    assert_eq!(
        guest.get("live/seeks").body,
        json!({ "waiting": 1, "playing": 0, "pools": [{ "terms": terms, "waiting": 1 }] })
    );
    assert_eq!(try_once(&niran, &seek("unrated", json!({}))).status, 202);
    assert_eq!(try_once(&niran, &seek("ouk", json!({ "rated": true, "variant": "ouk" }))).status, 202);
    assert_eq!(try_once(&niran, &seek("no clock", json!({ "rated": true, "clock": null }))).status, 202);
    assert_eq!(try_once(&dara, &rated("another device")).status, 202);
    assert_eq!(try_once(&niran, &rated("d0")).problem(), (409, "key-used"));

    let (mut table, mut had_white) = pair([&dara, &niran], [rated("d0"), rated("n0")]);
    assert_eq!(waiting.join().unwrap().body, try_once(&dara, &rated("d0")).body);
    assert_eq!(try_once(&dara, &rated("another device")).cause(), "already-playing");
    table.play("e3e4 d6d5");
    assert_eq!(cancel(&dara, &rated("d0")).cause(), "too-late-to-call-off");
    let (guests, _) = pair([&guest, &guest], [seek("g1", json!({})), seek("g2", json!({}))]);
    let mut private = Table::new([&guest, &guest], json!({ "clock": terms["clock"] }));
    private.play("e3e4 d6d5");
    let best = || {
        guest.get("live/best").body["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["id"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(best(), [&table, &guests].map(|table| table.seats[0]["game"].clone()));
    assert_eq!(guest.get("live/seeks").body, json!({ "waiting": 0, "playing": 6, "pools": [] }));

    // Their ratings are kept level, so that neither has to wait. Every second game evens the colours.
    for number in 1..6 {
        table.white.must(plain("resign"));
        database.execute("DELETE FROM ratings");
        let (next, has_white) =
            pair([&dara, &niran], ["d", "n"].map(|name| seek(&format!("{name}{number}"), json!({}))));
        assert!(number % 2 == 0 || has_white != had_white);
        (table, had_white) = (next, has_white);
    }
    assert_eq!(guest.get("players/Dara").body["recent"].as_array().unwrap().len(), 5);
    table.white.must(plain("resign"));
    let _waiting = keep_seeking(&dara, &seek("last", json!({ "variant": "ouk" })));
    await_waiting(&guest, 1);
    dara.send("DELETE", "account", &json!({ "password": PASSWORD }));
    assert_eq!(try_once(&guest, &seek("in the same round", json!({}))).status, 202);
    assert_eq!(database.execute("UPDATE seeks SET since = since WHERE request LIKE '%Dara%'"), 0);
}

fn nobody_is_paired_who_has_gone_cancelled_declined_or_blocked(database: &Database) {
    let server = database.serve(&[]);
    let (guest, [dara, niran]) = (server.guest(), ["Dara", "Niran"].map(|name| server.sign_up(name)));
    let casual = |name| seek(name, json!({}));
    let gone = hold(&guest, &casual("gone"));
    await_waiting(&guest, 1);
    drop(gone);
    await_waiting(&guest, 0);
    assert_eq!(try_once(&guest, &casual("first")).status, 202);
    assert_eq!(try_once(&guest, &casual("second")).status, 202);

    assert_eq!(cancel(&guest, &casual("overtaken")).status, 204);
    assert_eq!(try_once(&guest, &casual("overtaken")).cause(), "called-off");

    let waiting = keep_seeking(&dara, &casual("dara"));
    await_waiting(&guest, 1);
    niran.send("PUT", "account/blocks/Dara", &Value::Null);
    assert_eq!(try_once(&niran, &casual("niran")).status, 202);
    assert_eq!(cancel(&dara, &casual("dara")).status, 204);
    assert_eq!(waiting.join().unwrap().cause(), "called-off");

    let known = |name, secret: &str| seek(name, json!({ "guest": secret.repeat(16) }));
    let (mut table, is_white) = pair([&guest, &guest], [known("a1", "a"), known("b1", "b")]);
    assert_eq!(try_once(&guest, &known("a2", "a")).cause(), "already-playing");
    assert_eq!(cancel(&guest, &known("a1", "a")).status, 204);
    let left = json!({ "by": if is_white { "white" } else { "black" }, "no_show": false });
    assert_eq!(table.black.until(|game| game["status"] == "called-off")["left"], left);
    let waiting = keep_seeking(&guest, &known("b2", "b"));
    await_waiting(&guest, 1);
    assert_eq!(try_once(&guest, &known("a3", "a")).status, 202);
    database.execute("UPDATE paired_players SET declined_at = declined_at - 120000");
    assert_eq!(try_once(&guest, &known("a3", "a")).body["game"], waiting.join().unwrap().body["game"]);
}

fn a_no_show_costs_no_rating_and_a_second_one_a_wait(database: &Database) {
    let server = database.serve(&[]);
    let [dara, niran] = ["Dara", "Niran"].map(|name| server.sign_up(name));
    let rated = |name: &str| seek(name, json!({ "rated": true }));
    for number in 0..2 {
        let (mut table, is_white) = pair([&dara, &niran], ["d", "n"].map(|name| rated(&format!("{name}{number}"))));
        if !is_white {
            table.white.must(play("e3e4"));
        }
        let game = table.catch_up().clone();
        assert!(
            (1..=30_000).contains(&(game["first_move_in"].as_i64().unwrap() - game["stands_for"].as_i64().unwrap()))
        );
        // Half a minute passes.
        database.execute("UPDATE play_time SET stood = stood - 30000");
        let game = table.black.until(|game| game["status"] == "called-off");
        assert_eq!(game["left"], json!({ "by": if is_white { "white" } else { "black" }, "no_show": true }));
    }
    assert_eq!(dara.get("live/ratings/makruk").body["entries"], json!([]));
    assert_eq!(dara.get("account/export").body["pairing"], json!({ "whites_ahead": 0, "no_shows": 2 }));

    let waiting = keep_seeking(&niran, &rated("n"));
    await_waiting(&niran, 1);
    assert!((1..=60_000).contains(&try_once(&dara, &rated("d")).body["held_for"].as_i64().unwrap()));
    database.execute("UPDATE paired_players SET no_show_at = no_show_at - 60000");
    assert_eq!(try_once(&dara, &rated("d")).body["game"], waiting.join().unwrap().body["game"]);
}

fn listed_challenges_pair_with_seeks_and_with_each_other(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let list = |name, color: Option<&str>| {
        created(&guest, "live/games", &seek(name, json!({ "listed": true, "color": color })))
    };
    let wait_at = |seat: &Value| {
        let socket = Socket::watch(&guest, seat);
        await_waiting(&guest, 1);
        socket
    };
    let is_playing = |game: &Value| game["status"] == "playing";

    let seat = list("a", Some("black"));
    assert_eq!(try_once(&guest, &seek("b", json!({}))).status, 202);
    let mut host = wait_at(&seat);
    let taken = try_once(&guest, &seek("b", json!({}))).body;
    assert_eq!([&taken["game"], &taken["color"]], [&seat["game"], &json!("white")]);
    assert!(host.until(is_playing)["first_move_in"].is_i64());
    Table::at([&guest, &guest], [taken, seat]).play("e3e4 d6d5");

    let seat = list("c", Some("white"));
    let mut host = wait_at(&seat);
    assert_ne!(list("also white", Some("white"))["game"], seat["game"]);
    let taken = list("d", None);
    assert_eq!([&taken["game"], &taken["color"]], [&seat["game"], &json!("black")]);
    assert_eq!(list("d", None), taken);
    host.until(is_playing);
    Table::at([&guest, &guest], [seat, taken]).play("e3e4 d6d5");

    // Neither player is connected until both challenges are listed.
    let (older, newer) = (list("e", Some("white")), list("f", Some("black")));
    let mut host = wait_at(&older);
    let given_up = Socket::watch(&guest, &newer).until(|game| game["status"] == "called-off").clone();
    assert_eq!(
        [&given_up["moved"], &given_up["rematch"]],
        [&json!({ "game": older["game"], "color": "black" }), &older["game"]]
    );
    host.until(is_playing);
    let moved = json!({ "game": older["game"], "code": newer["code"] });
    Table::at([&guest, &guest], [older, moved]).play("e3e4 d6d5");
    assert_eq!(guest.get("live/best").body["games"].as_array().unwrap().len(), 3);
}

/// Every game must have one White and one Black.
fn count_games(seats: &[Value]) -> usize {
    let mut games: HashMap<_, Vec<_>> = HashMap::new();
    for seat in seats {
        games.entry(seat["game"].as_str().unwrap()).or_default().push(&seat["color"]);
    }
    assert!(games.values().all(|colors| colors.len() == 2 && colors[0] != colors[1]), "{games:?}");
    games.len()
}

fn a_class_behind_one_address_is_paired_while_some_cancel(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let class = |lesson: &str| (0..50).map(|pupil| seek(&format!("{lesson} {pupil}"), json!({}))).collect::<Vec<_>>();
    let seeking: Vec<_> = class("first").iter().map(|seek| keep_seeking(&guest, seek)).collect();
    let seats: Vec<_> = seeking.into_iter().map(|seeking| seeking.join().unwrap().body).collect();
    assert_eq!(count_games(&seats), 25);

    // Each cancellation races with the pairing of its seek. Whichever wins, no game is left standing.
    let racing = class("second").into_iter().map(|seek| {
        let guest = guest.clone();
        (keep_seeking(&guest, &seek), thread::spawn(move || cancel(&guest, &seek).status))
    });
    let (seeking, cancelling): (Vec<_>, Vec<_>) = racing.unzip();
    assert!(cancelling.into_iter().all(|cancelling| cancelling.join().unwrap() == 204));
    let (seated, refused): (Vec<_>, Vec<_>) =
        seeking.into_iter().map(|seeking| seeking.join().unwrap()).partition(|reply| reply.status == 200);
    count_games(&seated.into_iter().map(|reply| reply.body).collect::<Vec<_>>());
    assert!(refused.iter().all(|reply| reply.cause() == "called-off"));
    assert_eq!(
        database.execute(
            "UPDATE live_games SET listed = 0 WHERE deadline IS NOT NULL AND id NOT IN
        (SELECT game FROM seeks WHERE cancelled = 0)"
        ),
        0
    );
}

#[test]
fn seeks_count_towards_the_limits_of_an_address() {
    let database = Database::sqlite();
    let server = database.serve(&["--connection-limit", "1", "--game-limit", "1"]);
    let (guest, first) = (server.guest(), seek("first", json!({})));
    assert_eq!([0; 3].map(|_| try_once(&guest, &first).status), [202; 3]);
    assert_eq!(try_once(&guest, &seek("second", json!({}))).cause(), "too-many-new-games");
    let _waiting = hold(&guest, &first);
    await_waiting(&guest, 1);
    assert_eq!(try_once(&guest, &first).cause(), "too-many-sockets");
}

#[test]
fn processes_share_one_queue_through_a_kill() {
    let database = Database::postgres();
    let [one, other, doomed] = [0; 3].map(|_| database.serve(&[]));
    let (guest, casual) = (one.guest(), |name: &str| seek(name, json!({})));
    let _cut_off = hold(&doomed.guest(), &casual("early"));
    await_waiting(&guest, 1);
    drop(doomed);
    await_waiting(&guest, 0);
    assert_eq!(try_once(&guest, &casual("late")).status, 202);
    pair([&other.guest(), &guest], [casual("early"), casual("late")]).0.play("e3e4 d6d5");

    // One account on a device at each process, among an odd number of guests.
    let dara = one.sign_up("Dara");
    let clients = [dara.at(&other), dara].into_iter().chain((0..21).map(|number| [&one, &other][number % 2].guest()));
    let seeking: Vec<_> =
        (0..).zip(clients).map(|(number, client)| keep_seeking(&client, &casual(&format!("{number}")))).collect();
    let (seated, refused): (Vec<_>, Vec<_>) =
        seeking.into_iter().map(|seeking| seeking.join().unwrap()).partition(|reply| reply.status == 200);
    assert_eq!(refused.iter().map(Reply::cause).collect::<Vec<_>>(), ["already-playing"]);
    assert_eq!(count_games(&seated.into_iter().map(|reply| reply.body).collect::<Vec<_>>()), 11);
}
