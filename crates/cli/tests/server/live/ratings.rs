//! Rated games, and what an account keeps of its games.

use serde_json::json;

use super::socket::{accept, offer, plain};
use super::{Table, created, seats_path};
use crate::harness::{Database, PASSWORD};

on_both_databases!(a_rated_game_changes_one_rating_once, a_deleted_account_resigns_and_leaves_no_name_in_its_games);

fn a_rated_game_changes_one_rating_once(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara, niran) = (server.guest(), server.sign_up("Dara"), server.sign_up("Niran"));
    let rated = json!({ "variant": "ouk", "rated": true });
    assert_eq!(guest.post("live/games", &rated).problem(), (401, "signed-out"));
    let own = created(&dara, "live/games", &rated);
    assert_eq!(guest.post(&seats_path(&own), &json!({})).problem(), (401, "signed-out"));
    assert_eq!(dara.post(&seats_path(&own), &json!({})).body, own);

    for (terms, moves) in [(json!({ "variant": "ouk" }), "e3e4 d6d5"), (rated.clone(), "e3e4")] {
        let mut table = Table::new([&dara, &niran], terms);
        table.play(moves);
        table.black.must(plain("resign"));
    }
    assert_eq!(dara.get("live/ratings/ouk").body, json!({ "entries": [] }));

    let mut table = Table::new([&dara, &niran], rated);
    table.play("e3e4 d6d5");
    table.black.must(plain("resign"));
    // Two newcomers, by Glicko-2, go to 1662.3 and 1337.7.
    let players = &table.catch_up()["players"];
    assert_eq!(
        [&players["white"]["rating"], &players["white"]["change"], &players["black"]["change"]],
        [1500, 162, -162]
    );
    table.white.must(offer("rematch"));
    table.black.must(accept("rematch"));
    let entry =
        |rank, name, rating| json!({ "rank": rank, "name": name, "rating": rating, "provisional": true, "games": 1 });
    let (first, second) = (entry(1, "Dara", 1662), entry(2, "Niran", 1338));
    assert_eq!(niran.get("live/ratings/ouk").body, json!({ "entries": [first, second], "me": second }));
    assert_eq!(niran.get("live/ratings/makruk").body, json!({ "entries": [] }));
    assert_eq!(dara.get("account").body["points"], 0);

    let latest = &dara.get("live/games").body["games"][0];
    assert_eq!([&latest["seat"], &latest["game"]["players"]["black"]["rating"]], [&json!("black"), &json!(1662)]);
    let export = dara.get("account/export").body;
    assert_eq!((export["live_games"].as_array().unwrap().len(), &export["ratings"]["ouk"]), (5, &first));
    database.run(&["account", "ban", "Dara"]).unwrap();
    assert_eq!(niran.get("live/ratings/ouk").body["entries"], json!([entry(1, "Niran", 1338)]));
}

fn a_deleted_account_resigns_and_leaves_no_name_in_its_games(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let mut table = Table::new([&dara, &niran], json!({ "rated": true }));
    table.play("e3e4 d6d5");
    assert_eq!(dara.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    let game = table.black.until(|game| game["status"] == "ended");
    assert_eq!([&game["outcome"]["winner"], &game["players"]["black"]["change"]], [&json!("black"), &json!(162)]);
    table.black.must(json!({ "type": "say", "phrase": "thanks" }));
    assert_eq!(database.execute("UPDATE live_games SET listed = 0 WHERE state LIKE '%Dara%'"), 0);
    assert_eq!(niran.get("live/games").body["games"][0]["game"]["status"], "ended");
}
