//! Files as people save them give the same game as a clean one.

use mekong_rules::record::{GameResult, Note};

use crate::{main_line, read, read_all, sample};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_line_ends_spacing_and_titles_change_nothing() {
    for name in ["pychess-ouk.pgn", "xboard-ouk.pgn", "thai-long.txt", "thai-short.txt", "long-algebraic.txt"] {
        let clean = String::from_utf8(sample(&format!("dialects/{name}"))).unwrap().replace("\r\n", "\n");
        let marked = format!("\u{feff}{clean}");
        let mut files = vec![
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&clean, u16::to_le_bytes),
            utf16(&clean, u16::to_be_bytes),
            marked.into(),
            clean.trim_end().into(),
            clean.replace(". ", ".").into(),
            clean.replace(". ", " .\u{a0}\t\u{200b}").into(),
            format!("{clean}\nSent from my phone\n\u{1a}").into(),
        ];
        files.extend(["\r\n", "\r", "\r\r\n", "  \n", "\n\n"].map(|end| clean.replace('\n', end).into()));
        let titles = ["Final (game 2): Sok 1-0 Dara", "1. Round one", "ชิงแชมป์ 2569", "B2 league, 25.12.2026", "====="];
        files.extend(titles.map(|title| format!("{title}\n{clean}").into()));
        for file in files {
            assert_eq!(read(file).record, read(&clean).record, "{name}");
        }
    }
}

#[test]
fn utf16_keeps_a_character_that_straddles_two_chunks() {
    for comment in ["🙂".repeat(5000), format!("a{}", "🙂".repeat(5000))] {
        assert_eq!(read(utf16(&format!("\u{feff}{{{comment}}} 1. e4"), u16::to_le_bytes)).record.comment, comment);
    }
}

#[test]
fn a_legacy_encoding_is_named() {
    assert!(read(sample("dialects/thai-long-windows-874.txt")).notes.contains(&Note::Encoding("Windows-874")));
    let entry = read(b"[White \"Jos\xe9\"]\n1. e4 \xbd\x96\xbd");
    assert_eq!((entry.record.tags[0].1.as_str(), entry.record.result), ("José", GameResult::Draw));
    assert!(entry.notes.contains(&Note::Encoding("Windows-1252")));
}

#[test]
fn results_in_any_dash() {
    for dash in ["-", "‐", "‑", "–", "—", "−", " - ", ":"] {
        for (white, black, id) in
            [("1", "0", "1-0"), ("๐", "๑", "0-1"), ("½", "½", "1/2-1/2"), ("0.5", "0.5", "1/2-1/2")]
        {
            let result = format!("{white}{dash}{black}");
            for text in [format!("1. e4 {result}"), format!("[Result \"{result}\"]\ne4"), format!("e4\nผล {result}")]
            {
                assert_eq!(read(&text).record.result.id(), id, "{text}");
            }
        }
    }
}

#[test]
fn moves_as_people_type_them() {
    for text in [
        "1.e4,d5 2.f4",
        "1) e4 d5 2) f4",
        "1 e4 d5\n2 f4",
        "1: e4 d5\n2 - f4",
        "(2026)\n1. e4 d5 2. f4",
        "e4 d5 f4",
        "Game 7: 1. e4 1… d5 2.\nf4 *",
    ] {
        assert_eq!(main_line(&read(text).record), "e3e4 d6d5 f3f4", "{text}");
    }
}

#[test]
fn tags_as_people_type_them() {
    let tags = read("[ White  “Sok” ][Black \"A \"B\" C\"]\n[Site \"C:\\\"]\n[variant makpong]\n1. e4").record;
    assert_eq!(tags.tags.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>(), ["Sok", "A \"B\" C", "C:\\"]);
    assert_eq!(tags.start().rules().id(), "makpong");
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    let text =
        "1. a4 a5\n1. b4 b5\n\nThird\n1. c4 1-0 1. d4 *\n[Event \"5\"]\n\n[Event \"6\"]\n1. e4\n[Event \"7\"]\n1. f4";
    let games: Vec<_> = read_all(text).into_iter().map(Result::unwrap).collect();
    let lines: Vec<_> = games.iter().map(|entry| main_line(&entry.record)).collect();
    assert_eq!(lines, ["a3a4 a6a5", "b3b4 b6b5", "c3c4", "d3d4", "", "e3e4", "f3f4"]);
    assert_eq!(games[2].title.as_deref(), Some("Third"));
}

#[test]
fn text_in_place_of_a_result_is_pointed_out() {
    assert!(read("1. e4 d5\nWhite resigns").notes.contains(&Note::SkippedText { line: 2 }));
    assert_eq!(read("1. e4 d5\n½").record.result, GameResult::Draw);
}

#[test]
fn json_may_come_in_a_fence() {
    assert_eq!(main_line(&read("```json\n// A game\n{\"moves\": [\"e3e4\"]}\n```").record), "e3e4");
}

#[test]
fn a_gap_in_the_numbers_is_pointed_out() {
    assert!(read("1. e4 d5 3. f4 c5").notes.contains(&Note::Misnumbered { written: 3, expected: 2 }));
    assert_eq!(read("[Variant \"makruk\"][FEN \"k7/8/8/8/8/8/8/KR6 b\"] 40... Ka7 41. Rb2").notes, []);
}

#[test]
fn the_start_as_xboard_saves_it_for_a_uci_engine_has_its_leaps() {
    let tags = "[Variant \"cambodian\"]\n[FEN \"rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w 0 1\"]";
    assert_eq!(main_line(&read(format!("{tags}\n\n1. Kb2 Kg7 *")).record), "d1b2 e8g7");
}
