//! A study as text that fits in an address: a version, a dash, and a zlib stream in base64url.
//!
//! The stream holds a line of JSON, then a byte for each move: its place among the legal moves, sorted by their
//! squares. zlib's checksum shows up a link that was cut short or mistyped. Links that were sent long ago must still
//! open, so a change here needs a new version unless both old and new readers can take it.

use std::error::Error;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mekong_rules::record::{Cause, MAX_BYTES, MAX_MOVES, Record};
use mekong_rules::{MoveList, Position};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use tsify::Tsify;

use self::LinkRefusal::{Damaged, TooLarge};
use super::study::{Study, StudyMove};

const VERSION: u32 = 1;
/// JSON takes more room than the text that the limit on a record counts.
const MOST_INFLATED: usize = 2 * MAX_BYTES;

/// For a move that is more than the next of its line: its index, parent, count change, comment and marks.
/// After those come the comments before moves, each under its move's index plus the number of moves. Release 0.1 passes
/// over them.
type Extra = (usize, i32, Option<String>, Option<String>, Option<Vec<u8>>);
/// The rule set, FEN, automatic counting, tags, result, comment and extras.
type Head = (String, Option<String>, Option<bool>, Vec<(String, String)>, String, Option<String>, Vec<Extra>);

#[derive(Tsify, Serialize, Debug, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum LinkRefusal {
    Damaged,
    Newer,
    /// It passes one of the limits on a record.
    TooLarge,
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
    record.check_limits()?;
    let Study { variant, fen, automatic, tags, result, comment, moves } = study;
    let comments_before: Vec<Extra> = (moves.iter().zip(moves.len()..))
        .filter_map(|(mv, index)| Some((index, mv.parent, None, Some(mv.before.clone()?), None)))
        .collect();
    let extras = (moves.into_iter().map(|mv| StudyMove { uci: String::new(), before: None, ..mv }).enumerate())
        .filter(|(index, mv)| *mv != plain_move(*index))
        .map(|(index, mv)| (index, mv.parent, mv.count, mv.comment, mv.marks));
    let head: Head = (variant, fen, automatic, tags, result, comment, extras.chain(comments_before).collect());

    let mut bytes = serde_json::to_vec(&head)?;
    bytes.push(b'\n');
    for turn in record.turns() {
        bytes.push(sorted_moves(record.position(turn.parent)).iter().take_while(|&&mv| mv != turn.mv).count() as u8);
    }
    if bytes.len() > MOST_INFLATED {
        return Err(Cause::TooLarge.into());
    }
    Ok(format!("{VERSION}-{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 9))))
}

pub fn unpack(payload: &str) -> Result<Study, LinkRefusal> {
    // A chat app may take the end of the sentence for part of the link.
    let (version, body) = payload.trim_end_matches(['.', ',', ')', '!']).split_once('-').ok_or(Damaged)?;
    match version.parse() {
        Ok(VERSION) => read(&inflate(body)?),
        Ok(VERSION..) => Err(LinkRefusal::Newer),
        _ => Err(Damaged),
    }
}

fn inflate(body: &str) -> Result<Vec<u8>, LinkRefusal> {
    if body.len() > MOST_INFLATED {
        return Err(TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.decode(body).or(Err(Damaged))?;
    decompress_to_vec_zlib_with_limit(&packed, MOST_INFLATED)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged })
}

fn read(bytes: &[u8]) -> Result<Study, LinkRefusal> {
    let (head, choices) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').ok_or(Damaged)? + 1);
    if choices.len() > MAX_MOVES {
        return Err(TooLarge);
    }
    let (variant, fen, automatic, tags, result, comment, extras): Head =
        serde_json::from_slice(head).or(Err(Damaged))?;
    let mut record: Record =
        Study { variant, fen, automatic, tags, result, comment, moves: Vec::new() }.record().or(Err(Damaged))?;

    let mut moves: Vec<StudyMove> = (0..choices.len()).map(plain_move).collect();
    for (index, parent, count, comment, marks) in extras {
        match index.checked_sub(choices.len()) {
            Some(index) => moves.get_mut(index).ok_or(Damaged)?.before = comment,
            None => moves[index] = StudyMove { parent, count, comment, marks, ..StudyMove::default() },
        }
    }
    for (index, (mut mv, &choice)) in moves.into_iter().zip(choices).enumerate() {
        let before = (mv.parent() < Some(index)).then(|| record.position(mv.parent())).ok_or(Damaged)?;
        mv.uci = sorted_moves(before).get(usize::from(choice)).ok_or(Damaged)?.to_string();
        let pushed = record.push(mv.turn().or(Err(Damaged))?);
        pushed.map_err(|cause| if cause == Cause::TooDeep { TooLarge } else { Damaged })?;
    }
    record.check_limits().or(Err(TooLarge))?;
    Ok(Study::of(record))
}

#[cfg(test)]
mod tests {
    use mekong_rules::record::{MAX_DEPTH, MAX_TAGS, Reader};
    use serde_json::{Value, json};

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
    fn a_comment_before_a_move_comes_back() {
        let mut study = study();
        (study.moves[2].before, study.moves[3].before) = (Some("Or".into()), Some("Then".into()));
        assert_eq!(unpack(&pack(study.clone()).unwrap()), Ok(study));
    }

    /// A link that `pack` would refuse to make.
    fn made_up(tags: Value, comment: String, extras: Value, moves: usize) -> Result<Study, LinkRefusal> {
        let mut bytes = format!("{}\n", json!(["makruk", null, null, tags, "*", comment, extras])).into_bytes();
        bytes.resize(bytes.len() + moves, 0);
        unpack(&format!("1-{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 1))))
    }

    #[test]
    fn a_link_has_the_limits_of_a_record() {
        let tags =
            |count| made_up((0..count).map(|at| json!([format!("T{at}"), ""])).collect(), "".into(), json!([]), 0);
        let comment = |bytes| made_up(json!([]), "x".repeat(bytes), json!([]), 0);
        // Each pair of moves is played from one place, and the next pair follows the second of them.
        let nested = |depth: usize| {
            let extras = (0..2 * depth).map(|at| json!([at, (at / 2 * 2) as i32 - 1, null, null, null]));
            made_up(json!([]), "".into(), extras.collect(), 2 * depth)
        };
        let moves = |count| {
            made_up(json!([]), "".into(), (0..count).map(|at| json!([at, -1, null, null, null])).collect(), count)
        };
        let limited: [(&dyn Fn(usize) -> _, _); 4] =
            [(&tags, MAX_TAGS), (&comment, MAX_BYTES), (&nested, MAX_DEPTH), (&moves, MAX_MOVES)];
        for (link, limit) in limited {
            assert_eq!((link(limit).err(), link(limit + 1).err()), (None, Some(TooLarge)), "{limit}");
        }
        assert_eq!(comment(3 * MAX_BYTES), Err(TooLarge));
        assert_eq!(made_up(json!([]), "".into(), json!([[0, -1, null, null, vec![1; 600_000]]]), 1), Err(TooLarge));
        assert_eq!(unpack(&format!("1-{}", "A".repeat(3 * MAX_BYTES))), Err(TooLarge));
        assert!(pack(Study { comment: Some("x".repeat(MAX_BYTES + 1)), ..study() }).is_err());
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
