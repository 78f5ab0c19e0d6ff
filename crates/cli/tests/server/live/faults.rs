//! Servers that die, sleep or cannot store. Each fault lasts longer than the time on the clock.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::socket::{Socket, play};
use super::{Table, created, seats_path};
use crate::harness::{Database, Server};

on_both_databases!(
    a_killed_server_resumes_the_game_and_charges_nobody,
    a_server_that_slept_charges_nobody,
    a_move_that_cannot_be_stored_is_not_acknowledged_and_costs_no_game,
);

const LONGER_THAN_THE_CLOCK: Duration = Duration::from_millis(4500);

fn table_in_time_trouble(white: &Server, black: &Server) -> Table {
    let mut table = Table::new([&white.guest(), &black.guest()], json!({ "clock": { "initial": 4, "increment": 0 } }));
    table.play("e3e4 d6d5");
    table
}

fn assert_goes_on(mut table: Table) {
    table.play("e4d5 e6d5");
    let game = table.catch_up();
    assert_eq!(game["actions"], json!(["e3e4", "d6d5", "e4d5", "e6d5"]));
    assert_eq!(game["status"], "playing");
}

fn a_killed_server_resumes_the_game_and_charges_nobody(database: &Database) {
    let server = database.serve(&[]);
    let table = table_in_time_trouble(&server, &server);
    drop(server);
    sleep(LONGER_THAN_THE_CLOCK);

    let server = database.serve(&[]);
    let guest = server.guest();
    let seen = Socket::watch(&guest, &json!({ "game": table.seats[0]["game"] })).game;
    assert_eq!([&seen["players"]["white"]["here"], &seen["players"]["black"]["here"]], [false, false]);
    assert!(seen["clock"]["white"].as_i64() > Some(0), "{seen}");
    assert_goes_on(Table::at([&guest, &guest], table.seats));
}

fn a_server_that_slept_charges_nobody(database: &Database) {
    let server = database.serve(&[]);
    let table = table_in_time_trouble(&server, &server);
    server.signal("STOP");
    sleep(LONGER_THAN_THE_CLOCK);
    server.signal("CONT");
    assert_goes_on(table);
}

fn a_move_that_cannot_be_stored_is_not_acknowledged_and_costs_no_game(database: &Database) {
    let server = database.serve(&[]);
    let waiting = created(&server.guest(), "live/games", &json!({ "variant": "ouk" }));
    let mut table = table_in_time_trouble(&server, &server);
    let [refuse, allow] = if database.url.starts_with("sqlite") {
        ["CREATE TRIGGER full BEFORE UPDATE ON live_games BEGIN SELECT RAISE(ABORT, 'full'); END", "DROP TRIGGER full"]
    } else {
        [
            "ALTER TABLE live_games ADD CONSTRAINT no_room CHECK (version < 0) NOT VALID",
            "ALTER TABLE live_games DROP CONSTRAINT no_room",
        ]
    };
    database.execute(refuse);
    assert_eq!(table.white.refusal(play("e4d5")), "busy");
    let refused = server.guest().post(&seats_path(&waiting), &json!({}));
    assert_eq!((refused.problem(), refused.header("retry-after")), ((503, "busy"), "10"));
    sleep(LONGER_THAN_THE_CLOCK);
    database.execute(allow);
    assert_eq!(Socket::watch(&server.guest(), &json!({ "game": table.seats[0]["game"] })).game["step"], 2);
    assert_goes_on(table);
}

#[test]
fn a_process_that_loses_its_database_sends_its_players_away_and_the_clocks_resume() {
    let database = Database::postgres();
    let role = format!("role_{}", getrandom::u64().unwrap());
    let healthy = database.serve(&[]);
    database.execute(&format!("CREATE ROLE {role} SUPERUSER LOGIN"));
    let cut_off = Database { url: format!("{}?user={role}", database.url), ..Database::sqlite() };
    let ailing = cut_off.serve(&[]);
    let Table { mut white, mut black, seats } = table_in_time_trouble(&ailing, &healthy);

    database.execute(&format!("ALTER ROLE {role} NOLOGIN"));
    database.execute(&format!("SELECT 1 FROM pg_stat_activity, pg_terminate_backend(pid) WHERE usename = '{role}'"));
    black.until(|game| game["stands_for"] != 0);
    white.send(r#"{"type": "ping"}"#);
    assert_eq!(std::iter::from_fn(|| white.receive()).last().unwrap()["code"], "busy");
    assert_eq!(ailing.guest().get("/healthz").status, 503);

    Socket::watch(&healthy.guest(), &seats[0]).must(play("e4d5"));
    assert_eq!(
        black.until(|game| game["status"] == "ended")["outcome"],
        json!({ "winner": "white", "reason": "time" })
    );
}

#[test]
fn a_database_that_was_restored_is_believed() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut table = Table::new([&server.guest(), &server.guest()], json!({}));
    database.execute("CREATE TABLE copy AS SELECT * FROM live_games");
    table.play("e3e4 d6d5");
    database.execute("UPDATE live_games SET version = (SELECT version FROM copy), state = (SELECT state FROM copy)");
    assert_eq!(table.white.refusal(play("e4d5")), "busy");
    table.white.until(|game| game["step"] == 0);
    table.white.must(play("a3a4"));
}

#[test]
fn two_processes_serve_one_game_and_one_may_die() {
    let database = Database::postgres();
    let [first, second] = [0; 2].map(|_| database.serve(&[]));
    let Table { seats, mut black, white } = table_in_time_trouble(&first, &second);
    drop(first);
    sleep(LONGER_THAN_THE_CLOCK);
    assert_eq!(black.until(|game| game["players"]["white"]["here"] == false)["status"], "playing");
    drop(white);
    assert_goes_on(Table { white: Socket::watch(&second.guest(), &seats[0]), black, seats });
}

#[test]
fn a_kill_stands_only_the_clocks_of_players_who_were_at_that_process_or_away() {
    let database = Database::postgres();
    let [dying, well] = [0; 2].map(|_| database.serve(&[]));
    let terms = json!({ "clock": { "initial": 600, "increment": 0 } });
    let tables = [[&well, &well], [&dying, &well], [&well, &well]].map(|servers| {
        let mut table = Table::new([&servers[0].guest(), &servers[1].guest()], terms.clone());
        table.play("e3e4 d6d5");
        table
    });
    let [mut safe, mut harmed, mut deserted] = tables;
    drop(deserted.white);
    deserted.black.until(|game| game["players"]["white"]["here"] == false);
    // On a busy machine a heartbeat may come late, which rightly stands every clock. Only the kill's part is compared.
    let stalls = || {
        database.execute("UPDATE processes SET id = id WHERE (SELECT era FROM play_time) > 0")
            + database.execute("UPDATE process_faults SET number = number WHERE process IN (SELECT id FROM processes)")
    };
    drop(dying);

    let game = harmed.black.until(|game| game["players"]["white"]["here"] == false && game["stands_for"] != 0).clone();
    deserted.black.until(|game| game["stands_for"] != 0);
    let shown =
        |seats: &[Value; 2]| well.guest().get(&format!("live/games/{}", seats[0]["game"].as_str().unwrap())).body;
    let before = shown(&safe.seats);
    sleep(Duration::from_millis(300));
    let (later, after) = (shown(&harmed.seats), shown(&safe.seats));
    if stalls() == 0 {
        assert!(later["clock"] == game["clock"] || later["stands_for"] == 0, "{game} became {later}");
        assert_eq!((&after["stands_for"], &after["players"]["white"]["here"]), (&json!(0), &json!(true)));
        assert!(after["clock"]["white"].as_i64().unwrap() <= before["clock"]["white"].as_i64().unwrap() - 300);
    }
    safe.play("e4d5");
    assert_goes_on(Table { white: Socket::watch(&well.guest(), &harmed.seats[0]), ..harmed });
}

#[test]
fn a_move_sent_to_two_processes_is_played_once_even_after_the_database_hung_up() {
    let database = Database::postgres();
    let [first, second] = [0; 2].map(|_| database.serve(&[]));
    let mut table = Table::new([&first.guest(), &second.guest()], json!({}));
    let mut other_tab = Socket::watch(&second.guest(), &table.seats[0]);
    other_tab.tell(play("a3a4"));
    table.white.tell(play("e3e4"));
    let refusals = [&mut other_tab, &mut table.white].map(|socket| socket.refusal(json!({ "type": "ping" })));
    assert!(refusals.contains(&"stale".to_owned()) && refusals.contains(&"bad-request".to_owned()), "{refusals:?}");
    let made = table.black.until(|game| game["step"] == 1)["actions"].clone();
    assert_eq!(made.as_array().unwrap().len(), 1);

    database.execute("SELECT 1 FROM (SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() OFFSET 0) ended");
    let mut white = Socket::watch(&first.guest(), &table.seats[0]);
    table.black.must(play("d6d5"));
    assert_eq!(white.until(|game| game["step"] == 2)["actions"], json!([made[0], "d6d5"]));
}
