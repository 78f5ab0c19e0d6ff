use std::io::Write;

use serde_json::{Value, json};

use crate::{run, spawn};

#[test]
fn a_game_passes_through_every_format() {
    let thai = run(&["convert", "-", "--variant", "makruk-old", "--to", "thai"], "1. e4 d5 2. Ke3 1-0").unwrap();
    assert!(thai.contains("2. ขง1-จ3"), "{thai}");
    let pgn = run(&["convert", "-", "--to", "pgn"], &thai).unwrap();
    let game: Value = run(&["convert", "-", "--to", "json"], &pgn).unwrap().parse().unwrap();
    assert_eq!((&game["variant"], &game["result"]), (&json!("makruk-old"), &json!("1-0")));
    assert_eq!(game["moves"], json!(["e3e4", "d6d5", "d1e3"]));
    assert_eq!(game["fen"], "rnsmksnr/8/ppp1pppp/3p4/4P3/PPPPKPPP/8/RNS1MSNR b Ede - 1 2");
}

#[test]
fn good_games_are_written_around_a_bad_one() {
    let mut child = spawn(&["convert", "-", "--to", "json"]);
    child.stdin.take().unwrap().write_all(b"1. e4 *\n1. d4 *\n1. e5 *\n1. Kb2 *\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 3);
    let said = String::from_utf8(output.stderr).unwrap();
    for part in ["games 1 to 2: read as makruk", "game 3, line 3, move 1. 'e5'", "game 4: read as ouk"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn a_missing_or_empty_file_is_refused() {
    assert!(run(&["convert", "no-such.pgn", "--to", "pgn"], "").unwrap_err().contains("cannot read no-such.pgn"));
    assert!(run(&["convert", "-", "--to", "pgn"], "").unwrap_err().contains("no game was found"));
}
