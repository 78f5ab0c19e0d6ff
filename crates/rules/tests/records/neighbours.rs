//! What stands around a game changes neither it nor the games beside it.

use mekong_rules::record::{Format, Note};

use crate::{main_line, read, read_all};

const SECOND: &str = "d3d4 e6e5 0-1";
const JSON: &str = r#"{"moves":["d3d4","e6e5"],"result":"0-1"}"#;

/// Each game's moves and result, or "refused".
fn games(text: &str) -> Vec<String> {
    let games = read_all(text).into_iter().map(|game| game.map(|entry| entry.record));
    games
        .map(|game| game.map_or("refused".into(), |record| format!("{} {}", main_line(&record), record.result)))
        .collect()
}

#[track_caller]
fn assert_same(untidy: impl AsRef<[u8]>, clean: &str) {
    let written = |input: &[u8]| -> Vec<_> {
        read_all(input).into_iter().map(|game| game.map(|entry| entry.record.write(Format::Pgn))).collect()
    };
    let clean = written(clean.as_bytes());
    assert!(clean.iter().all(Result::is_ok), "{clean:?}");
    assert_eq!(written(untidy.as_ref()), clean, "{}", String::from_utf8_lossy(untidy.as_ref()));
}

#[test]
fn a_title_belongs_to_the_game_below_it() {
    let results = ["ดารา-สุข 0-1", "Dara 0-1", "1-0 Somchai vs Somsak", "Dara wins 0-1", "Dara - Sok\n0-1"];
    for title in results.into_iter().chain(["2. Dara - Sok", "เกม2 สมชาย", "R2 Somchai vs Somsak", "B2 league"])
    {
        let text = format!("สมชาย-สมศักดิ์ 1-0\n1. e4 d5\n\n{title}\n1. d4 e5");
        assert_eq!(games(&text), ["e3e4 d6d5 *", "d3d4 e6e5 *"], "{title}");
        assert_eq!(read_all(&text).remove(1).unwrap().title.as_deref(), title.lines().next());
    }
    assert_same("1. e4 d5\nDara 0-1\n1. d4", "1. e4 d5 * 1. d4");
    assert_same("1. e4 d5\n\nResult: 1-0", "1. e4 d5 1-0");
}

#[test]
fn tags_and_positions_are_found_after_other_text() {
    for prefix in ["[25/12/2026, 10:32] Somchai: ", "> ", "Game 1 ", "Sok:"] {
        let game = "[Variant \"Makpong\"]\n1. e4 d5\n";
        assert_same(format!("{prefix}{game}{prefix}{game}"), &game.repeat(2));
    }
    assert_same("> [White \"A\"]\n>\n> 1. e4 {a\n> b} d5\n> 2. f4", "[White \"A\"] 1. e4 {a\nb} d5 2. f4");
    assert_same("Sok [White] - Dara [Black]\n1. e4", "1. e4");
    let fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    for start in [format!("{fen}\n"), format!("FEN: {fen}\n\n"), format!("{fen} "), format!("Game 1 [FEN \"{fen}\"]\n")]
    {
        assert_same(format!("{start}1. Ra2"), &format!("[FEN \"{fen}\"] 1. Ra2"));
    }
    assert_eq!(games(&format!("1. e4 *\n{fen}\n\n1. d4 e5 0-1")), ["e3e4 *", " *", SECOND]);
}

#[test]
fn an_unclosed_comment_costs_one_game() {
    for gap in ["\n\n", "\n", "\n\nGame 2\n"] {
        let text = format!("1. e4 {{oops d5 1-0{gap}1. d4 e5 0-1\n\n1. c4 {{good}} d5 2. Ne2 0-1");
        assert_eq!(games(&text), ["refused", SECOND, "c3c4 d6d5 g1e2 0-1"]);
    }
    assert_eq!(games("1. e4 {Or\n\n1. d4 e5} d5"), ["e3e4 d6d5 *"]);
}

#[test]
fn neighbours_are_not_merged_silently() {
    assert_eq!(games("1. e4 d5 1. d4 e5 0-1"), ["e3e4 d6d5 *", SECOND]);
    assert_eq!(games("e4 d5\n\nGame 2\nd4 e5 0-1"), ["e3e4 d6d5 *", SECOND]);
    let is_noted = |text| read(text).notes.contains(&Note::Joined { line: 3 });
    assert!(is_noted("e4 d5 Ne2 Nd7\n\nc4 f5 Nd2 Ne7") && is_noted("1. e4 d5\n\nd4 e5 0-1"));
    assert!(!is_noted("1. e4\n\nd5 2. d4"));
}

#[test]
fn games_after_one_that_is_too_deep_still_load() {
    for end in ["", " 1-0"] {
        let deep = format!("1. e4 {}{}{end}", "(1. d4 ".repeat(101), ")".repeat(101));
        let text = format!("{deep}\nGame 2\n1. d4 e5 0-1\nGame 3\n1. d4 e5 0-1");
        assert_eq!(games(&text), ["refused", SECOND, SECOND]);
    }
}

#[test]
fn text_and_json_share_a_file() {
    let text = format!("1. e4\n{JSON}\n1. c4 *\n\nSok: {JSON}\n[White \"A\"]\n1. f4 *\n{{\n{}", &JSON[1..]);
    assert_eq!(games(&text), ["e3e4 *", SECOND, "c3c4 *", SECOND, "f3f4 *", SECOND]);
    assert_eq!(read(format!("Final\n{JSON}")).title.as_deref(), Some("Final"));
    assert_eq!(games("1. e4\n{\"Sok\": good} d5"), ["e3e4 d6d5 *"]);
}

#[test]
fn endings_in_words() {
    let before =
        ["(1-0)", "\nBlack resigns 1-0", "\nผลการแข่งขัน ขาวชนะ 1-0", "Black resigns 1-0", "(Black resigns) 1-0"];
    let after = ["1-0 (35 moves)", "1-0 in 35 moves", "1-0 White wins by Ra8", "(Black resigns 1-0)"];
    for ending in before.into_iter().chain(after) {
        assert_same(format!("1. e4 d5 2. Ne2 {ending}\n1. d4"), "1. e4 d5 2. Ne2 1-0 1. d4");
    }
    for word in ["เสมอ", "ยอมแพ้"] {
        let entry = read(format!("1. e4 d5 {word}"));
        assert!(main_line(&entry.record) == "e3e4 d6d5" && entry.notes.contains(&Note::SkippedText { line: 1 }));
    }
    assert_eq!(games("1. e4 d5 2. Nf9 resigns 1-0"), ["refused"]);
    assert_eq!(games("1. e4 d5 draw 2. Ne2"), ["refused"]);
}

#[test]
fn remarks_stay_with_their_move() {
    assert_same("1. e4 d5 1-0\n{Resigned}\n\n1. d4", "1. e4 d5 {Resigned} 1-0 1. d4");
    assert_same("1. e4 d5 1-0\n\n{Resigned\nat once}", "1. e4 d5 {Resigned\nat once} 1-0");
    assert_eq!(read_all("1. e4 1-0\n\n{Intro}\n1. d4").remove(1).unwrap().record.comment, "Intro");
    assert_same("1. e4 d5 ({Also c5}) 2. Ne2", "1. e4 d5 {Also c5} 2. Ne2");
    assert_same("1. e4 (!) d5 (?)", "1. e4! d5?");
}
