//! Exhibitions and tournament rounds.

use serde_json::{Value, json};

use super::socket::{Socket, offer, plain};
use super::{Table, created};
use crate::harness::Database;

on_both_databases!(
    eighteen_pupils_join_an_exhibition_at_once,
    a_class_of_fifty_plays_a_round_from_one_address,
    an_account_finds_its_board_again
);

fn eighteen_pupils_join_an_exhibition_at_once(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let simul = created(&guest, "live/simuls", &json!({ "variant": "makruk", "boards": 18, "name": "គ្រូ" }));
    let event = simul["event"].as_str().unwrap();
    for (code, kind) in [(&simul["code"], "host"), (&simul["event"], "simul")] {
        assert_eq!(guest.post("live/codes", &json!({ "code": code })).body, json!({ "kind": kind, "event": event }));
    }
    let path = format!("live/simuls/{event}/seats");
    let join =
        |pupil: usize| guest.post(&path, &json!({ "key": format!("{pupil:016}"), "name": format!("Pupil {pupil}") }));
    let seats: Vec<Value> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..18).map(|pupil| scope.spawn(move || join(pupil).body)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(join(7).body, seats[7]);
    let late = join(18);
    assert_eq!((late.problem(), late.cause()), ((409, "seat-taken"), "exhibition-full"));

    for seat in &seats {
        let mut table =
            Table::at([&guest, &guest], [json!({ "game": seat["game"], "code": simul["code"] }), seat.clone()]);
        table.play("e3e4");
        assert_eq!(table.black.refusal(plain("call-off")), "not-allowed");
        table.black.must(plain("resign"));
    }
    let games = guest.get(&format!("live/events/{event}")).body["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 18);
    for (board, game) in (1..).zip(games.as_array().unwrap()) {
        assert_eq!(game["event"], json!({ "id": event, "board": board, "host": "white" }));
        assert_eq!([&game["outcome"]["winner"], &game["players"]["white"]["name"]], ["white", "គ្រូ"]);
    }
}

fn an_account_finds_its_board_again(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara"));
    let simul = created(&guest, "live/simuls", &json!({ "variant": "makruk", "boards": 3 }));
    let event = simul["event"].as_str().unwrap();
    let (seats, boards) = (format!("live/simuls/{event}/seats"), format!("live/events/{event}"));
    guest.post(&seats, &json!({ "name": "First" }));
    assert_eq!(dara.get(&boards).body.get("seat"), None);

    let seat = dara.post(&seats, &json!({})).body;
    let found = dara.get(&boards).body;
    assert_eq!([&found["seat"], &found["games"][1]["id"]], [&seat, &seat["game"]]);
    assert_eq!(guest.get(&boards).body.get("seat"), None);
}

fn a_class_of_fifty_plays_a_round_from_one_address(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let board = |number: u32| json!({ "number": number + 10, "variant": "makpong", "white": format!("ขาว {number}"), "black": "ดำ".repeat(50) });
    let request = json!({ "key": "the teacher's key", "boards": (1..=250).map(board).collect::<Vec<_>>() });
    let round = created(&guest, "live/rounds", &request);
    assert_eq!(created(&guest, "live/rounds", &request), round);
    let other = json!({ "key": request["key"], "boards": (2..=251).map(board).collect::<Vec<_>>() });
    assert_eq!(guest.post("live/rounds", &other).problem(), (409, "key-used"));

    let seat = |board: &Value, color: &str| {
        let meaning = guest.post("live/codes", &json!({ "code": board[color] })).body;
        assert_eq!(meaning, json!({ "kind": "seat", "game": board["game"], "color": color }));
        json!({ "game": board["game"], "code": board[color] })
    };
    let boards = &round["boards"].as_array().unwrap()[..25];
    let mut tables: Vec<_> =
        boards.iter().map(|board| Table::at([&guest, &guest], [seat(board, "white"), seat(board, "black")])).collect();
    tables.iter_mut().for_each(|table| table.play("e3e4"));
    for command in [offer("take-back"), plain("call-off")] {
        assert_eq!(tables[3].white.refusal(command), "not-allowed");
    }
    tables[3].white.must(plain("resign"));
    assert_eq!(tables[3].white.refusal(offer("rematch")), "not-allowed");
    assert!(Socket::watch(&guest, &json!({ "game": boards[3]["game"], "code": boards[4]["white"] })).seat.is_null());

    let games = guest.get(&format!("live/events/{}", round["event"].as_str().unwrap())).body["games"].take();
    assert_eq!(games[3]["event"]["board"], 14);
    assert_eq!(
        [&games[3]["outcome"]["winner"], &games[3]["players"]["white"]["name"], &games[4]["status"]],
        ["black", "ขาว 4", "playing"]
    );
}
