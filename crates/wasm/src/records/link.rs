//! A study as text that fits in an address: a version, a dash, and a zlib stream in base64url.
//!
//! The stream holds a line of JSON, then a byte for each move: its place among the legal moves, sorted by their
//! squares. zlib's checksum shows up a link that was cut short or mistyped. Links that were sent long ago must still
//! open, so any change here needs a new version.

use std::error::Error;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mekong_rules::record::{MAX_BYTES, Record};
use mekong_rules::{MoveList, Position};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use tsify::Tsify;

use super::study::{Study, StudyMove};

const VERSION: u32 = 1;

/// For a move that is more than the next of its line: its index, parent, count change, comment and marks.
type Extra = (usize, i32, Option<String>, Option<String>, Option<Vec<u8>>);
/// The rule set, FEN, automatic counting, tags, result, comment and extras.
type Head = (String, Option<String>, Option<bool>, Vec<(String, String)>, String, Option<String>, Vec<Extra>);

#[derive(Tsify, Serialize, Debug, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum LinkRefusal {
    Damaged,
    Newer,
}

fn sorted_moves(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_unstable_by_key(|mv| (mv.from(), mv.to()));
    moves
}

fn plain_move(index: usize) -> StudyMove {
    StudyMove { parent: index as i32 - 1, ..StudyMove::default() }
}

pub fn pack(study: Study) -> Result<String, Box<dyn Error>> {
    let record = study.record()?;
    let Study { variant, fen, automatic, tags, result, comment, moves } = study;
    let extras = (moves.into_iter().map(|mv| StudyMove { uci: String::new(), ..mv }).enumerate())
        .filter(|(index, mv)| *mv != plain_move(*index))
        .map(|(index, mv)| (index, mv.parent, mv.count, mv.comment, mv.marks));
    let head: Head = (variant, fen, automatic, tags, result, comment, extras.collect());

    let mut bytes = serde_json::to_vec(&head)?;
    bytes.push(b'\n');
    for turn in record.turns() {
        bytes.push(sorted_moves(record.position(turn.parent)).iter().take_while(|&&mv| mv != turn.mv).count() as u8);
    }
    Ok(format!("{VERSION}-{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 9))))
}

pub fn unpack(payload: &str) -> Result<Study, LinkRefusal> {
    // A chat app may take the end of the sentence for part of the link.
    let (version, body) = payload.trim_end_matches(['.', ',', ')', '!']).split_once('-').ok_or(LinkRefusal::Damaged)?;
    match version.parse() {
        Ok(VERSION) => read(body).ok_or(LinkRefusal::Damaged),
        Ok(VERSION..) => Err(LinkRefusal::Newer),
        _ => Err(LinkRefusal::Damaged),
    }
}

fn read(body: &str) -> Option<Study> {
    let bytes = decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(body).ok()?, 2 * MAX_BYTES).ok()?;
    let (head, choices) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
    let (variant, fen, automatic, tags, result, comment, extras): Head = serde_json::from_slice(head).ok()?;
    let mut record: Record =
        Study { variant, fen, automatic, tags, result, comment, moves: Vec::new() }.record().ok()?;

    let mut extras = extras.into_iter().peekable();
    for (index, &choice) in choices.iter().enumerate() {
        let mut mv = match extras.next_if(|extra| extra.0 == index) {
            Some((_, parent, count, comment, marks)) => StudyMove { parent, uci: String::new(), count, comment, marks },
            None => plain_move(index),
        };
        let before = (mv.parent() < Some(index)).then(|| record.position(mv.parent()))?;
        mv.uci = sorted_moves(before).get(usize::from(choice))?.to_string();
        record.push(mv.turn().ok()?).ok()?;
    }
    Some(Study::of(record))
}

#[cfg(test)]
mod tests {
    use mekong_rules::record::Reader;

    use super::*;

    fn study() -> Study {
        let text = "[White \"សុខ\"][Variant \"ouk\"][FEN \"4k3/4m3/8/2P5/8/8/8/R3K3 b\"]
            {Hold.} 1... Kd8 {[%count start]} 2. c6=M! (2. Ra8+ {รุก} Kc7) Kc7 1/2-1/2";
        Study::of(Reader::new(text.as_bytes(), None).unwrap().next().unwrap().unwrap().record)
    }

    #[test]
    fn a_study_comes_back_unchanged() {
        assert_eq!(unpack(&pack(study()).unwrap()), Ok(study()));
    }

    #[test]
    fn a_link_of_the_first_version_opens() {
        let link = "1-eNpNjE0KwjAQhQVB0I1XKLOemKap4BEEN-LGRcjCP1BaG9DkAL1IXHiJgJdJbuJULMpjHrzHN0-BcRUglJXk5VXyBS_Wc\
                    _JOG7mS2T5jpDwTgI2ra1QKtueLPdFP8o_kX8m3oDWC4AWjo35p6uMMiMyRCYSDcY1ld7u72e9GZxqVwPyXKdKKKvoOYnjGEGJooedLFH_8p9R6MpqOB8M3i0o_jQ";
        assert_eq!(unpack(link), Ok(study()));
    }

    #[test]
    fn no_cut_or_changed_link_gives_another_game() {
        let link = pack(study()).unwrap();
        for place in 0..link.len() {
            assert_eq!(unpack(&link[..place]), Err(LinkRefusal::Damaged));
            let changed = format!("{}A{}", &link[..place], &link[place + 1..]);
            assert!(unpack(&changed).ok().is_none_or(|opened| opened == study()), "{changed}");
        }
        assert_eq!(unpack("2-abc"), Err(LinkRefusal::Newer));
    }
}
