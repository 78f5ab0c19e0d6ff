use serde_json::{Value, json};

use super::socket::{Socket, offer, plain};
use super::{Table, created, seats_path};
use crate::harness::{Client, Database, PASSWORD};

on_both_databases!(a_block_keeps_two_players_apart_until_it_is_lifted);

fn a_block_keeps_two_players_apart_until_it_is_lifted(database: &Database) {
    let server = database.serve(&[]);
    let [dara, niran] = ["Dara", "Niran"].map(|name| server.sign_up(name));
    let change = |method, name: &str| dara.send(method, &format!("account/blocks/{name}"), &Value::Null);
    let mut table = Table::new([&dara, &niran], json!({}));
    table.white.must(plain("resign"));

    assert_eq!([0; 2].map(|_| change("PUT", "niran").body), [0; 2].map(|_| json!({ "names": ["Niran"] })));
    assert_eq!(change("PUT", "Dara").problem(), (422, "bad-request"));
    assert_eq!(change("PUT", "Nobody").problem(), (404, "not-found"));
    assert_eq!(server.guest().get("account/blocks").problem(), (401, "signed-out"));
    assert_eq!(niran.get("account/blocks").body, json!({ "names": [] }));
    assert_eq!(dara.get("account/export").body["blocked"], json!(["Niran"]));

    table.catch_up();
    assert_eq!(table.black.refusal(offer("rematch")), "not-allowed");
    let seat = created(&dara, "live/games", &json!({ "variant": "ouk", "color": "white", "listed": true }));
    let mut waiting = Socket::watch(&dara, &seat);
    waiting.until(|game| game["players"]["white"]["here"] == true);
    let listed = |client: &Client| client.get("live/challenges").body["games"].as_array().unwrap().len();
    assert_eq!([&niran, &server.guest()].map(listed), [0, 1]);
    assert_eq!(niran.post(&seats_path(&seat), &json!({})).problem(), (409, "seat-taken"));
    let invitation = created(&niran, "live/games", &json!({ "variant": "ouk" }));
    assert_eq!(dara.post(&seats_path(&invitation), &json!({})).problem(), (409, "seat-taken"));

    assert_eq!(change("DELETE", "Niran").body, json!({ "names": [] }));
    assert_eq!(niran.post(&seats_path(&seat), &json!({})).status, 200);

    change("PUT", "Niran");
    niran.send("DELETE", "account", &json!({ "password": PASSWORD }));
    assert_eq!(database.execute("UPDATE blocks SET blocked = blocked"), 0);
}
