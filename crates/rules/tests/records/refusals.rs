use std::io::{self, Read};

use mekong_rules::record::{Cause, Format, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS, Reader};
use proptest::prelude::*;

use crate::{main_line, read, read_all, sample};

const GOOD: &str = "[Event \"Good\"]\n\n1. e4 d5 *\n\n";

/// The message for a bad game, which must cost the games on either side nothing.
#[track_caller]
fn refusal(bad: &str) -> String {
    match &read_all(format!("{GOOD}{bad}\n\n{GOOD}"))[..] {
        [Ok(before), Err(error), Ok(after)] if before.record == after.record => error.to_string(),
        others => panic!("{:?}", others.iter().map(|other| other.as_ref().map(|_| ())).collect::<Vec<_>>()),
    }
}

#[test]
fn a_bad_game_is_named_with_its_move_and_its_cause() {
    let cases = [
        ("1. e4 d5\n2. e6", "game 2, line 6, move 2. 'e6' (read as makruk): no such pawn can reach e6"),
        ("1. Kb2 d5 2. e4 Zz9", "move 2... 'Zz9' (read as ouk): it is not written as a move"),
        ("1. Zz9 d5", "move 1. 'Zz9'"),
        ("1. e4 d5\nNf9", "move 2. 'Nf9'"),
        ("1. e4 d5 2. f4 c5 3. Nd2 a5 4. Nf3", "more than one knight can reach f3"),
        ("[FEN \"7k/8/8/3p4/2P1S3/8/8/K7 w\"] 1. คxง๕", "it could be e4d5 or c4d5"),
        ("[FEN \"7k/8/2M~5/8/3P4/8/8/K7 w\"] 1. Pd5", "it could be d4d5 or c6d5"),
        ("[FEN \"k7/7R/8/8/8/8/8/K5R1 w\"] 1. Rg8# Ka7", "already ended"),
        ("[Variant \"ouk\"][FEN \"r3k3/8/8/8/8/8/7R/3K4 b D\"] 1... Ra1+ 2. Kb2", "when an enemy rook came"),
        ("1. e4 {[%count start]}", "the board count is not open"),
        ("[Variant \"Atomic\"] 1. e4", "'Atomic' is not one of the rule sets"),
        ("[FEN \"8/8 w\"] 1. e4", "the board has 2 ranks"),
        ("[Variant \"ouk\n[White \"A\"]\n1. e4", "is not a tag"),
        ("[Variant \"ouk\"]\n[Variant \"makruk\"]\n1. e4", "given twice"),
        ("[Result \"1-0\"] 1. e4 0-1", "both as 1-0 and as 0-1"),
        ("[Result \"2-0\"] 1. e4", "'2-0' is not a result"),
        ("1. e4 {Oh d5\n2. f4 *", "line 5: the comment that opens here"),
        ("1. e4 (1. d4 d5 *", "the variation that opens here"),
        ("1. e4 d5) 2. f4", "closes no variation"),
        ("1. e4 d5\nand then\n2. f4", "'and then' is not a move"),
        ("[Event \"X\"]\n1. foo bar *", "'1. foo bar *' is not a move"),
        ("e4 oops\nd4 d5", "'e4 oops' is not a move"),
        ("12. e4 d5", "begin at number 12"),
    ];
    for (bad, message) in cases {
        let found = refusal(bad);
        assert!(found.starts_with("game 2, ") && found.contains(message), "{found}");
    }
}

#[test]
fn a_bad_line_of_json_costs_only_itself() {
    let good = read(GOOD).record.write(Format::Json);
    let cases = [
        (good[..40].to_owned(), "not a game in JSON"),
        (good.replace("d6d5", "d6d4"), "move 1... 'd6d4'"),
        (good.replace("d6d5", "c6c5"), "\"fen\" does not agree"),
        (r#"{"moves":[],"tree":[{"parent":7,"uci":"e3e4"}]}"#.to_owned(), "\"tree\" does not agree"),
        (format!("{{\"tags\":{}", "[".repeat(100_000)), "not a game in JSON"),
    ];
    for (bad, message) in cases {
        let games = read_all(format!("{good}{bad}\n{good}"));
        assert!(matches!(&games[..], [Ok(_), Err(error), Ok(_)] if error.to_string().contains(message)), "{message}");
    }
}

#[test]
fn what_holds_no_game_says_so() {
    let cause = |input: &[u8]| read_all(input).remove(0).unwrap_err().cause;
    assert_eq!(cause(b""), Cause::NoGame);
    assert_eq!(cause(b"Dear Sok,\nhere is the game.\n"), Cause::NoGame);
    assert_eq!(cause(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0"), Cause::NotText);
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(nested(MAX_DEPTH)).record.turns().len(), MAX_DEPTH + 1);
    assert!(refusal(&nested(MAX_DEPTH + 1)).contains("nested at most"));

    let long = "Nd2 Nd7 Nb1 Nb8\n".repeat(MAX_MOVES / 4);
    assert_eq!(read(&long).record.turns().len(), MAX_MOVES);
    assert!(refusal(&format!("{long} e4")).contains("moves, its variations included"));

    let tags: String = (0..=MAX_TAGS).map(|number| format!("[Tag{number} \"\"]\n")).collect();
    assert!(refusal(&format!("{tags}\n1. e4")).contains("at most 200 tags"));
    for filler in ["xx", "x\n"] {
        assert!(refusal(&format!("1. e4 {{{}}} d5", filler.repeat(MAX_BYTES))).contains("bytes"));
    }
}

#[test]
fn endless_input_is_answered_without_reading_it_all() {
    let mut games = Reader::new(GOOD.as_bytes().chain(io::repeat(b'(')), None).unwrap();
    assert_eq!(main_line(&games.next().unwrap().unwrap().record), "e3e4 d6d5");
    assert_eq!(games.next().unwrap().unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    let half = GOOD.repeat(200);
    let input = half.as_bytes().chain(Interrupted(true)).chain(half.as_bytes());
    assert_eq!(Reader::new(input, None).unwrap().map(Result::unwrap).count(), 400);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn damage_never_panics_and_what_is_read_can_be_written(
        name in prop::sample::select(vec!["xboard-ouk.pgn", "thai-short.txt", "thai-long-windows-874.txt"]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[(){}\\[\\]\"$;%\r\n1.*=+!ข-ง ]{1,4}"), 1..6),
    ) {
        let mut bytes = sample(&format!("dialects/{name}"));
        for (place, text) in damage {
            let at = place.index(bytes.len());
            bytes.splice(at..at, text.bytes());
        }
        for entry in read_all(bytes).into_iter().flatten() {
            prop_assert_eq!(main_line(&read(entry.record.write(Format::Pgn)).record), main_line(&entry.record));
        }
    }
}
