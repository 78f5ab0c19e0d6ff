use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use mekong_engine::{Level, Opponent, Rung};
use mekong_rules::{Counting, Game, Position, RuleSet};

use crate::{run, spawn};

fn uci(input: &str) -> String {
    run(&["uci"], input).unwrap()
}

const MATE_IN_ONE: &str = "setoption name UCI_Variant value makruk\nposition fen 4k3/R7/7p/8/8/8/8/1R2K3 w\n";

/// The engine, talked to as a GUI does.
struct Talk {
    engine: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Talk {
    fn start() -> Talk {
        let mut engine = spawn(&["uci"]);
        Talk { lines: BufReader::new(engine.stdout.take().unwrap()).lines(), engine }
    }

    /// Sends `input` and waits for a line that holds `awaited`. No best move may come before it.
    fn ask(&mut self, input: &str, awaited: &str) -> String {
        writeln!(self.engine.stdin.as_ref().unwrap(), "{input}").unwrap();
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let line = lines.find(|line| line.contains(awaited) || line.starts_with("bestmove")).unwrap();
        assert!(line.contains(awaited), "'{line}' came before '{awaited}'");
        line
    }

    /// An engine that did not wait would have named its move by now, unless the machine is very busy.
    fn assert_waiting(&mut self) {
        std::thread::sleep(std::time::Duration::from_millis(50));
        self.ask("isready", "readyok");
    }

    fn quit(mut self) {
        writeln!(self.engine.stdin.as_ref().unwrap(), "quit").unwrap();
        assert!(self.engine.wait().unwrap().success());
    }
}

#[test]
fn it_lists_its_options() {
    let said = uci("uci\n");
    for option in [
        "UCI_Variant",
        "Hash",
        "Threads",
        "MultiPV",
        "Level",
        "Seed",
        "Ponder",
        "UCI_ShowWDL",
        "Opponent",
        "UCI_LimitStrength",
        "UCI_Elo",
    ] {
        assert!(said.contains(&format!("option name {option} type")), "{option}");
    }
    assert!(said.ends_with("uciok\n"));
}

#[test]
fn each_combo_lists_its_default_first() {
    let said = uci("uci\n");
    let combos: Vec<_> = said.lines().filter_map(|line| line.split_once("type combo default ")).collect();
    assert_eq!(combos.len(), 2);
    for (name, choices) in combos {
        let choices: Vec<_> = choices.split(" var ").collect();
        assert_eq!(choices[0], choices[1], "{name}");
    }
}

#[test]
fn choosing_a_variant_gives_its_start_under_the_name_that_was_used() {
    let start = "files 8 ranks 8 pocket 0 template makruk startpos rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w";
    for (name, rights) in [("cambodian", "DEde"), ("ouk-casual", "DEde"), ("makruk", "-")] {
        let said = uci(&format!("setoption name UCI_Variant value {name}\n"));
        assert_eq!(said, format!("info string variant {name} {start} {rights} - 0 1\n"));
    }
}

#[test]
fn the_start_as_xboard_writes_it_has_its_leaps() {
    let said = |fields| {
        let board = "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR";
        uci(&format!("setoption name UCI_Variant value cambodian\nposition fen {board} {fields} moves d1b2\n"))
    };
    assert!(!said("w 0 1").contains("error") && said("w - 0 1").contains("'d1b2', is illegal"));
}

#[test]
fn it_answers_during_an_infinite_search_and_moves_only_when_stopped() {
    let mut talk = Talk::start();
    let line = talk.ask(&format!("setoption name Threads value 2\n{MATE_IN_ONE}go infinite"), "depth 9 ");
    assert!(line.contains("score mate 1 "));
    talk.assert_waiting();
    assert_eq!(talk.ask("stop", "bestmove"), "bestmove b1b8");

    talk.ask("setoption name Level value normal\ngo infinite", "info nodes");
    talk.assert_waiting();
    assert_eq!(talk.ask("stop", "bestmove"), "bestmove b1b8");
    talk.quit();
}

#[test]
fn it_ponders_past_its_time_and_moves_after_a_hit_or_a_stop() {
    let mut talk = Talk::start();
    for end in ["ponderhit", "stop"] {
        talk.ask(
            "setoption name Ponder value true\nposition startpos moves e3e4\ngo ponder wtime 90 btime 90",
            "depth 12 ",
        );
        talk.assert_waiting();
        let line = talk.ask(end, "bestmove");
        let ["bestmove", best, "ponder", reply] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(uci(&format!("position startpos moves e3e4 {best} {reply}\n")), "");
    }
    for level in ["sian", "normal"] {
        talk.ask(&format!("setoption name Level value {level}\n{MATE_IN_ONE}go ponder depth 1"), " nodes ");
        talk.assert_waiting();
        assert_eq!(talk.ask("ponderhit", "bestmove"), "bestmove b1b8");
    }
    talk.quit();
    assert!(uci(&format!("{MATE_IN_ONE}go ponder movetime 5\n")).ends_with("bestmove b1b8\n"));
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
fn it_shows_the_chances_only_if_asked() {
    let said = |shows| uci(&format!("setoption name UCI_ShowWDL value {shows}\n{MATE_IN_ONE}go depth 3\n"));
    assert!(said(true).contains(" score mate 1 wdl 1000 0 0 nodes ") && !said(false).contains("wdl"));
}

/// What the engine says after the set-up's one line.
fn after_set_up(input: &str) -> String {
    uci(&format!("{MATE_IN_ONE}{input}\n")).split_once('\n').unwrap().1.to_owned()
}

fn assert_reports(said: &str, cause: &str, best: &str) {
    assert!(said.starts_with("info string ") && said.lines().next().unwrap().contains(cause), "{cause}: {said}");
    assert!(said.ends_with(&format!("bestmove {best}\n")) && said.matches("bestmove").count() == 1, "{cause}: {said}");
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    for (line, cause) in [
        ("hello", "unknown command"),
        ("setoption name Hash value lots", "whole number"),
        ("setoption name Seed value 9007199254740992", "whole number"),
        ("setoption name UCI_Variant value chess", "unknown rule set"),
        ("setoption name Level value hard", "unknown level"),
        ("setoption name Ponder value perhaps", "true or false"),
        ("setoption name Colour value red", "unknown option"),
        (&"quit ".repeat(600_000), "at most 1000000 bytes"),
    ] {
        assert_reports(&after_set_up(&format!("{line}\ngo depth 3")), cause, "b1b8");
    }
    assert_eq!(uci("joho isready\n"), "readyok\n");
}

#[test]
fn after_a_refused_position_it_names_no_move_until_it_gets_a_good_one() {
    let shuffle = |times| format!("position startpos moves {}", "a1a2 a8a7 a2a1 a7a8 ".repeat(times));
    for (line, cause) in [
        ("position startpos moves e3e4 e4e5", "move 2, 'e4e5', is illegal"),
        ("position startpos moves d1b2", "move 1, 'd1b2', is illegal"),
        ("position startpos moves castles", "not a move"),
        ("position fen 8/8 w", "2 ranks"),
        ("position", "expected"),
        (&shuffle(2501), "at most 10000 moves"),
        (&shuffle(60_000), "at most 1000000 bytes"),
    ] {
        for level in ["sian", "easy"] {
            let said = after_set_up(&format!("setoption name Level value {level}\n{line}\nucinewgame\ngo depth 3"));
            assert_reports(&said, cause, "(none)");
        }
    }
    let said = after_set_up(&format!("position\n{}\ngo depth 1 searchmoves e3e4", shuffle(2500)));
    assert_reports(&said, "expected", "e3e4");
}

#[test]
fn go_leaves_out_what_it_cannot_use_and_still_moves() {
    for (words, cause, best) in [
        ("depth 3 draw", "'draw'", "b1b8"),
        ("draw depth 3", "'draw'", "b1b8"),
        ("depth", "whole number", "b1b8"),
        ("depth nodes 99999999999999999999 movetime -4", "whole number", "b1b8"),
        ("depth 3 searchmoves b1c3", "illegal", "b1b8"),
        ("searchmoves b1c3 zz a7a6 depth 3", "illegal", "a7a6"),
    ] {
        assert_reports(&after_set_up(&format!("go {words}")), cause, best);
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

#[test]
fn a_rung_is_chosen_by_its_number_or_a_rating_and_ignores_limits() {
    let answer = |options: &[(&str, String)], go: &str| {
        let set: String =
            options.iter().map(|(name, value)| format!("setoption name {name} value {value}\n")).collect();
        uci(&format!("setoption name Seed value 9\n{set}position startpos\ngo {go}\n"))
    };
    let of = |rung: Rung| {
        let game = Game::new(Position::start(RuleSet::default(), Counting::Declared));
        let turn = Opponent::on_rung(rung.network(), rung, 9).turn(&game).unwrap();
        format!("info nodes {}\nbestmove {}\n", turn.nodes, turn.mv)
    };
    let [low, high] = [2, 22].map(|number| Rung::new(number).unwrap());
    let (level, opponent) = (("Level", "expert".to_owned()), ("Opponent", "2".to_owned()));
    let (limit, elo) = (("UCI_LimitStrength", "true".to_owned()), ("UCI_Elo", (high.rating() - 20).to_string()));

    assert_eq!(answer(&[("Opponent", "24".to_owned())], "nodes 1"), of(Rung::SIAN));
    assert_eq!(answer(&[opponent.clone(), level.clone(), elo.clone()], "depth 20"), of(low));
    assert_eq!(answer(&[limit, elo, opponent.clone()], "depth 1"), of(high));
    assert_eq!(answer(&[level, opponent.clone(), ("Opponent", "0".to_owned())], "depth 1"), of(Level::Expert.into()));
    let refusal = "info string error: Opponent takes a whole number from 0 to 24, not '25'\n";
    assert_eq!(answer(&[opponent, ("Opponent", "25".to_owned())], "depth 1"), refusal.to_owned() + &of(low));
}
