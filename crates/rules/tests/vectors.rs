//! Expected results for the automatic count, one JSON object a line in `vectors/`.

use mekong_rules::{Action, Counting, Game, Position, perft};
use serde_json::{Value, json};

fn vectors(text: &str, expected_lines: usize) -> Vec<Value> {
    let vectors: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(vectors.len(), expected_lines);
    vectors
}

fn position(vector: &Value, field: &str) -> Position {
    let rules = vector["variant"].as_str().unwrap().parse().unwrap();
    match vector[field].as_str() {
        Some(fen) => Position::from_fen(rules, Counting::Automatic, fen).unwrap_or_else(|e| panic!("{fen}: {e}")),
        None => Position::start(rules, Counting::Automatic),
    }
}

/// Plays the vector's moves. `Game::apply` refuses to go on if an earlier position has an outcome.
fn played(vector: &Value) -> Game {
    let mut game = Game::new(position(vector, "start"));
    for mv in vector["moves"].as_str().unwrap().split_whitespace() {
        game.apply(Action::Move(mv.parse().unwrap())).unwrap_or_else(|e| panic!("{mv}: {e} in {vector}"));
    }
    let outcome = game.outcome().map(|o| json!({"winner": o.winner.map(|c| c.id()), "reason": o.reason.id()}));
    assert_eq!(game.position().to_string(), vector["fen"], "{vector}");
    assert_eq!(json!(outcome), vector["outcome"], "{vector}");
    game
}

fn legal(position: &Position) -> String {
    let mut moves: Vec<String> = position.legal_moves().iter().map(|mv| mv.to_string()).collect();
    moves.sort();
    moves.join(" ")
}

#[test]
fn cases() {
    for case in vectors(include_str!("vectors/cases.jsonl"), 27) {
        assert_eq!(legal(played(&case).position()), case["legal"], "{}", case["about"]);
    }
}

#[test]
fn games() {
    for vector in vectors(include_str!("vectors/games.jsonl"), 240) {
        let game = played(&vector);
        if let Some(expected) = vector["san"].as_str() {
            let san: Vec<String> = game.moves().map(|(position, mv)| position.san(mv)).collect();
            assert_eq!(san.join(" "), expected);
        }
    }
}

/// Random games from pyffish 0.0.90. Half of them avoid checks, so that they reach the count.
#[test]
fn kar_ouk_agrees_with_fairy_stockfish() {
    for vector in vectors(include_str!("vectors/kar-ouk.jsonl"), 30) {
        let game = played(&vector);
        let san: Vec<String> = game.moves().map(|(position, mv)| position.san(mv)).collect();
        assert_eq!(san.join(" "), vector["san"]);
        assert_eq!(legal(game.position()), vector["legal"]);
        assert_eq!(position(&vector, "peer_fen").to_string(), vector["fen"]);
    }
}

#[test]
fn positions() {
    for vector in vectors(include_str!("vectors/positions.jsonl"), 480) {
        let position = position(&vector, "fen");
        assert_eq!(position.to_string(), vector["fen"]);
        assert_eq!(legal(&position), vector["legal"], "{position}");
        assert_eq!(perft(&position, 2), vector["perft2"], "{position}");
    }
}

#[test]
fn perfts() {
    for vector in vectors(include_str!("vectors/perft.jsonl"), 16) {
        let depth = vector["depth"].as_u64().unwrap() as u32;
        assert_eq!(perft(&position(&vector, "fen"), depth), vector["nodes"], "{vector}");
    }
}
