//! The databases that release 0.2 made, which every later release must open.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::frozen::assert_holds;
use crate::harness::{Database, PASSWORD};

on_both_databases!(a_server_of_0_2_answers_as_it_did_and_goes_on);

/// Copies the sample into the database, and returns its part of `sample.json`.
fn install(database: &Database) -> Value {
    let mut sample: Value = serde_json::from_str(include_str!("../frozen/0.2/sample.json")).unwrap();
    let part = if let Some(path) = database.url.strip_prefix("sqlite://") {
        std::fs::write(path, include_bytes!("../frozen/0.2/mekong.sqlite")).unwrap();
        "sqlite"
    } else {
        database.execute(include_str!("../frozen/0.2/postgres.sql"));
        "postgres"
    };
    // What would rightly have expired is made recent, before any migration.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    database.execute(&format!(
        "UPDATE sessions SET created_at = {now};
         UPDATE arenas SET ends_at = {tomorrow};
         UPDATE live_games SET delete_at = {tomorrow} WHERE delete_at IS NOT NULL;
         UPDATE live_games
         SET state = REPLACE(state, CAST((SELECT due_at FROM due_games WHERE game = id) AS TEXT), '{tomorrow}')
         WHERE id IN (SELECT game FROM due_games);
         UPDATE due_games SET due_at = {tomorrow}",
        tomorrow = 1000 * (now + 86_400)
    ));
    sample[part].take()
}

fn a_server_of_0_2_answers_as_it_did_and_goes_on(database: &Database) {
    let sample = install(database);
    let server = database.serve(&[]);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let client = |who: &str| server.guest().with("cookie", &text(&sample["cookies"][who]));
    for answer in sample["answers"].as_array().unwrap() {
        assert_holds(&client(&text(&answer["as"])).get(&text(&answer["path"])).body, answer["body"].clone());
    }
    let items = client("sokha").get("account/export").body["items"].take();
    assert!(items.as_array().unwrap().iter().any(|item| item["value"]["comment"] == "អុក หมากรุก"), "{items}");
    assert!(database.run(&["report", "list"]).unwrap().contains("pestering"));

    assert_eq!(server.sign_in("សុខា", PASSWORD).status, 200);
    assert_eq!(server.guest().post("pupil/sessions", &json!({ "card": sample["card"] })).status, 200);
    let reply = json!({ "command": { "type": "play", "step": 1, "action": "d6d5" } });
    assert_eq!(client("somchai").post(&format!("{}/commands", text(&sample["daily"])), &reply).status, 200);
}
