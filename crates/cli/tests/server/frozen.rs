//! The databases that release 0.1 made, which every later release must open. Nothing here asks the engine for a move.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::device::Device;
use crate::games::changed;
use crate::harness::{Client, Database, PASSWORD, Server};
use crate::live::socket::{Socket, accept, play};

on_both_databases!(
    accounts_and_wins_of_0_1_are_kept,
    live_games_of_0_1_are_kept,
    a_player_of_0_1_has_a_page_and_shares_a_device
);

const SOKHA: &str = "សុខា";
const SOMCHAI: &str = "สมชาย Straße";

/// Serves a copy, and returns it with `sample.json`.
fn serve_sample(database: &Database) -> (Server, Value) {
    let mut sample: Value = serde_json::from_str(include_str!("../frozen/0.1/sample.json")).unwrap();
    sample["sokha"] = if let Some(path) = database.url.strip_prefix("sqlite://") {
        std::fs::write(path, include_bytes!("../frozen/0.1/mekong.sqlite")).unwrap();
        sample["sqlite"].take()
    } else {
        database.execute(include_str!("../frozen/0.1/postgres.sql"));
        sample["postgres"].take()
    };
    // What would rightly have expired is made recent, before any migration. The engine becomes an older one, whose
    // wins are not replayed.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    database.execute(&format!(
        "UPDATE sessions SET created_at = {now};
         UPDATE live_games SET delete_at = {tomorrow}000 WHERE delete_at IS NOT NULL;
         UPDATE engines SET version = 0, last_run_at = {now}",
        tomorrow = now + 86_400
    ));
    (database.serve(&[]), sample)
}

fn sokha(server: &Server, sample: &Value) -> Client {
    server.guest().with("cookie", sample["sokha"]["cookie"].as_str().unwrap())
}

/// A later release may add fields.
#[track_caller]
pub fn assert_holds(actual: &Value, expected: Value) {
    fn holds(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(name, value)| holds(&actual[name], value)),
            (Value::Array(ours), Value::Array(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| holds(ours, theirs))
            }
            _ => actual == expected,
        }
    }
    assert!(holds(actual, &expected), "{actual}\ndoes not hold\n{expected}");
}

fn accounts_and_wins_of_0_1_are_kept(database: &Database) {
    let (server, sample) = serve_sample(database);
    let (guest, sokha, wins) = (server.guest(), sokha(&server, &sample), &sample["wins"]);
    assert_holds(
        &sokha.get("account").body,
        json!({
            "name": SOKHA, "points": 40, "wins": { "easy": 1, "normal": 1, "expert": 0 },
            "weeks": [{ "start": sample["sokha"]["week"], "points": 40 }],
        }),
    );
    assert_eq!(server.sign_in(SOKHA, "ពាក្យសម្ងាត់ น้ำ").status, 200);
    assert_eq!(server.sign_in("สมชาย STRASSE", PASSWORD).body["name"], SOMCHAI);
    assert_eq!(server.sign_in("Banned", PASSWORD).problem(), (403, "banned"));

    let entry = |rank, name, points, best, moves| json!({ "rank": rank, "name": name, "points": points, "best": best, "best_moves": moves, "best_game": wins[best]["seed"] });
    let first = entry(1, SOMCHAI, 100, "expert", 60);
    for (filters, entries) in [
        ("game=all", json!([first, entry(2, SOKHA, 40, "normal", 30)])),
        ("game=makruk&sort=best", json!([first, entry(2, SOKHA, 10, "easy", 16)])),
        ("game=ouk", json!([entry(1, SOKHA, 30, "normal", 30)])),
    ] {
        assert_holds(&guest.get(&format!("leaderboard?{filters}")).body["entries"], entries);
    }
    for (name, win) in [(SOKHA, &wins["easy"]), (SOKHA, &wins["normal"]), (SOMCHAI, &wins["expert"])] {
        let actions: Vec<_> = win["actions"].as_str().unwrap().split(' ').collect();
        let replay = changed(win, json!({ "name": name, "actions": actions, "replayed": true }));
        assert_holds(&guest.get(&format!("wins/{}", win["seed"])).body, replay);
    }

    assert_eq!(sokha.score(&wins["normal"]), 40);
    let send = |win, changes| sokha.post("wins", &changed(&wins[win], changes));
    assert_eq!(send("easy", json!({ "seed": 7777 })).problem(), (422, "repeated-game"));
    assert_eq!(send("of_deleted", json!({ "engine": 0 })).problem(), (422, "seed-used"));
    assert_eq!(send("of_deleted", json!({ "engine": 0, "seed": 7777 })).body["total"], 50);
    database.run(&["account", "unban", "Banned"]).unwrap();
    assert_holds(
        &guest.get("leaderboard").body["entries"],
        json!([first, { "rank": 2, "points": 50 }, { "rank": 3, "name": "Banned", "points": 10 }]),
    );

    let recovery = json!({ "name": SOKHA, "recovery_code": sample["sokha"]["recovery_code"], "password": PASSWORD });
    assert_eq!(guest.post("recoveries", &recovery).status, 200);
}

fn a_player_of_0_1_has_a_page_and_shares_a_device(database: &Database) {
    let (server, sample) = serve_sample(database);
    let (wins, id) = (&sample["wins"], sokha(&server, &sample).get("account").body["id"].take());
    let (name, token) = sample["sokha"]["cookie"].as_str().unwrap().split_once('=').unwrap();
    let (id, mut phone) = (id.as_str().unwrap(), Device::new(&server));
    phone.cookies.push((name.to_owned(), token.to_owned()));
    let mut tablet = phone.clone();
    assert_eq!((tablet.who_is(id), tablet.cookies.len()), (SOKHA.to_owned(), 2));
    for device in [&mut phone, &mut tablet] {
        let other = device.enter("sessions", SOMCHAI);
        assert_eq!([id, &other].map(|id| device.who_is(id)), [SOKHA, SOMCHAI]);
    }

    let sokha = phone.named(id);
    let items = json!({ "items": [{ "collection": "games", "id": "a", "value": 1 }] });
    assert_holds(&sokha.post("sync", &items).body, json!({ "stored": true, "name": SOKHA, "wins": 2 }));
    assert_holds(&sokha.get("account/export").body, items);
    let recorded = ["easy", "normal"].map(|level| {
        let actions: Vec<_> = wins[level]["actions"].as_str().unwrap().split(' ').collect();
        changed(&wins[level], json!({ "actions": actions }))
    });
    assert_holds(&sokha.get("account/wins").body, json!({ "wins": recorded, "more": false }));

    let path: String = SOKHA.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let page = server.guest().get(&format!("players/{path}")).body;
    assert_holds(
        &page,
        json!({
            "points": 40, "best": { "level": "normal", "moves": 30, "seed": wins["normal"]["seed"] },
            "results": { "won": 1, "drawn": 0, "lost": 0 },
            "ratings": [{ "family": "ouk", "rating": 1662, "games": 1, "history": [{ "rating": 1662 }] }],
            "recent": [{ "id": sample["rated"]["game"], "color": "white", "opponent": SOMCHAI, "result": "won" }],
        }),
    );
    assert!((0..600).contains(&(page["recent"][0]["at"].as_i64().unwrap() - page["created_at"].as_i64().unwrap())));
    assert_eq!(database.execute("DELETE FROM live_seats WHERE result = 'unread'"), 0);
}

fn live_games_of_0_1_are_kept(database: &Database) {
    let (server, sample) = serve_sample(database);
    // The clocks stand for a minute, as they were at the last heartbeat of 0.1.
    let [white, black] =
        if database.url.starts_with("sqlite") { [10_804_996, 10_800_000] } else { [10_804_988, 10_799_965] };
    assert_holds(&game(&server.guest(), &sample["running"][0])["clock"], json!({ "white": white, "black": black }));
    assert_finished_games(&sokha(&server, &sample), &sample);
    assert_unfinished_games(&server.guest(), &sample);
    assert_events(&server.guest(), &sample);
    // A game that has gone on is written as it was then.
    let written = r#"%"variant":"makruk%"actions":"d3d4 e6e5"%"offer":null,"said":null%"#;
    assert_eq!(database.execute(&format!("UPDATE live_games SET listed = 0 WHERE state LIKE '{written}'")), 1);
}

fn game(client: &Client, seat: &Value) -> Value {
    client.get(&format!("live/games/{}", seat["game"].as_str().unwrap())).body
}

fn assert_finished_games(sokha: &Client, sample: &Value) {
    let rematch = json!({ "status": "playing", "rated": true, "players": { "black": { "rating": 1662 } } });
    let rated = json!({
        "id": sample["rated"]["game"], "variant": "ouk", "status": "ended",
        "actions": ["e3e4", "d6d5", "e4d5", "resign-black"], "outcome": { "winner": "white", "reason": "resignation" },
        "players": { "white": { "name": SOKHA, "rating": 1500, "change": 162 }, "black": { "name": SOMCHAI } },
        "said": { "by": "black", "phrase": "good-game" },
    });
    let games = sokha.get("live/games").body["games"].take();
    assert_holds(&games, json!([{ "seat": "black", "game": rematch }, { "seat": "white", "game": rated }]));
    assert_eq!(games[1]["game"]["rematch"], games[0]["game"]["id"]);
    assert_holds(
        &sokha.get("live/ratings/ouk").body["entries"],
        json!([{ "name": SOKHA, "rating": 1662, "games": 1 }, { "name": SOMCHAI, "rating": 1338, "games": 1 }]),
    );
    assert_holds(
        &game(sokha, &sample["left"]),
        json!({ "actions": ["e3e4", "d6d5", "resign-white"], "players": { "white": { "name": null } } }),
    );
    assert_eq!(game(sokha, &sample["called_off"])["status"], "called-off");
}

fn assert_unfinished_games(guest: &Client, sample: &Value) {
    let [mut white, mut black] = [0, 1].map(|side| Socket::watch(guest, &sample["running"][side]));
    assert_holds(
        &black.game,
        json!({
            "status": "playing", "actions": ["c3c4", "f6f5", "b1c3"], "offer": { "by": "white", "kind": "draw" },
            "clock": { "initial": 10_800, "increment": 5, "running": "black" },
        }),
    );
    assert!(black.game["clock"]["black"].as_i64() > Some(10_000_000), "{}", black.game);
    black.must(accept("draw"));
    assert_eq!(white.until(|game| game["status"] == "ended")["outcome"]["reason"], "agreement");

    let mut waiting = Socket::watch(guest, &sample["challenge"]);
    waiting.until(|game| game["players"]["black"]["here"] == true);
    assert_holds(&guest.get("live/challenges").body["games"], json!([{ "id": sample["challenge"]["game"] }]));
}

fn assert_events(guest: &Client, sample: &Value) {
    let boards = |opened: &Value| guest.get(&format!("live/events/{}", opened["event"].as_str().unwrap())).body;
    let meaning = |code: &Value| guest.post("live/codes", &json!({ "code": code })).body;
    let (simul, round) = (&sample["simul"], &sample["round"]);

    assert_holds(&meaning(&simul["code"]), json!({ "kind": "host", "event": simul["event"] }));
    Socket::watch(guest, &sample["pupil"]).must(play("e6e5"));
    let players = json!({ "white": { "name": "គ្រូ" }, "black": { "name": "សិស្ស" } });
    assert_holds(
        &boards(simul)["games"],
        json!([{ "actions": ["d3d4", "e6e5"], "players": players }, { "status": "open", "event": { "board": 2 } }]),
    );

    assert_holds(&guest.post("live/rounds", &sample["round_request"]).body, round.clone());
    let board = &round["boards"][1];
    assert_holds(&meaning(&board["black"]), json!({ "kind": "seat", "game": board["game"], "color": "black" }));
    Socket::watch(guest, &json!({ "game": board["game"], "code": board["white"] })).must(play("e3e4"));
    assert_holds(
        &boards(round)["games"],
        json!([
            { "event": { "board": 7 }, "actions": ["a3a4", "h6h5", "draw"], "status": "ended" },
            { "event": { "board": 8 }, "actions": ["e3e4"], "players": { "black": { "name": "ดำ 8" } } },
        ]),
    );
}
