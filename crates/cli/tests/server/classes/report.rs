//! Homework, and the report that is read from synced attempts.

use serde_json::{Value, json};

use super::{Class, after, text};
use crate::harness::{Client, Database};

on_both_databases!(the_report_tells_who_did_what_and_where_they_are_stuck, homework_that_cannot_be_done_is_refused);

fn attempt(subject: &str, topic: &str, at: i64, misses: u8, is_solved: bool) -> Value {
    json!({ "subject": subject, "topics": [topic], "at": at, "misses": misses, "solved": is_solved.then_some(at) })
}

fn sync(pupil: &Client, days: &[Value], game: Value) {
    let days = days.iter().enumerate().map(|(id, day)| ("attempts", id.to_string(), json!({ "attempts": day })));
    let items = days.chain([("games", "lost".to_owned(), game)]);
    let items: Vec<_> =
        items.map(|(name, id, value)| json!({ "collection": name, "id": id, "value": value })).collect();
    assert_eq!(pupil.post("sync", &json!({ "items": items })).body["stored"], true);
}

fn the_report_tells_who_did_what_and_where_they_are_stuck(database: &Database) {
    let server = database.serve(&[]);
    let class = Class::new(&server.sign_up("Kru Dara"), &["Sophea", "Rithy", "Absent"]);
    let (sophea, rithy) = (class.sign_in(&server, 0), class.sign_in(&server, 1));
    class.set("a", json!({ "kind": "lessons", "lessons": ["rook", "pin", "rook"] }));
    class.set("b", json!({ "kind": "puzzles", "theme": "fork", "count": 2 }));
    let work = after(&sophea, "pupil", || class.set("c", json!({ "kind": "opponent", "rung": 1 }))).body;
    let set = work["class"]["homework"][1]["since"].as_i64().unwrap();

    let mut lost = attempt("game.lost", "opponent.1", set + 9, 1, false);
    lost["game"] = json!("lost");
    let days = [
        // A lesson counts whenever it was done, and a puzzle only once it is homework.
        json!([
            attempt("lesson.rook", "lesson.rook", 5, 4, true),
            attempt("puzzle.x", "puzzle.fork", set - 1, 0, true)
        ]),
        json!([
            attempt("lesson.pin", "lesson.pin", set + 1, 0, true),
            attempt("puzzle.y", "puzzle.fork", set + 2, 0, true)
        ]),
        json!([
            attempt("puzzle.y", "puzzle.fork", set + 3, 0, true),
            attempt("puzzle.z", "puzzle.pin", set + 4, 1, false)
        ]),
        json!([attempt("game.won", "opponent.12", set + 5, 0, true), lost]),
        json!("damaged"),
    ];
    sync(&sophea, &days, json!({ "id": "lost" }));
    let missed = (1..=3).map(|at| attempt(&format!("puzzle.{at}"), "puzzle.pin", set + at, 1, false));
    sync(&rithy, &[missed.collect(), json!([attempt("lesson.pin", "lesson.pin", set + 7, 3, false)])], json!({}));

    let report = class.teacher.get(&class.path("/report")).body;
    let grade = |done: u8, misses: u8, stuck: bool| json!({ "done": done, "misses": misses, "stuck": stuck });
    let finished = json!({ "done": 2, "misses": 4, "stuck": false, "done_at": set + 1 });
    let rows = report["pupils"].as_array().unwrap();
    let fields = |row: &Value| {
        json!(["name", "lessons", "puzzles", "wins", "stuck_at", "worked_at", "grades"].map(|name| &row[name]))
    };
    assert_eq!(
        rows.iter().map(fields).collect::<Vec<_>>(),
        [
            json!(["Sophea", 2, 2, 1, null, set + 9, [finished, grade(1, 0, false), grade(0, 1, false)]]),
            json!([
                "Rithy",
                0,
                0,
                0,
                "lesson.pin",
                set + 7,
                [grade(0, 3, true), grade(0, 0, false), grade(0, 0, false)]
            ]),
            json!(["Absent", 0, 0, 0, null, null, vec![grade(0, 0, false); 3]]),
        ]
    );
    let worst = json!([
        { "topic": "puzzle.pin", "pupils": 2, "missed": 4, "attempts": 4 },
        { "topic": "lesson.pin", "pupils": 1, "missed": 1, "attempts": 2 },
    ]);
    assert_eq!(report["difficulties"], worst);

    let behind = |query: &str| class.teacher.get(&class.path(&format!("/attempts?{query}"))).body["attempts"].clone();
    let games = behind(&format!("pupil={}&topics=opponent.1", text(&rows[0]["id"])));
    assert_eq!((games.as_array().unwrap().len(), &games[0]["game"]), (1, &json!({ "id": "lost" })));
    let pupils: Vec<_> = behind("topics=puzzle").as_array().unwrap().iter().map(|one| one["pupil"].clone()).collect();
    assert_eq!(pupils, [0, 1, 1, 1].map(|row| rows[row]["id"].clone()));
}

fn homework_that_cannot_be_done_is_refused(database: &Database) {
    let server = database.serve(&[]);
    let class = Class::new(&server.sign_up("Kru Dara"), &[]);
    let own = |moves: &[&str]| {
        let position = json!({ "variant": "makruk", "fen": "4k3/R7/7p/8/8/8/8/1R2K3 w", "moves": moves });
        json!({ "kind": "positions", "title": "Mates", "positions": [position] })
    };
    for (due, task, why) in [
        ("2027-02-29", own(&["b1b8"]), "`due`"),
        ("2027-02-28", own(&["b1c8"]), "b1c8 cannot be played"),
        ("2027-02-28", json!({ "kind": "puzzles", "count": 0 }), "1 to 100"),
        ("2027-02-28", json!({ "kind": "lessons", "lessons": ["a,b"] }), "a lesson's id"),
    ] {
        let body = json!({ "due": due, "family": "makruk", "task": task });
        let reply = class.teacher.send("PUT", &class.path("/homework/a"), &body);
        assert!(reply.status == 422 && text(&reply.body["detail"]).contains(why), "{}", reply.body);
    }
    class.set("a", own(&["b1b8"]));
    assert_eq!(class.show()["homework"][0]["topics"], json!(["position.a"]));
    class.change("DELETE", &class.path("/homework/a"), json!({}));
    assert_eq!(class.show()["homework"], json!([]));
}
