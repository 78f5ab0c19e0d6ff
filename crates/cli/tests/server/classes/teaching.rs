//! Tablets follow the teacher's board, whichever process they reach.

use serde_json::{Value, json};

use super::{Class, after};
use crate::harness::{Client, Database};

on_both_databases!(tablets_follow_the_board_and_their_answers_are_tallied);

fn tablets_follow_the_board_and_their_answers_are_tallied(database: &Database) {
    let server = database.serve(&[]);
    let second = database.url.starts_with("postgres").then(|| database.serve(&[]));
    let class = Class::new(&server.sign_up("Kru Dara"), &["Sophea", "Rithy", "Malee"]);
    let tablets = [0, 1, 2].map(|place| class.sign_in(second.as_ref().unwrap_or(&server), place));
    let (board, answers) = (class.path("/board"), class.path("/answers"));
    let show = |scene: &str, question: Option<&str>| {
        class.change("PUT", &board, json!({ "scene": scene, "question": question }))
    };
    let answer = |tablet: &Client, question: &str, uci: &str| {
        tablet.send("PUT", &answers, &json!({ "question": question, "uci": uci })).status
    };

    assert_eq!(after(&tablets[0], "pupil", || show("start", None)).body["class"]["teaching"], true);
    assert_eq!(answer(&tablets[0], "first", "e3e4"), 409);
    let asked = after(&tablets[1], &board, || show("puzzle", Some("first"))).body;
    assert_eq!((&asked["scene"], &asked["question"]), (&json!("puzzle"), &json!("first")));

    let moves = [(0, "a3a4"), (1, "e3e4"), (2, "a3a4"), (2, "?")];
    assert_eq!(moves.map(|(place, uci)| answer(&tablets[place], "first", uci)), [204, 204, 204, 422]);
    let tally = after(&class.teacher, &answers, || assert_eq!(answer(&tablets[0], "first", "e3e4"), 204)).body;
    assert_eq!(tally["moves"], json!([{ "uci": "e3e4", "pupils": 2 }, { "uci": "a3a4", "pupils": 1 }]));
    assert_eq!(tablets[2].get(&board).body["answer"], "a3a4");

    show("puzzle", Some("second"));
    assert_eq!((answer(&tablets[0], "first", "a3a4"), &tablets[2].get(&board).body["answer"]), (409, &Value::Null));
    assert_eq!(class.teacher.get(&answers).body["moves"], json!([]));
    let closed = after(&tablets[2], &board, || class.change("DELETE", &board, json!({})));
    assert_eq!((closed.status, &closed.body["scene"]), (200, &Value::Null));
    assert_eq!(database.execute("DELETE FROM class_answers"), 0);
}
