//! What must hold of each reader, whatever it is given. `inputs` holds the fuzzer's seeds and its findings.

mod binary;
mod school;

// The program is no library, so its reader of UCI is compiled here again.
#[allow(dead_code)]
#[path = "../../cli/src/uci"]
mod uci {
    pub mod command;
    pub mod go;
    pub mod settings;
}

use std::time::Duration;

use mekong_rules::record::{Format, Reader};
use mekong_rules::{Action, Counting, Game, Position, RuleSet};

use uci::command::Command;

type Check = fn(&[u8]);

pub const READERS: [(&str, Check); 10] = [
    ("fen", fen),
    ("move", moves),
    ("record", record),
    ("uci", uci),
    ("table", binary::table),
    ("compact", binary::compact_table),
    ("network", binary::network),
    ("names", school::names),
    ("tournament", school::tournament),
    ("socket", mekong_server::fuzz_socket),
];

fn kinds_of_game() -> impl Iterator<Item = (RuleSet, Counting)> {
    RuleSet::all().flat_map(|rules| [(rules, Counting::Declared), (rules, Counting::Automatic)])
}

/// A position that is accepted prints as one that is, and so does each that it leads to.
fn fen(input: &[u8]) {
    for (rules, counting) in kinds_of_game() {
        let Ok(start) = Position::from_fen(rules, counting, &String::from_utf8_lossy(input)) else { continue };
        let moves = if start.outcome().is_none() { start.legal_moves() } else { Default::default() };
        for position in moves.iter().map(|&mv| start.after(mv)).chain([start.clone()]) {
            let printed = position.to_string();
            let again =
                Position::from_fen(rules, counting, &printed).unwrap_or_else(|why| panic!("{rules} {printed}: {why}"));
            assert_eq!((again.to_string(), again.hash()), (printed, position.hash()));
        }
    }
}

/// A move that is read is legal, and its SAN reads as the same move.
fn moves(input: &[u8]) {
    for rules in [RuleSet::OUK_CASUAL, RuleSet::OUK, RuleSet::MAKPONG, RuleSet::KAR_OUK] {
        let mut game = Game::new(Position::start(rules, Counting::Declared));
        for word in String::from_utf8_lossy(input).split(' ') {
            if let Ok(mv) = game.read_move(word).or_else(|_| game.read_any_notation(word)) {
                assert!(game.position().legal_moves().contains(&mv));
                assert_eq!(game.read_move(&game.position().san(mv)), Ok(mv));
                _ = game.apply(Action::Move(mv));
            } else if let Ok(action) = word.parse() {
                _ = game.apply(action);
            }
        }
        while game.plies() < 20 && game.undo() {}
    }
}

/// A game that is read comes back unchanged from each format.
fn record(input: &[u8]) {
    for entry in Reader::new(input, None).into_iter().flatten().flatten() {
        for format in [Format::Pgn, Format::Thai, Format::Json] {
            let written = entry.record.write(format);
            let again: Vec<_> = Reader::new(written.as_bytes(), None).expect("bytes can be read").collect();
            let [Ok(again)] = &again[..] else { panic!("{written}\nreads as {again:?}") };
            assert_eq!(again.record.write(format), written);
        }
        assert_eq!(entry.record.to_game().plies(), entry.record.main_line().count());
    }
}

fn uci(input: &[u8]) {
    let position = Position::start(RuleSet::OUK, Counting::Automatic);
    for line in input.split(|&byte| byte == b'\n') {
        match Command::parse(line) {
            Ok(Command::Go(go)) => _ = go.limits(&position, Duration::from_millis(5)),
            Ok(Command::Position(Err(refusal))) | Err(refusal) => assert!(!refusal.to_string().contains('\n')),
            Ok(_) => (),
        }
    }
}

#[test]
fn the_seeds_and_the_findings_pass() {
    for (name, check) in READERS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(name);
        for file in folder.read_dir().unwrap() {
            check(&std::fs::read(file.unwrap().path()).unwrap());
        }
    }
}
