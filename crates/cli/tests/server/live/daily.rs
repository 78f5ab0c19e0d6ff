//! Daily games.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::socket::{Socket, accept, offer, plain};
use super::{Table, created, seats_path};
use crate::harness::{Client, Database, Reply, eventually};

on_both_databases!(
    listed_daily_games_pair_by_themselves,
    a_daily_game_writes_nothing_while_nobody_moves_and_ends_on_time,
    a_daily_game_is_listed_while_its_player_is_away_and_played_without_a_socket,
    an_accounts_daily_games_count_against_it_and_not_its_address,
);

pub fn path_of(seat: &Value) -> String {
    format!("live/games/{}", seat["game"].as_str().unwrap())
}

pub fn send_move(client: &Client, seat: &Value, step: u32, action: &str) -> Reply {
    let command = json!({ "type": "play", "step": step, "action": action });
    client.post(&format!("{}/commands", path_of(seat)), &json!({ "code": seat["code"], "command": command }))
}

/// As if the days had passed. No server may be running, since it would not look again for a minute.
pub fn make_due(database: &Database) {
    let soon = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() + 500;
    database.execute(&format!(
        "UPDATE live_games SET state = REPLACE(state, CAST((SELECT due_at FROM due_games WHERE game = id) AS TEXT), '{soon}')
         WHERE id IN (SELECT game FROM due_games); UPDATE due_games SET due_at = {soon}"
    ));
}

fn a_daily_game_writes_nothing_while_nobody_moves_and_ends_on_time(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let mut table = Table::new([&dara, &niran], json!({ "days": 3, "rated": true }));
    table.play("e3e4 d6d5");
    let (Table { seats, white, mut black }, unjoined) =
        (table, created(&dara, "live/games", &json!({ "variant": "ouk", "days": 1 })));
    drop(white);
    assert_eq!(black.refusal(plain("claim")), "not-allowed");
    let (version, daily) = (black.game["version"].clone(), &black.game["daily"]);
    assert_eq!((&daily["days"], &daily["turn"]), (&json!(3), &json!("white")));
    assert!((3 * 86_400 - 600..=3 * 86_400).contains(&daily["left"].as_i64().unwrap()), "{daily}");
    // To the app of release 0.1 it is a game with no clock.
    assert!(black.game["clock"].is_null() && black.game["claim_in"].is_null());
    drop((black, Socket::watch(&dara, &seats[0])));
    eventually(|| database.execute("UPDATE processes SET id = id") == 0);
    assert_eq!(dara.get(&path_of(&seats[0])).body["version"], version);
    drop(server);

    make_due(database);
    let server = database.serve(&[]);
    eventually(|| database.execute("UPDATE due_games SET game = game") == 0);
    let game = server.guest().get(&path_of(&seats[0])).body;
    assert_eq!((&game["outcome"]["winner"], &game["abandoned"]), (&json!("black"), &json!(false)));
    assert!(game["players"]["black"]["change"].as_i64() > Some(0), "{game}");
    assert_eq!(server.guest().get(&path_of(&unjoined)).body["status"], "called-off");
    assert_eq!(dara.at(&server).get("live/inbox").body["daily"], json!([]));
}

fn a_daily_game_is_listed_while_its_player_is_away_and_played_without_a_socket(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara"));
    for terms in
        [json!({ "days": 0 }), json!({ "days": 8 }), json!({ "days": 1, "clock": { "initial": 60, "increment": 0 } })]
    {
        let body = json!({ "variant": "ouk", "days": terms["days"], "clock": terms["clock"] });
        assert_eq!(guest.post("live/games", &body).cause(), "bad-clock");
    }
    let white =
        created(&guest, "live/games", &json!({ "variant": "makruk", "color": "white", "days": 7, "listed": true }));
    assert_eq!(dara.get("live/challenges").body["games"], json!([]));
    assert_eq!(dara.post("live/seeks", &json!({ "variant": "makruk", "wait": 0 })).status, 202);
    assert_eq!(dara.get("live/challenges?daily=true").body["games"][0]["id"], white["game"]);
    let black = dara.post(&seats_path(&white), &json!({})).body;

    assert_eq!(send_move(&guest, &white, 0, "e3e4").body["actions"], json!(["e3e4"]));
    assert_eq!(send_move(&guest, &white, 0, "e3e4").problem(), (409, "stale"));
    assert_eq!(send_move(&guest, &white, 1, "d6d5").cause(), "not-your-turn");
    assert_eq!(send_move(&guest, &black, 1, "d6d5").problem(), (401, "signed-out"));
    let own = &dara.get("live/inbox").body["daily"][0];
    assert_eq!((&own["seat"], &own["game"]["daily"]["turn"]), (&json!("black"), &json!("black")));
    assert_eq!(send_move(&dara, &black, 1, "d6d5").body["step"], 2);

    let mut table = Table::at([&guest, &dara], [white, black]);
    table.white.must(plain("resign"));
    table.white.must(offer("rematch"));
    table.catch_up();
    table.black.must(accept("rematch"));
    let next = &dara.get("live/inbox").body["daily"][0]["game"];
    assert_eq!((&next["id"], &next["daily"]["days"]), (&table.black.game["rematch"], &json!(7)));

    let timed = Table::new([&guest, &dara], json!({}));
    assert_eq!(send_move(&guest, &timed.seats[0], 0, "e3e4").problem(), (409, "not-allowed"));
}

fn an_accounts_daily_games_count_against_it_and_not_its_address(database: &Database) {
    let server = database.serve(&["--game-limit", "60"]);
    let (dara, terms) = (server.sign_up("Dara"), json!({ "variant": "ouk", "days": 1 }));
    for _ in 0..50 {
        created(&dara, "live/games", &terms);
    }
    assert_eq!(dara.post("live/games", &terms).cause(), "too-many-daily-games");
    // A new process, since an address also opens only so many a minute.
    drop(server);
    let server = database.serve(&["--game-limit", "1"]);
    created(&server.guest(), "live/games", &terms);
    assert_eq!(server.guest().post("live/games", &terms).cause(), "too-many-games");
}

fn listed_daily_games_pair_by_themselves(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara"));
    let list = |client, days: u32| {
        let terms = json!({ "variant": "ouk", "days": days, "listed": true, "guest": "one guest's secret" });
        created(client, "live/games", &terms)
    };
    let own = [list(&guest, 3), list(&guest, 3), list(&dara, 1)];
    assert_eq!(own.each_ref().map(|seat| guest.get(&path_of(seat)).body["listed"].take()), [true; 3]);

    // A game with a clock keeps nobody from a daily one.
    let mut timed = Table::new([&dara, &guest], json!({ "clock": { "initial": 600, "increment": 0 } }));
    timed.play("e3e4 d6d5");
    let seat = list(&dara, 3);
    let game = guest.get(&path_of(&seat)).body;
    assert!(own[..2].iter().any(|own| own["game"] == seat["game"] && own["color"] != seat["color"]), "{seat}");
    assert_eq!(
        [&game["status"], &game["daily"]["days"], &game["first_move_in"]],
        [&json!("playing"), &json!(3), &Value::Null]
    );
    let inbox = dara.get("live/inbox").body["daily"].take();
    let statuses: Vec<_> = inbox.as_array().unwrap().iter().map(|played| &played["game"]["status"]).collect();
    assert_eq!(statuses, ["playing", "open"]);

    // What a banned account has listed is neither shown nor paired.
    let count_listed = || guest.get("live/challenges?daily=true").body["games"].as_array().unwrap().len();
    assert_eq!(count_listed(), 2);
    database.run(&["account", "ban", "Dara"]).unwrap();
    assert_eq!(count_listed(), 1);
    assert_ne!(list(&guest, 1)["game"], own[2]["game"]);
}
