use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{run, spawn};

const MATE_IN_14: &str = "8/8/8/4k3/8/7R/8/5K2 w";

fn probe(folder: &TempDir, variant: &str, fen: &str) -> Result<Value, String> {
    let folder = folder.path().to_str().unwrap();
    let answer = run(&["table", "probe", "--variant", variant, "--fen", fen, "--json", "--tables", folder], "")?;
    Ok(serde_json::from_str(&answer).unwrap())
}

#[test]
fn a_probe_gives_the_result_under_the_count() {
    let folder = TempDir::new().unwrap();
    for (variant, fen, result, plies) in [
        ("makruk", MATE_IN_14, "draw", json!(27)),
        ("makruk-school", MATE_IN_14, "win", json!(27)),
        ("ouk-casual", MATE_IN_14, "draw", json!(27)),
        ("makruk", "8/8/8/4k3/8/7R/8/5K2 w - 32 5 1", "win", json!(27)),
        ("makruk", "R3k3/8/4K3/8/8/8/8/8 b", "loss", json!(0)),
        ("makruk", "4k3/8/8/8/8/8/8/1N2K3 w", "draw", json!(null)),
    ] {
        let answer = probe(&folder, variant, fen).unwrap();
        assert_eq!((&answer["result"], &answer["mate_in_plies"]), (&json!(result), &plies), "{variant} {fen}");
    }
    let mate = probe(&folder, "ouk", "8/8/8/8/8/4k3/r7/4K3 b").unwrap();
    assert_eq!(mate, json!({ "result": "win", "best": "a2a1", "mate_in_plies": 1 }));
}

#[test]
fn a_damaged_table_is_noticed_and_made_again() {
    let folder = TempDir::new().unwrap();
    let answer = probe(&folder, "makruk", MATE_IN_14).unwrap();
    let path = folder.path().join("KRvK.mktb");
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [flipped, whole[..100].to_vec(), Vec::new()] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(probe(&folder, "makruk", MATE_IN_14).unwrap(), answer);
        assert!(fs::read(&path).unwrap() == whole);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn what_is_not_covered_is_named() {
    let folder = TempDir::new().unwrap();
    for (variant, fen, cause) in [
        ("makpong", MATE_IN_14, "do not cover Makpong"),
        ("ouk", "4k3/8/8/8/8/8/8/R2K4 w D", "may still leap"),
        ("makruk", "4k3/8/8/8/P7/8/8/RR1K4 w", "this has 5"),
        ("makruk", "4k3/4m3/8/8/8/8/8/RR1K4 w", "this has 5"),
    ] {
        let message = probe(&folder, variant, fen).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert!(run(&["table", "build", "KRRRvK"], "").unwrap_err().contains("is not an ending"));
}

#[test]
fn uci_uses_the_tables_that_were_built_and_a_ranked_level_does_not() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap();
    assert!(
        run(&["table", "build", "--variant", "makruk", "--men", "3", "--tables", path], "")
            .unwrap()
            .starts_with("2 tables")
    );

    let position =
        format!("setoption name UCI_Variant value makruk-school\nposition fen {MATE_IN_14} - 32 1 1\ngo depth 1\n");
    assert!(run(&["uci", "--tables", path], &position).unwrap().contains("score mate 14"));
    assert!(!run(&["uci"], &position).unwrap().contains("score mate"));
    let ranked = format!("setoption name Level value expert\n{position}");
    assert_eq!(run(&["uci", "--tables", path], &ranked), run(&["uci"], &ranked));
}

#[test]
fn a_folder_that_cannot_be_written_stops_a_build_but_not_a_probe() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    assert!(run(&["table", "build", "KRvK", "--tables", path], "").unwrap_err().contains("cannot write"));
    let probe = spawn(&["table", "probe", "--variant", "makruk", "--fen", MATE_IN_14, "--tables", path]);
    let said = String::from_utf8(probe.wait_with_output().unwrap().stdout).unwrap();
    assert!(said.starts_with("Draw: White needs 14 moves, and has 13\n"), "{said}");
}
