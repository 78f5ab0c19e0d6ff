//! A teacher ends games of a round.

use serde_json::{Value, json};

use super::socket::{Socket, plain, play};
use super::{Table, created};
use crate::harness::{Client, Database, Reply};

on_both_databases!(
    a_forfeit_ends_the_game_of_the_pupil_who_came,
    pupils_are_told_why_their_game_is_called_off,
    only_the_codes_of_both_seats_of_a_round_can_rule,
);

fn open_boards<const N: usize>(teacher: &Client) -> [Value; N] {
    let boards = vec![json!({ "variant": "makruk", "white": "ขาว", "black": "ดำ" }); N];
    let round =
        created(teacher, "live/rounds", &json!({ "boards": boards, "clock": { "initial": 600, "increment": 0 } }));
    std::array::from_fn(|board| round["boards"][board].clone())
}

fn seat(board: &Value, color: &str) -> Value {
    json!({ "game": board["game"], "code": board[color] })
}

fn rule(teacher: &Client, ruling: &str, boards: &[&Value]) -> Reply {
    teacher.post("live/rulings", &json!({ "ruling": ruling, "boards": boards }))
}

fn a_forfeit_ends_the_game_of_the_pupil_who_came(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    for (board, [came, absent]) in open_boards::<2>(&guest).iter().zip([["white", "black"], ["black", "white"]]) {
        let (mut pupil, ruling) = (Socket::watch(&guest, &seat(board, came)), format!("{absent}-forfeits"));
        assert_eq!(rule(&guest, &ruling, &[board]).status, 200);
        let game = pupil.until(|game| game["status"] == "ended");
        assert_eq!(game["outcome"], json!({ "winner": came, "reason": "resignation" }));
        assert_eq!([&game["actions"], &game["ruling"]], [&json!([format!("resign-{absent}")]), &json!(ruling)]);
        assert_eq!(rule(&guest, "called-off", &[board]).body["games"][0]["ruling"], ruling);
    }
}

fn pupils_are_told_why_their_game_is_called_off(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    for ruling in ["both-forfeit", "colors-swapped", "pairings-taken-back", "rules-changed", "called-off"] {
        let [running, finished] = open_boards(&guest);
        let mut table = Table::at([&guest, &guest], [seat(&running, "white"), seat(&running, "black")]);
        table.play("e3e4 d6d5");
        Socket::watch(&guest, &seat(&finished, "white")).must(plain("resign"));

        let deleted = json!({ "game": "AAAAAAAA", "white": "", "black": "" });
        let games = rule(&guest, ruling, &[&deleted, &finished, &running]).body["games"].take();
        assert_eq!((&games[0]["outcome"]["winner"], games[0].get("ruling")), (&json!("black"), None));
        for pupil in [&mut table.white, &mut table.black] {
            let game = pupil.until(|game| game["status"] == "called-off");
            assert_eq!(
                (&game["ruling"], game.get("outcome"), game["clock"].get("running")),
                (&json!(ruling), None, None)
            );
        }
        table.white.tell(play("e4d5"));
        let refusal =
            std::iter::from_fn(|| table.white.receive()).find(|message| message["type"] == "refused").unwrap();
        assert_eq!([&refusal["code"], &refusal["cause"]], ["not-allowed", "not-playing"]);
    }
}

fn only_the_codes_of_both_seats_of_a_round_can_rule(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let [first, second] = open_boards(&guest);
    let [white, black] = Table::new([&guest, &guest], json!({})).seats;
    for wrong in [
        json!({ "game": second["game"], "white": second["white"], "black": second["white"] }),
        json!({ "game": second["game"], "white": second["white"], "black": first["black"] }),
        json!({ "game": white["game"], "white": white["code"], "black": black["code"] }),
    ] {
        assert_eq!(rule(&guest, "black-forfeits", &[&first, &wrong]).problem(), (403, "not-a-player"));
    }
    assert_eq!(guest.get(&format!("live/games/{}", first["game"].as_str().unwrap())).body["status"], "playing");
}
