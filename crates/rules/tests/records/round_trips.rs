use mekong_rules::record::{CountChange, Format, GameResult, MAX_TAGS, Record, Turn};
use mekong_rules::{Color, Counting, Position, RuleSet};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::{read, read_all};

const FORMATS: [Format; 3] = [Format::Pgn, Format::Thai, Format::Json];
/// What a writer has to be careful with, and some of everything else.
const AWKWARD: &str = r#"([{}\[\]"\\&#;()\n\r\t %é-]|&#125;|\[%count start\]|\n\[%clk 0:01\]|\n- e4|\n\n\[Event "x"\]|1\. e4|\n\n1\. e4 d5\n|\n> |"moves":|\{"moves":|ขุน|ស្តេច|\PC){0,6}"#;

/// Every turn with the way to it, main lines first: what a record says, whatever order its turns were added in.
fn tree(record: &Record) -> Vec<(Vec<usize>, Turn)> {
    let mut found: Vec<(Vec<usize>, Turn)> = Vec::new();
    for (index, turn) in record.turns().iter().enumerate() {
        let mut way = turn.parent.map_or(Vec::new(), |parent| found[parent].0.clone());
        way.push(record.turns()[..index].iter().filter(|other| other.parent == turn.parent).count());
        let mut turn = turn.clone();
        turn.parent = None;
        found.push((way, turn));
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    found
}

prop_compose! {
    fn records()(
        rules in select(RuleSet::all().collect::<Vec<_>>()),
        counting in select(vec![Counting::Declared, Counting::Declared, Counting::Automatic]),
        fen in select(vec![None, Some("4k3/2m~1s3/8/8/8/8/3M1M~2/R3K3 b - - 7 31")]),
        result in select(vec![GameResult::Unknown, GameResult::Draw, GameResult::Win(Color::Black)]),
        (name, comment) in (AWKWARD, AWKWARD),
        steps in prop::collection::vec((any::<[Index; 2]>(), 0..8, AWKWARD, any::<[u8; 2]>()), 0..40),
    ) -> Record {
        let set_up = fen.map(|fen| Position::from_fen(rules, counting, fen).unwrap());
        let mut record = Record::new(set_up.unwrap_or(Position::start(rules, counting)));
        (record.tags, record.comment, record.result) = (vec![("White".to_owned(), name)], comment, result);
        for ([branch, choice], kind, comment, marks) in steps {
            let added = record.turns().len();
            let parent = if kind == 0 { branch.index(added + 1) } else { added }.checked_sub(1);
            let moves = record.position(parent).legal_moves();
            if moves.is_empty() {
                continue;
            }
            let mut turn = Turn::new(parent, *choice.get(&moves));
            match kind {
                1 => turn.marks = vec![marks[0] % 8, marks[1]],
                2 | 3 => turn.comment = comment,
                0 | 4 => turn.comment_before = comment,
                _ => {}
            }
            let changes = [Some(CountChange::Start), Some(CountChange::Stop), None];
            let is_added = changes[if kind % 2 == 0 { 0 } else { 2 }..].iter().any(|&count| {
                turn.count = count;
                record.push(turn.clone()).is_ok()
            });
            assert!(is_added);
        }
        record
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn what_is_written_reads_back_unchanged(record in records()) {
        for format in FORMATS {
            let text = record.write(format);
            let games = read_all(text.repeat(2));
            prop_assert_eq!(games.len(), 2, "{}", text);
            for entry in games {
                let entry = entry.map_err(|error| TestCaseError::fail(format!("{error} in {text}")))?;
                let back = entry.record;
                prop_assert_eq!(entry.notes, []);
                prop_assert_eq!((back.start(), back.result), (record.start(), record.result));
                prop_assert_eq!((&back.tags, &back.comment), (&record.tags, &record.comment));
                prop_assert_eq!(tree(&back), tree(&record), "{}", text);
            }
        }
    }
}

#[test]
fn a_declared_count_shows_in_the_last_position() {
    let text = "[Variant \"Makruk\"][FEN \"4k3/4m3/8/8/8/8/8/R3K3 b\"] 1... Kd8 {[%count start]} 2. Ra2";
    let written: Value = read(text).record.write(Format::Json).parse().unwrap();
    assert_eq!(written["fen"], "3k4/4m3/8/8/8/8/R7/4K3 b - 128 2 2");
    assert_eq!(written["moves"], json!(["e8d8", "a1a2"]));
    assert_eq!(written["tree"][0]["count"], "count-start");
    assert_eq!(read(format!("{:#}", json!([written]))).record.turns(), read(text).record.turns());
}

#[test]
fn promoted_pawns_are_kept_out_of_the_fen_for_xboard() {
    let written = read("[FEN \"4k3/4m~3/8/8/8/8/8/R3K3 b\"]").record.write(Format::Pgn);
    assert!(written.contains("4k3/4m3/") && written.contains("[PromotedPawns \"e7\"]"), "{written}");
}

#[test]
fn a_casual_game_is_called_cambodian_only_if_the_club_rules_allow_it() {
    let written = |moves| read(format!("[Variant \"ouk-casual\"] {moves}")).record.write(Format::Pgn);
    assert!(written("1. Kb2").contains("[Variant \"Cambodian\"]\n[RuleSet \"ouk-casual\"]"));
    assert!(written("1. e4 d5 2. Ke3").contains("[Variant \"ouk-casual\"]"));
}

#[test]
fn a_variation_of_the_first_move_may_begin_a_line() {
    let games = read_all("1. a4 (1. a4 a5 {x}) (1. a4)\n(1. Md2) *\n\n".repeat(2));
    assert_eq!(games.into_iter().map(|game| game.unwrap().record.turns().len()).collect::<Vec<_>>(), [5, 5]);
}

#[test]
fn a_game_with_the_most_tags_reads_back() {
    let tags: String = (0..MAX_TAGS).map(|number| format!("[Tag{number} \"\"]\n")).collect();
    let record = read(format!("{tags}\n1. Kb2")).record;
    for format in FORMATS {
        assert_eq!(read(record.write(format)).record, record);
    }
}
