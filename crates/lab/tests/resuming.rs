//! Each long job is killed, and the same command finishes it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const LAB: &str = env!("CARGO_BIN_EXE_mekong-lab");

fn lab(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(LAB);
    command.current_dir(folder).args(arguments);
    command
}

/// Runs the command until it has written something to `file`, and kills it.
fn interrupt(folder: &Path, arguments: &[&str], file: &str) {
    let mut child = lab(folder, arguments).stderr(Stdio::null()).spawn().unwrap();
    while fs::metadata(folder.join(file)).map_or(0, |file| file.len()) == 0 {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it wrote {file}");
        sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Everything that the command printed.
fn finish(folder: &Path, arguments: &[&str]) -> String {
    let output = lab(folder, arguments).output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

#[test]
fn self_play_and_training_go_on_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let selfplay = ["selfplay", "--out", "a.games", "--games", "30", "--nodes", "200"];
    interrupt(folder.path(), &selfplay, "a.games");
    assert!(!finish(folder.path(), &selfplay).contains("the 0 games"));

    let network = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/networks/sian.mknn");
    let train = ["train", "a.games", "--from", network, "--epochs", "40", "--out", "a.mknn"];
    interrupt(folder.path(), &train, "a.mknn.checkpoint");
    let printed = finish(folder.path(), &train);
    assert!(printed.contains("Resuming after epoch") && printed.contains("from 30 games"), "{printed}");
    finish(folder.path(), &["selfplay", "--out", "b.games", "--games", "1", "--nodes", "200", "--network", "a.mknn"]);
}

#[test]
fn tuning_goes_on_after_a_kill_and_its_games_can_be_trained_on() {
    let folder = tempfile::tempdir().unwrap();
    let spsa = ["spsa", "--out", "a.json", "--games", "a.games", "--pairs", "6", "--nodes", "200"];
    interrupt(folder.path(), &spsa, "a.json");
    let printed = finish(folder.path(), &spsa);
    assert!(!printed.contains("from pair 0") && printed.contains("futility_per_ply: "), "{printed}");
    finish(folder.path(), &["train", "a.games", "--width", "32", "--epochs", "1", "--out", "a.mknn"]);
}

#[test]
fn a_match_goes_on_after_a_kill_and_plays_each_pair_once() {
    let folder = tempfile::tempdir().unwrap();
    let engine = format!("'{}' uci", Path::new(LAB).with_file_name("mekong").display());
    let games = ["match", &engine, &engine, "--second-option", "MultiPV=30", "--pace", "1000nodes", "--games", "8"];
    let recorded = [&games[..], &["--pgn", "a.pgn"]].concat();
    interrupt(folder.path(), &recorded, "a.pgn.log");
    let last_line = |printed: String| printed.lines().last().unwrap().to_owned();
    assert_eq!(last_line(finish(folder.path(), &recorded)), last_line(finish(folder.path(), &games)));
    assert_eq!(fs::read_to_string(folder.path().join("a.pgn")).unwrap().matches("[Result ").count(), 8);

    let other = lab(folder.path(), &["match", &engine, &engine, "--pgn", "a.pgn"]).output().unwrap();
    assert!(String::from_utf8(other.stderr).unwrap().contains("is of another match"));
}
