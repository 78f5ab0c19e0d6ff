use std::io::{BufRead, BufReader, Write};

use crate::{run, spawn};

fn uci(input: &str) -> String {
    run(&["uci"], input).unwrap()
}

#[test]
fn it_lists_its_options() {
    let said = uci("uci\n");
    for option in ["UCI_Variant", "Hash", "Threads", "MultiPV", "Level", "Seed"] {
        assert!(said.contains(&format!("option name {option} type")), "{option}");
    }
    assert!(said.ends_with("uciok\n"));
}

#[test]
fn it_answers_during_an_infinite_search_and_moves_only_when_stopped() {
    let mut engine = spawn(&["uci"]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "setoption name Threads value 2\nposition fen 4k3/R7/7p/8/8/8/8/1R2K3 w\ngo infinite").unwrap();
    assert!(lines.any(|line| line.contains("depth 9 ") && line.contains("score mate 1 ")));
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.find(|line| !line.starts_with("info")).unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert_eq!(lines.find(|line| !line.starts_with("info")).unwrap(), "bestmove b1b8");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn every_kind_of_limit_ends_in_a_move() {
    for limits in [
        "depth 3",
        "nodes 500",
        "movetime 20",
        "wtime 300 btime 300 winc 5 binc 5",
        "wtime -5 btime 1 movestogo 1",
        "mate 1",
    ] {
        let said = uci(&format!("position startpos\ngo {limits} searchmoves a1a2\n"));
        assert!(
            said.ends_with("pv a1a2\nbestmove a1a2\n")
                || said.contains(" pv a1a2 ") && said.ends_with("bestmove a1a2\n"),
            "{said}"
        );
    }
    assert!(uci("position fen 1R2k3/R7/8/8/8/8/8/4K3 b\ngo depth 1\n").ends_with("score mate 0\nbestmove (none)\n"));
}

#[test]
fn it_reports_several_lines() {
    let said = uci("setoption name MultiPV value 3\nsetoption name Hash value 1\ngo depth 4\n");
    let third = said.lines().rfind(|line| line.starts_with("info depth 4 ")).unwrap();
    assert!(["multipv 3 ", "score cp ", "nodes ", "nps ", "pv "].iter().all(|field| third.contains(field)), "{third}");
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    let setup = "setoption name UCI_Variant value makruk\nposition fen 4k3/R7/7p/8/8/8/8/1R2K3 w\n";
    for (line, cause) in [
        ("hello", "unknown command"),
        ("position startpos moves e3e4 e4e5", "move 2, 'e4e5', is illegal"),
        ("position fen 8/8 w", "2 ranks"),
        ("position", "expected"),
        ("setoption name Hash value lots", "whole number"),
        ("setoption name Seed value 9007199254740992", "whole number"),
        ("setoption name UCI_Variant value chess", "unknown rule set"),
        ("setoption name Level value hard", "unknown level"),
        ("setoption name Colour value red", "unknown option"),
        ("go depth", "whole number"),
        ("go searchmoves b1c3", "illegal"),
    ] {
        let said = uci(&format!("{setup}{line}\ngo depth 3\n"));
        assert!(said.starts_with("info string ") && said.lines().next().unwrap().contains(cause), "{line}: {said}");
        assert!(said.ends_with("bestmove b1b8\n") && said.matches("bestmove").count() == 1, "{line}: {said}");
    }
}

#[test]
fn a_ranked_level_ignores_limits_and_declares_its_count() {
    let setup =
        "setoption name UCI_Variant value makruk\nsetoption name Level value normal\nsetoption name Seed value 9\n";
    let behind = |go| uci(&format!("{setup}position fen 8/8/3sk3/8/8/8/8/RN2KS1R b\ngo {go}\n"));
    assert!(behind("depth 1").contains("info string count-start\nbestmove "));
    assert_eq!(behind("depth 1"), behind("infinite"));

    let ahead = uci(&format!("{setup}position fen 8/8/3sk3/8/8/8/8/RN2KS1R w moves count-start h1h2 e6f6\ngo\n"));
    assert!(ahead.contains("info string count-stop\nbestmove "), "{ahead}");
}
