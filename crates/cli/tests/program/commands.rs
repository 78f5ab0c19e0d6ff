use serde_json::{Value, json};

use crate::run;

#[test]
fn show_gives_the_contracts_json() {
    let fen = "4k3/R7/8/8/8/8/8/1R2K3 w - 16 15 10";
    let shown = run(&["show", "--variant", "makruk", "--fen", fen, "--json", "b1b8"], "").unwrap();
    let expected = json!({
        "fen": "1R2k3/R7/8/8/8/8/8/4K3 b - 16 16 10",
        "legal": [],
        "san": ["Rb8#"],
        "outcome": { "winner": "white", "reason": "checkmate" },
        "check": true,
        "count": {
            "side": "black", "kind": "piece", "basis": "two-rooks", "number": 8, "last_number": 8, "moves_left": 0,
        },
    });
    assert_eq!(serde_json::from_str::<Value>(&shown).unwrap(), expected);

    let start: Value = serde_json::from_str(&run(&["show", "--json"], "").unwrap()).unwrap();
    assert_eq!((&start["check"], &start["count"]), (&json!(false), &Value::Null));
}

#[test]
fn show_reads_standard_input_and_defaults_to_casual_ouk() {
    let shown = run(&["show", "-"], "\u{feff}e3e4 d5\r\nKe3\n").unwrap();
    assert!(
        shown.ends_with("Black to move.\nrnsmksnr/8/ppp1pppp/3p4/4P3/PPPPKPPP/8/RNS1MSNR b Ede - 1 2\n"),
        "{shown}"
    );
    assert_eq!(run(&["perft", "1", "--fen", "-"], "7k/8/8/8/8/8/8/K7 w\n").unwrap(), "3\n");
}

#[test]
fn perft_prints_the_number_alone() {
    assert_eq!(run(&["perft", "4", "--variant", "cambodian"], "").unwrap(), "361719\n");
    assert_eq!(run(&["perft", "0"], "").unwrap(), "1\n");
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, cause) in [
        (&["show", "e3e4", "d6d4"][..], "move 2, 'd6d4', is illegal: the pawn cannot reach d4"),
        (&["show", "--fen", "8/8 w"], "malformed FEN: the board has 2 ranks"),
        (&["perft", "1", "--fen", "8/8/8/8/8/8/8/K7 w"], "impossible position: Black has no king"),
        (&["show", "--variant", "chess"], "unknown rule set 'chess'"),
        (&["show", "--fen", "1R2k3/R7/8/8/8/8/8/4K3 b", "e8d8"], "the game is over"),
        (&["play", "--level", "hard"], "unknown level 'hard'"),
    ] {
        let message = run(arguments, "").unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn two_friends_play_to_mate_in_the_terminal() {
    let arguments = ["play", "--friend", "--variant", "makruk", "--fen", "4k3/8/7p/8/8/8/R7/1R2K3 w"];
    let said = run(&arguments, "Ra5\nundo\nRa9\nRa7\nKe7\nh5\nRb8\n").unwrap();
    for words in ["Taken back.", "not written as a move", "the king would be in check on e7", "White wins (checkmate)."]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn the_computer_replies_and_help_costs_the_points() {
    let said = run(&["play", "--level", "expert", "--color", "black", "--seed", "7"], "hint\nh5\nundo\ndraw\nresign\n")
        .unwrap();
    assert_eq!(said.matches("The computer plays ").count(), 3, "{said}");
    for words in ["now worth no points", "Taken back.", "The computer plays on.", "White wins (resignation)."] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_seed_is_one_that_the_app_could_have() {
    assert!(run(&["play", "--seed", "9007199254740991"], "").is_ok());
    assert!(run(&["play", "--seed", "9007199254740992"], "").unwrap_err().contains("--seed"));
}

#[test]
fn bench_searches_the_same_nodes_every_time() {
    let nodes = || run(&["bench", "--depth", "7"], "").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap();
    assert!(nodes() > 10_000);
    assert_eq!(nodes(), nodes());
}

#[test]
fn it_describes_itself_to_shells_and_to_man() {
    assert!(run(&["completions", "bash"], "").unwrap().contains("--variant"));
    let folder = tempfile::tempdir().unwrap();
    run(&["man", folder.path().to_str().unwrap()], "").unwrap();
    assert!(std::fs::read_to_string(folder.path().join("mekong-table-probe.1")).unwrap().contains("fen"));
}
