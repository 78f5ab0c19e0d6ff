//! A game between two devices, from the challenge to the rematch.

use serde_json::{Value, json};

use super::socket::{Socket, accept, offer, plain, play};
use super::{Table, created, seats_path};
use crate::games::EASY;
use crate::harness::{Database, eventually};

on_both_databases!(
    a_challenge_is_listed_while_its_player_waits_and_taken_once,
    a_game_is_played_to_mate_and_each_move_counts_once,
    offers_need_consent,
    an_offer_that_is_declined_says_so,
    a_rematch_offer_goes_when_its_player_does,
    a_waiting_invitation_shows_who_joined_or_that_it_was_withdrawn,
    the_clock_runs_out_with_nobody_connected,
    an_abandoned_game_ends,
);

fn a_challenge_is_listed_while_its_player_waits_and_taken_once(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let challenge = json!({ "key": "a key of sixteen", "variant": "ouk", "listed": true });
    let seat = created(&guest, "live/games", &challenge);
    assert_eq!(created(&guest, "live/games", &challenge), seat);
    let listed = || guest.get("live/challenges").body["games"].as_array().unwrap().len();
    assert_eq!(listed(), 0);

    let color = seat["color"].as_str().unwrap();
    let mut waiting = Socket::watch(&guest, &seat);
    waiting.until(|game| game["players"][color]["here"] == true);
    let mut private =
        Socket::watch(&guest, &created(&guest, "live/games", &json!({ "variant": "ouk", "color": "white" })));
    private.until(|game| game["players"]["white"]["here"] == true);
    assert_eq!(listed(), 1);
    assert_eq!(waiting.refusal(plain("resign")), "not-allowed");

    let join = |number: usize| guest.post(&seats_path(&seat), &json!({ "key": format!("{number:016}") }));
    let replies = std::thread::scope(|scope| {
        [0, 1, 2, 3].map(|number| scope.spawn(move || join(number))).map(|thread| thread.join().unwrap())
    });
    let seated: Vec<_> = (0..4).filter(|&number| replies[number].status == 200).collect();
    assert_eq!(seated.len(), 1);
    assert_eq!(join(seated[0]).body, replies[seated[0]].body);
    assert_eq!(join(9).problem(), (409, "seat-taken"));
    waiting.until(|game| game["status"] == "playing");
    assert_eq!(listed(), 0);

    let look_up = |code: &str| guest.post("live/codes", &json!({ "code": code }));
    let code = seat["code"].as_str().unwrap().to_lowercase().replace('0', "o");
    let typed = format!(" {}-{}", &code[..4], &code[4..]);
    assert_eq!(look_up(&typed).body, json!({ "kind": "seat", "game": seat["game"], "color": color }));
    assert_eq!(look_up(seat["game"].as_str().unwrap()).body, json!({ "kind": "game", "game": seat["game"] }));
    assert_eq!(look_up("ABCD-EFGH").problem(), (404, "not-found"));
}

fn a_game_is_played_to_mate_and_each_move_counts_once(database: &Database) {
    let server = database.serve(&[]);
    let (guest, win) = (server.guest(), &EASY[0]);
    let mut table = Table::new([&guest, &guest], json!({ "variant": win["variant"] }));
    let mut spectator = Socket::watch(&guest, &json!({ "game": table.seats[0]["game"] }));
    let actions: Vec<_> = win["actions"].as_array().unwrap().iter().map(|action| action.as_str().unwrap()).collect();

    table.play(&actions[..2].join(" "));
    assert_eq!(table.white.refusal(json!({ "type": "play", "step": 0, "action": actions[0] })), "stale");
    assert_eq!(table.white.refusal(play("a1h8")), "illegal");
    table.play(&actions[2..].join(" "));
    let game = spectator.until(|game| game["status"] == "ended");
    assert_eq!(game["actions"], win["actions"]);
    assert_eq!(game["outcome"], json!({ "winner": win["color"], "reason": "checkmate" }));
    assert_eq!(table.white.refusal(plain("resign")), "not-allowed");
}

fn an_offer_that_is_declined_says_so(database: &Database) {
    let server = database.serve(&[]);
    let mut table = Table::new([&server.guest(), &server.guest()], json!({}));
    let by_white = |kind| json!({ "by": "white", "kind": kind });
    table.play("e3e4");
    table.white.must(offer("draw"));
    table.white.must(plain("decline"));
    assert_eq!(table.catch_up().get("declined"), None, "it was withdrawn");

    table.white.must(offer("take-back"));
    for _ in 0..2 {
        table.black.must(plain("decline"));
        assert_eq!(table.catch_up()["declined"], by_white("take-back"));
    }
    table.play("d6d5");
    assert_eq!(table.catch_up().get("declined"), None);

    table.white.must(offer("draw"));
    table.play("a3a4");
    assert_eq!(table.catch_up().get("declined"), None, "it still stands");
    table.play("a6a5");
    assert_eq!(table.catch_up()["declined"], by_white("draw"));

    table.white.must(plain("resign"));
    table.white.must(offer("rematch"));
    table.black.must(plain("decline"));
    assert_eq!(table.catch_up()["declined"], by_white("rematch"));
    table.black.must(offer("rematch"));
    assert_eq!(table.catch_up().get("declined"), None);
}

fn a_rematch_offer_goes_when_its_player_does(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let mut table = Table::new([&guest, &guest], json!({}));
    table.white.must(plain("resign"));
    table.white.must(offer("rematch"));
    table.catch_up();
    drop(table.white);
    table.black.until(|game| game["offer"].is_null());
    assert_eq!(table.black.refusal(accept("rematch")), "not-allowed");
    Socket::watch(&guest, &table.seats[0]).must(offer("rematch"));
}

fn a_waiting_invitation_shows_who_joined_or_that_it_was_withdrawn(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara"));
    let [taken, withdrawn] =
        [0; 2].map(|_| created(&guest, "live/games", &json!({ "variant": "ouk", "color": "white" })));
    let mut waiting = Socket::watch(&guest, &taken);
    dara.post(&seats_path(&taken), &json!({}));
    assert_eq!(waiting.until(|game| game["status"] == "playing")["players"]["black"]["name"], "Dara");

    Socket::watch(&guest, &withdrawn).must(plain("call-off"));
    let late = dara.post(&seats_path(&withdrawn), &json!({}));
    assert_eq!((late.problem(), late.cause()), ((409, "seat-taken"), "called-off"));
}

fn offers_need_consent(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let mut table = Table::new([&guest, &guest], json!({}));
    assert_eq!(table.white.refusal(offer("take-back")), "not-allowed");
    table.play("e3e4 d6d5 e4d5");
    assert_eq!(table.black.refusal(accept("draw")), "not-allowed");
    assert_eq!(table.black.refusal(plain("call-off")), "not-allowed");

    table.black.must(offer("take-back"));
    assert_eq!(table.black.refusal(accept("take-back")), "not-allowed");
    table.white.must(accept("take-back"));
    assert_eq!(table.catch_up()["actions"], json!(["e3e4"]));
    assert_eq!(table.black.refusal(json!({ "type": "play", "step": 1, "action": "d6d5" })), "stale");
    table.white.must(offer("take-back"));
    table.black.must(accept("take-back"));
    assert_eq!(table.catch_up()["actions"], json!([]));

    table.white.must(offer("draw"));
    table.black.must(plain("decline"));
    assert_eq!(table.white.refusal(offer("draw")), "not-allowed");
    table.play("e3e4 d6d5");
    table.white.must(offer("draw"));
    table.play("a3a4");
    assert_eq!(table.black.game["offer"], json!({ "by": "white", "kind": "draw" }));
    table.play("a6a5");
    assert_eq!(table.black.refusal(accept("draw")), "not-allowed");
    table.black.must(json!({ "type": "say", "phrase": "good-game" }));
    assert_eq!(table.black.refusal(json!({ "type": "say", "phrase": "anything else" })), "bad-request");
    table.black.must(offer("draw"));
    table.white.must(offer("draw"));
    let game = table.catch_up();
    assert_eq!([&game["outcome"]["reason"], &game["said"]["phrase"]], ["agreement", "good-game"]);

    table.white.must(offer("rematch"));
    table.black.must(accept("rematch"));
    let next = json!({ "game": table.catch_up()["rematch"], "code": table.seats[0]["code"] });
    assert_eq!(Socket::watch(&guest, &next).seat, "black");
    assert_eq!(guest.post("live/codes", &next).body["game"], next["game"]);
    assert_eq!(table.black.refusal(offer("rematch")), "not-allowed");
}

fn the_clock_runs_out_with_nobody_connected(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let mut table = Table::new([&guest, &guest], json!({ "clock": { "initial": 2, "increment": 1 } }));
    table.play("e3e4");
    assert_eq!(table.white.game["clock"], json!({ "initial": 2, "increment": 1, "white": 2000, "black": 2000 }));
    table.play("d6d5");
    assert_eq!(table.white.game["clock"]["running"], "white");
    let path = format!("live/games/{}", table.seats[0]["game"].as_str().unwrap());
    drop(table);
    eventually(|| guest.get(&path).body["status"] == "ended");
    let game = guest.get(&path).body;
    assert_eq!(game["outcome"], json!({ "winner": "black", "reason": "time" }));
    assert_eq!([&game["clock"]["white"], &game["clock"]["black"]], [0, 2000]);
}

#[test]
fn an_increment_is_earned_by_a_move_and_goes_back_with_it() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut table =
        Table::new([&server.guest(), &server.guest()], json!({ "clock": { "initial": 600, "increment": 180 } }));
    table.play("e3e4 d6d5 e4d5");
    assert!((600_001..=780_000).contains(&table.white.game["clock"]["white"].as_i64().unwrap()));
    table.white.must(offer("take-back"));
    table.black.must(accept("take-back"));
    assert!((420_001..=600_000).contains(&table.catch_up()["clock"]["white"].as_i64().unwrap()));
}

const WITHOUT_PAWNS: &str = "\
    e1d2 e6e5 g3g4 g6g5 f3f4 e5f4 e3f4 g5f4 d2e1 c8d7 g1f3 f8f7 f1g2 h6h5 g4h5 h8h5 d1d2 h5h3 h1h3 g8h6 h3h6 b6b5 \
    h6f6 f7f6 f3g5 f6g5 d2d1 g5f6 a1a2 b5b4 a3b4 f6g5 a2a6 a8a6 g2f3 e8f8 f3f4 f8g8 f4g5 d8c7 e1f2 d6d5 d3d4 c7d6 \
    b4b5 c6b5 f2e3 a6a8 b1d2 a8a3 d2e4 d5e4 c3c4 b5c4 b3c4 a3d3 d1c2 d3d4 e3d4 g8h7 c4c5 d6c5 d4c5 e4e3m";

#[test]
fn a_board_count_is_started_stopped_and_accepted_as_a_draw() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut table = Table::new([&server.guest(), &server.guest()], json!({}));
    assert_eq!(table.white.refusal(play("count-start")), "illegal");
    table.play(WITHOUT_PAWNS);
    table.play("count-start g5h6 h7h6 count-stop c2b1");
    assert_eq!(table.black.refusal(accept("draw")), "not-allowed");
    table.play("e3f2 count-start b1c2");
    assert_eq!(table.white.refusal(accept("draw")), "not-allowed");
    table.black.must(accept("draw"));
    assert_eq!(table.catch_up()["outcome"], json!({ "reason": "agreement" }));
}

fn an_abandoned_game_ends(database: &Database) {
    let server = database.serve(&[]);
    let guest = server.guest();
    let let_pass =
        |minutes: i64| database.execute(&format!("UPDATE play_time SET stood = stood - {}", minutes * 60_000));
    let [mut claimed, mut left, mut unbegun] = [0; 3].map(|_| Table::new([&guest, &guest], json!({})));
    claimed.play("e3e4 d6d5");
    left.play("e3e4 d6d5 a3a4");
    unbegun.play("e3e4");

    let Table { white, mut black, seats } = claimed;
    drop(white);
    black.until(|game| game["claim_in"].is_number() && game["players"]["white"]["here"] == false);
    assert_eq!(black.refusal(plain("claim")), "not-allowed");
    let_pass(4);
    let path = format!("live/games/{}", seats[0]["game"].as_str().unwrap());
    eventually(|| guest.get(&path).body["claim_in"] == 0);
    assert_eq!(left.white.refusal(plain("claim")), "not-allowed");
    black.must(plain("claim"));
    let end = |game: &Value| json!([game["status"], game["outcome"]["winner"], game["abandoned"]]);
    assert_eq!(end(&black.game), json!(["ended", "black", true]));

    let_pass(24 * 60);
    assert_eq!(end(left.white.until(|game| game["status"] != "playing")), json!(["ended", "white", true]));
    assert_eq!(end(unbegun.white.until(|game| game["status"] != "playing")), json!(["called-off", null, false]));
    eventually(|| database.execute("UPDATE processes SET id = id") == 0);
}
