//! One game as a JSON object, which is written on one line.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::draft::{Draft, DraftMove};
use super::error::excerpt;
use super::{Cause, CountChange, GameResult, Record, Turn, tags};
use crate::cursor::Cursor;
use crate::notation::Notation;

#[derive(Serialize, Deserialize)]
struct Game {
    variant: Option<String>,
    #[serde(default, serialize_with = "write_tags", deserialize_with = "read_tags")]
    tags: Vec<(String, String)>,
    /// The main line.
    moves: Vec<String>,
    /// The main line's last position.
    fen: Option<String>,
    result: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    /// Every move, if there is more to say than the main line does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tree: Vec<Node>,
}

#[derive(Default, Serialize, Deserialize)]
struct Node {
    parent: Option<usize>,
    uci: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    before: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<u8>,
}

fn write_tags<S: Serializer>(tags: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, value)| (name, value)))
}

/// Keeps the tags in their order, which a map would not.
fn read_tags<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, String)>, D::Error> {
    struct Pairs;
    impl<'de> Visitor<'de> for Pairs {
        type Value = Vec<(String, String)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object of tags")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Pairs)
}

pub fn write(record: &Record) -> String {
    let turns = record.turns();
    let is_plain = turns.iter().enumerate().all(|(index, turn)| *turn == Turn::new(index.checked_sub(1), turn.mv));
    let node = |turn: &Turn| Node {
        parent: turn.parent,
        uci: turn.mv.to_string(),
        count: turn.count.map(|change| change.id().to_owned()),
        comment: turn.comment.clone(),
        before: turn.comment_before.clone(),
        marks: turn.marks.clone(),
    };
    let game = Game {
        variant: Some(record.start().rules().to_string()),
        tags: tags::all(record),
        moves: record.main_line().map(|index| turns[index].mv.to_string()).collect(),
        fen: Some(record.position(record.main_line().last()).to_string()),
        result: Some(record.result.to_string()),
        comment: record.comment.clone(),
        tree: if is_plain { Vec::new() } else { turns.iter().map(node).collect() },
    };
    serde_json::to_string(&game).expect("strings and lists always serialise") + "\n"
}

pub fn read(text: &str, line: usize) -> Result<Draft, Cause> {
    let game: Game = serde_json::from_str(text).map_err(|error| Cause::BadJson(describe(&error)))?;
    let mut draft = Draft { line, comment: game.comment, ..Draft::default() };
    draft.last_board = game.fen.and_then(|fen| fen.split_whitespace().next().map(str::to_owned));
    draft.result = match game.result {
        Some(text) => Some(GameResult::from_text(&text).ok_or_else(|| Cause::BadResult(excerpt(&text)))?),
        None => None,
    };
    let stated = game.variant.map(|variant| ("RuleSet".to_owned(), variant));
    let replaced: &[&str] = if stated.is_some() { &["RuleSet", "Variant"] } else { &[] };
    for (name, value) in game.tags.into_iter().filter(|(name, _)| !replaced.contains(&name.as_str())).chain(stated) {
        draft.add_tag(line, &name, value);
    }

    let mut last = None;
    let main_line = game.tree.iter().enumerate().filter(|(index, node)| {
        let goes_on = node.parent == last;
        last = if goes_on { Some(*index) } else { last };
        goes_on
    });
    let nodes = if game.tree.is_empty() {
        let node = |(index, uci): (usize, String)| Node { parent: index.checked_sub(1), uci, ..Node::default() };
        game.moves.into_iter().enumerate().map(node).collect()
    } else if main_line.map(|(_, node)| &node.uci).eq(&game.moves) {
        game.tree
    } else {
        return Err(Cause::Inconsistent("tree"));
    };
    for (index, Node { parent, uci, count, comment, before, marks }) in nodes.into_iter().enumerate() {
        if parent >= Some(index) {
            return Err(Cause::Inconsistent("tree"));
        }
        let unknown = |id: &str| Cause::BadJson(format!("'{}' is not count-start or count-stop", excerpt(id)));
        let count = count.map(|id| CountChange::from_id(&id).ok_or_else(|| unknown(&id))).transpose()?;
        let mut cursor = Cursor::new(&uci);
        let notation = Notation::take(&mut cursor).filter(|_| matches!(cursor.rest(), "" | "+" | "#"));
        draft.moves.push(DraftMove {
            count,
            comment,
            comment_before: before,
            marks,
            ..DraftMove::new(parent, line, &uci, notation)
        });
    }
    Ok(draft)
}

/// The parser counts lines from the start of the object, and quotes a wrong value however long it is.
fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what).chars().take(120).collect()
}
