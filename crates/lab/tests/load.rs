use std::process::Command;

#[test]
fn every_move_of_a_small_load_arrives() {
    let load = ["load", "--games", "20", "--seconds", "4", "--json"];
    let output = Command::new(env!("CARGO_BIN_EXE_mekong-lab")).args(load).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&figures["moves"], &figures["errors"]], [40, 0]);
    assert!(figures["p99_ms"].is_f64() && figures["server_mb"].is_f64() == cfg!(target_os = "linux"), "{figures}");
}

#[test]
fn a_few_who_seek_at_once_are_all_paired() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_mekong-lab")).args(["seeks", "--players", "6", "--rated"]).output().unwrap();
    assert!(output.stdout.starts_with(b"6 players in 3 games;"), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_players_of_a_small_arena_are_all_paired() {
    let output = Command::new(env!("CARGO_BIN_EXE_mekong-lab"))
        .args(["arena", "--players", "6", "--seconds", "1"])
        .output()
        .unwrap();
    assert!(output.stdout.starts_with(b"6 players, 3 games;"), "{}", String::from_utf8_lossy(&output.stderr));
}
