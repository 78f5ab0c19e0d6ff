use mekong_rules::RuleSet;
use mekong_rules::record::{Format, Note, Reader};
use serde_json::Value;

use crate::{main_line, read, sample};

#[test]
fn every_sample_reads_as_expected() {
    let lines: Vec<Value> = include_str!("expected.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 7);
    for expected in lines {
        let record = read(sample(expected["file"].as_str().unwrap())).record;
        assert_eq!(main_line(&record), expected["moves"]);
        assert_eq!(record.start().rules().id(), expected["variant"]);
        assert_eq!(record.result.id(), expected["result"]);
        assert_eq!(record.position(record.main_line().last()).board().to_string(), expected["board"]);
        assert_eq!(record.comment, "", "XBoard's picture of the board is no remark");
    }
}

#[test]
fn thai_is_written_as_thai_players_write_it() {
    let text = String::from_utf8(sample("dialects/thai-long.txt")).unwrap();
    assert!(read(&text).record.write(Format::Thai).trim_end().ends_with(text.trim_end()));
}

#[test]
fn one_move_in_every_notation() {
    let spellings = "Nd2|nd2|ND2|Nb1-d2|Nb1 – d2|Nbd2|b1d2|B1-D2|♘d2|♘ឃ២|มข1-ง2|ม.ข1 - ง2|ม. ข๑-ง๒|ม-ง๒|มง2|ข1-ง2";
    for spelling in spellings.split('|') {
        assert_eq!(main_line(&read(format!("1. {spelling} d5")).record), "b1d2 d6d5", "{spelling}");
    }
}

#[test]
fn a_letter_means_what_the_rest_of_the_game_shows() {
    // A pawn, a promoted pawn and the queen can each go to d5.
    let last_move = |tags: &str, moves: &str| {
        let text = format!("{tags}[FEN \"7k/8/2M~1M3/8/3P4/P7/8/K7 w\"]\n{moves}");
        main_line(&read(text).record).rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(last_move("[Site \"PlayOK\"]", "1. Pd5"), "c6d5");
    assert_eq!(last_move("[Site \"PlayOK\"]", "1. Qd5"), "e6d5");
    assert_eq!(last_move("", "1. a4 Kh7 2. Pd5"), "c6d5");
    assert_eq!(last_move("", "1. Pa4 Kh7 2. Pd4-d5"), "d4d5");
    assert_eq!(last_move("", "1. Qcd5"), "c6d5");
    assert_eq!(last_move("", "1. ง-ง๕"), "c6d5");
    assert_eq!(last_move("", "1. ม็-ง๕"), "e6d5");
    assert_eq!(last_move("", "1. ง๕"), "d4d5");
    assert_eq!(last_move("", "1. ง4-ง5"), "d4d5");
}

#[test]
fn the_rule_set_comes_from_the_tag_the_choice_the_site_or_the_moves() {
    let rules = |text: &str, choice| {
        let entry = Reader::new(text.as_bytes(), choice).unwrap().next().unwrap().unwrap();
        (entry.record.start().rules(), entry.notes)
    };
    let (ouk, casual, makruk) = (RuleSet::OUK, RuleSet::OUK_CASUAL, RuleSet::MAKRUK);
    assert_eq!(rules("[Variant \"Cambodian\"] 1. e4", Some(makruk)), (ouk, vec![Note::RulesFromTag(ouk)]));
    assert_eq!(rules("[Variant \"Shogi\"] 1. e4", Some(ouk)), (ouk, vec![Note::RulesFromChoice(ouk)]));
    assert_eq!(rules("[Site \"PlayOK\"] 1. e4", Some(ouk)), (ouk, vec![]));
    assert_eq!(rules("[Site \"PlayOK\"] 1. e4", None), (makruk, vec![Note::RulesFromSite(makruk)]));
    assert_eq!(rules("1. e4", None), (makruk, vec![Note::RulesFromMoves(makruk)]));
    assert_eq!(rules("1. e4 (1. Kb2)", None), (ouk, vec![Note::RulesFromMoves(ouk)]));
    assert_eq!(rules("1. e4 d5 2. Ke3", None), (casual, vec![Note::RulesFromMoves(casual)]));
}

#[test]
fn comments_marks_and_variations_keep_their_places() {
    let text =
        "{Intro} 1. e4!? $14 {Centre} ({Or} 1. c4 c5 (1... d5 ±) 2. Nc3) (1. d4) 1... d5?? ; Oh\n2. exd5 1-0 {End}";
    let record = read(text).record;
    assert_eq!(main_line(&record), "e3e4 d6d5 e4d5");
    let written = record.write(Format::Pgn).replace('\n', " ");
    let moves =
        "{Intro} 1. e4!? $14 {Centre} ({Or} 1. c4 c5 (1... d5 $16) 2. Nc3) (1. d4) 1... d5?? {Oh} 2. exd5 {End}";
    assert_eq!(written.trim_end(), format!("[Result \"1-0\"] [Variant \"Makruk\"]  {moves} 1-0"));
}

#[test]
fn a_game_goes_on_past_a_draw_and_keeps_its_result() {
    let record = read(format!("{} 0-1", "Nd2 Nd7 Nb1 Nb8 ".repeat(5))).record;
    assert_eq!((record.turns().len(), record.result.id()), (20, "0-1"));
}
