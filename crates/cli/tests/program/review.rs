use serde_json::{Value, json};

use crate::run;

const MATED: &str =
    "[Variant \"makruk\"]\n[FEN \"4k3/4mr2/6R1/1PK4R/7p/8/8/7r b\"]\n\n1... Kf8! {Safe?} (1... Rff1) 2. Rh8# 1-0\n\n";
const HUNG_KNIGHT: &str = "1. e4 c5 2. Nd2 Nc6 3. Ne2 d5 4. Nc4 *\n\n";

fn reviews(input: &str) -> Vec<Value> {
    let said = run(&["review", "-", "--variant", "makruk", "--json"], input).unwrap();
    said.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_game_gets_a_line_whatever_came_before_it() {
    let [knight, mated] = &reviews(&[HUNG_KNIGHT, MATED].concat())[..] else { panic!("there are two games") };
    assert_eq!(reviews(MATED), std::slice::from_ref(mated));

    assert_eq!((&mated["moves"][0]["uci"], &mated["moves"][0]["mark"]), (&json!("e8f8"), &json!("blunder")));
    assert_ne!(mated["moves"][0]["best"], "e8f8");
    assert_eq!(mated["moves"][1], json!({ "uci": "h5h8", "mark": null, "best": "h5h8" }));
    assert_eq!(mated["accuracy"]["white"], 100);
    assert!(mated["accuracy"]["black"].as_u64().unwrap() < 30);
    assert_eq!((&knight["moves"][0]["mark"], &knight["moves"][6]["mark"]), (&Value::Null, &json!("blunder")));
}

#[test]
fn the_pgn_keeps_what_the_record_had_and_a_second_review_adds_nothing() {
    let pgn = run(&["review", "-"], MATED).unwrap();
    for part in ["[WhiteAccuracy \"100\"]", "Kf8?? {It allows a mate in 1. Safe?}", "(1... Rff1)", "Rh8# 1-0"] {
        assert!(pgn.replace('\n', " ").contains(part), "{part}: {pgn}");
    }
    assert_eq!(pgn.matches("(1...").count(), 2, "{pgn}");
    assert_eq!(run(&["review", "-"], &pgn).unwrap(), pgn);
}

#[test]
fn it_refuses_what_convert_refuses() {
    assert!(run(&["review", "no-such.pgn"], "").unwrap_err().contains("cannot read no-such.pgn"));
    assert!(run(&["review", "-", "--json"], "1. e5 *").unwrap_err().contains("move 1. 'e5'"));
}
