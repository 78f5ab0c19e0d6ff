//! Bytes give the text that was saved.

use encoding_rs::{Encoding, WINDOWS_874, WINDOWS_1252};
use mekong_rules::record::{Format, Note, decode_text};

use crate::{main_line, read};

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_losses) = encoding.encode(text);
    assert!(!has_losses, "{text}");
    bytes.into_owned()
}

#[test]
fn valid_utf8_is_always_utf8() {
    for words in ["Isto é bom", "à", "ö", "¡", "ж", "α", "ř", "ᴧ", "รถ", "ទូក"] {
        let text = format!("[Variant \"Makruk\"]\n[White \"{words}\"]\n1. e4 {{{words}}} d5 *\n");
        let entry = read(&text);
        assert_eq!((&*entry.record.tags[0].1, &*entry.record.turns()[0].comment), (words, words));
        assert_eq!(entry.notes, []);
        assert!(entry.record.write(Format::Pgn).contains(&format!("{{{words}}}")));
        assert_eq!(decode_text(text.as_bytes()).unwrap(), text);
    }
}

#[test]
fn short_texts_are_read_in_their_code_page() {
    let thai = [
        "1. มd2 มe7",
        "1. จ4 ง5 2. ฉ4 ค5 3. ม-ง2 ม-ง7",
        "๑. ม-ง๒ ม-ง๗\nผล 1–0",
        "1. ม.ข1 – ง2",
        "1. e4 {ดี} d5",
        "[White \"แดง\"]\n[Black \"สมชาย\"]\n1. e4 {ตาNe2 ดีกว่า}",
        "เจน\nเดช\nมด\nอก\nก้องภพ\nSomchai,ม.1",
        "Tom,ป.5/1\nAnna,ป.5/2",
        "Tom,ม.1\nAnna,ม.2",
        "ด.ช.นก,ป.1\nด.ช.มด,ป.2\nด.ช.ต้น,ป.3",
    ];
    let western = ["José", "1. e4 ½–½", "1. e4 ± d5 2. e4×d5", "1. e4 {Isto é bom}", "Núñez\nMüller", "[White “Sok”]"];
    for (texts, encoding) in [(&thai[..], WINDOWS_874), (&western[..], WINDOWS_1252)] {
        for text in texts {
            assert_eq!(decode_text(&saved(text, encoding)).unwrap().trim_end(), *text);
        }
    }
}

#[test]
fn a_file_may_be_joined_from_several_encodings() {
    let parts = [
        ("1. e4 {Isto é bom}\n[White \"Miloš\"]\n", encoding_rs::UTF_8),
        ("[White \"José\"]\n½-½\n", WINDOWS_1252),
        ("[White \"สมชาย\"]\n", WINDOWS_874),
        ("សុខ\n", encoding_rs::UTF_8),
    ];
    for filler in [String::new(), "1. e4 d5 *\n".repeat(1000)] {
        let parts = parts.iter().chain(&parts).flat_map(|&part| [(&*filler, WINDOWS_1252), part]);
        let bytes: Vec<u8> = parts.clone().flat_map(|(text, encoding)| saved(text, encoding)).collect();
        assert!(decode_text(&bytes).unwrap() == parts.map(|(text, _)| text).collect::<String>());
    }
    let entry = read(b"1. \xc1d2 \xc1e7\n\xc2\xbd-\xc2\xbd");
    assert_eq!((&*main_line(&entry.record), entry.record.result.id()), ("b1d2 g8e7", "1/2-1/2"));
    assert!(entry.notes.contains(&Note::Encoding("Windows-874")));
}
