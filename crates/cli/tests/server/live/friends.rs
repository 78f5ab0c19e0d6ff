//! Following, and challenges by name.

use std::thread;

use serde_json::{Value, json};

use super::daily::{make_due, path_of, send_move};
use super::{created, seats_path};
use crate::harness::{Client, Database, PASSWORD, Reply, eventually};

on_both_databases!(
    a_challenge_reaches_its_player_and_the_answer_comes_back,
    strangers_blocks_and_pupils_decide_who_may_challenge_and_see_who_is_online,
    a_challenge_lapses_and_a_deleted_account_leaves_no_name,
    no_name_in_an_event_leads_to_an_account,
);

fn challenge(client: &Client, opponent: &str) -> Reply {
    client.post("live/games", &json!({ "variant": "makruk", "color": "white", "opponent": opponent, "listed": true }))
}

fn close(client: &Client, seat: &Value) -> u16 {
    client.send("DELETE", &format!("live/challenges/{}", seat["game"].as_str().unwrap()), &json!({})).status
}

/// The inbox that a waiting request is given when `act` changes it.
fn inbox_after<T>(client: &Client, act: impl FnOnce() -> T) -> (Value, T) {
    let path = format!("live/inbox?tag={}", client.get("live/inbox").body["tag"].as_str().unwrap());
    thread::scope(|scope| {
        let waiting = scope.spawn(|| client.get(&path));
        // Long enough for it to be waiting, as a rule. If it is not, it is answered at once.
        thread::sleep(std::time::Duration::from_millis(150));
        let done = act();
        let reply = waiting.join().unwrap();
        assert_eq!(reply.status, 200);
        (reply.body, done)
    })
}

fn a_challenge_reaches_its_player_and_the_answer_comes_back(database: &Database) {
    let server = database.serve(&[]);
    let second = database.url.starts_with("postgres").then(|| database.serve(&[]));
    let (dara, other) = (server.sign_up("Dara"), server.sign_up("Other"));
    let niran = server.sign_up("Niran").at(second.as_ref().unwrap_or(&server));
    assert_eq!(challenge(&server.guest(), "Niran").problem(), (401, "signed-out"));
    assert_eq!(challenge(&dara, "Nobody").problem(), (404, "not-found"));
    assert_eq!(challenge(&dara, "Dara").cause(), "no-challenges");

    let (inbox, seat) = inbox_after(&niran, || challenge(&dara, "nIRAN").body);
    let asked = &inbox["challenges"][0];
    assert_eq!((&asked["id"], &asked["players"]["white"]["name"]), (&seat["game"], &json!("Dara")));
    assert_eq!(challenge(&dara, "Niran").cause(), "already-challenged");
    assert_eq!(database.execute("UPDATE live_games SET listed = 1 WHERE listed = 1"), 0);
    for stranger in [&other, &server.guest()] {
        assert_eq!(stranger.post(&seats_path(&seat), &json!({})).problem(), (409, "seat-taken"));
    }
    assert_eq!(close(&other, &seat), 404);
    let (inbox, _) = inbox_after(&dara, || assert_eq!(close(&niran, &seat), 204));
    assert_eq!(inbox["refused"][0]["challenged"], json!({ "name": "Niran", "refusal": "declined" }));
    assert_eq!(niran.post(&seats_path(&seat), &json!({})).cause(), "called-off");
    assert_eq!(inbox_after(&dara, || close(&dara, &seat)).0["refused"], json!([]));

    let withdrawn = challenge(&dara, "Niran").body;
    assert_eq!(inbox_after(&niran, || close(&dara, &withdrawn)).0["challenges"], json!([]));

    let daily = json!({ "variant": "makruk", "color": "white", "opponent": "Niran", "days": 2, "key": "a key that is long enough" });
    let seat = created(&dara, "live/games", &daily);
    assert_eq!(created(&dara, "live/games", &daily), seat);
    let (inbox, _) = inbox_after(&dara, || niran.post(&seats_path(&seat), &json!({})));
    assert_eq!(inbox["daily"][0]["game"]["status"], "playing");
    assert_eq!(close(&niran, &seat), 404);
    let (inbox, _) = inbox_after(&niran, || send_move(&dara, &seat, 0, "e3e4"));
    assert_eq!((&inbox["challenges"], &inbox["daily"][0]["game"]["actions"]), (&json!([]), &json!(["e3e4"])));
}

fn strangers_blocks_and_pupils_decide_who_may_challenge_and_see_who_is_online(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let change = |client: &Client, method, path| assert!(client.send(method, path, &json!({})).status < 300);
    let strangers = |on| niran.send("PUT", "account/challengers", &json!({ "strangers": on })).status;
    let sees = |online: bool, may_challenge: bool| {
        let friend = json!([{ "name": "Niran", "online": online, "may_challenge": may_challenge }]);
        assert_eq!(dara.get("friends").body["following"], friend);
        assert_eq!(
            dara.get("friends/niran").body,
            json!({ "name": "Niran", "following": true, "may_challenge": may_challenge })
        );
        if !may_challenge {
            assert_eq!(challenge(&dara, "Niran").cause(), "no-challenges");
        }
    };
    niran.get("live/inbox");
    change(&dara, "PUT", "friends/Niran");
    sees(false, true);
    niran.get("live/inbox");
    sees(true, true);

    assert_eq!(strangers(false), 204);
    sees(false, false);
    change(&niran, "PUT", "friends/Dara");
    sees(true, true);
    assert_eq!(challenge(&dara, "Niran").status, 201);
    for (client, path) in [(&niran, "account/blocks/Dara"), (&dara, "account/blocks/Niran")] {
        change(client, "PUT", path);
        sees(false, false);
        assert_eq!(niran.get("live/inbox").body["challenges"], json!([]));
        change(client, "DELETE", path);
    }

    change(&niran, "DELETE", "friends/Dara");
    assert_eq!(strangers(true), 204);
    database.execute("UPDATE last_seen SET seen_at = seen_at - 91");
    sees(false, true);
    database.execute("UPDATE accounts SET is_pupil = 1 WHERE name = 'Niran'");
    sees(false, false);
    assert_eq!(strangers(true), 409);
    assert_eq!(niran.get("friends").body, json!({ "following": [], "strangers": false, "pupil": true }));
    assert_eq!(dara.get("account/export").body["friends"]["following"][0]["name"], "Niran");

    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 200)
         INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
         SELECT n, 'p' || n, 'p' || n, '', '', 0 FROM numbers;
         INSERT INTO follows SELECT niran.id, other.id FROM accounts AS niran, accounts AS other
         WHERE niran.name = 'Niran' AND other.created_at = 0",
    );
    assert_eq!(niran.send("PUT", "friends/Dara", &json!({})).cause(), "too-many-followed");
    let refusals: Vec<_> =
        (1..200).map(|n| challenge(&niran, &format!("p{n}"))).filter(|it| it.status != 201).take(1).collect();
    assert_eq!(refusals[0].cause(), "too-many-challenges");
}

fn a_challenge_lapses_and_a_deleted_account_leaves_no_name(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let lapsed = challenge(&dara, "Niran").body;
    drop(server);
    make_due(database);
    let server = database.serve(&[]);
    let (dara, niran) = (dara.at(&server), niran.at(&server));
    eventually(|| dara.get("live/inbox").body["refused"][0]["challenged"]["refusal"] == "unanswered");

    let open = challenge(&dara, "Niran").body;
    dara.send("PUT", "friends/Niran", &json!({}));
    assert_eq!(niran.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    for seat in [lapsed, open] {
        assert_eq!(dara.get(&path_of(&seat)).body["status"], "called-off");
    }
    assert_eq!(database.execute("UPDATE live_games SET id = id WHERE state LIKE '%Niran%'"), 0);
    assert_eq!(database.execute("UPDATE inbox SET game = game") + database.execute("DELETE FROM follows"), 0);
}

fn no_name_in_an_event_leads_to_an_account(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara"));
    let has_pages = |seat: &Value| {
        let players = guest.get(&path_of(seat)).body["players"].take();
        ["white", "black"].map(|side| players[side]["has_page"] == true)
    };
    let invitation = created(&dara, "live/games", &json!({ "variant": "ouk", "color": "white" }));
    assert_eq!(has_pages(&guest.post(&seats_path(&invitation), &json!({})).body), [true, false]);

    let simul = created(&dara, "live/simuls", &json!({ "variant": "ouk", "boards": 1 }));
    let seats = format!("live/simuls/{}/seats", simul["event"].as_str().unwrap());
    let pupil = server.sign_up("Niran").post(&seats, &json!({ "name": "Sok Niran" })).body;
    assert_eq!(has_pages(&pupil), [false, false]);
    assert_eq!(challenge(&dara, "Sok Niran").status, 404);
    let boards = json!({ "boards": [{ "variant": "ouk", "white": "Dara", "black": "Niran" }] });
    assert_eq!(has_pages(&created(&guest, "live/rounds", &boards)["boards"][0]), [false, false]);
}
