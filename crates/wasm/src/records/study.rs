//! A record as the app keeps it.

use std::error::Error;

use mekong_rules::Counting;
use mekong_rules::record::{CountChange, GameResult, Record, Turn};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::start::start;

#[derive(Tsify, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct StudyMove {
    /// The index of the move before it, which is always lower than its own, or -1 at the start.
    pub parent: i32,
    pub uci: String,
    /// The count start or stop that came before the move.
    #[tsify(type = "'count-start' | 'count-stop'")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The comment that leads up to the move, as at the start of a variation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<String>,
    /// PGN's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marks: Option<Vec<u8>>,
}

/// A game or a position with its variations and comments.
#[derive(Tsify, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Study {
    #[tsify(type = "Variant")]
    pub variant: String,
    /// The start, if it is not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    /// Whether it is counted as between engines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub automatic: Option<bool>,
    #[tsify(type = "[name: string, value: string][]")]
    pub tags: Vec<(String, String)>,
    #[tsify(type = "'1-0' | '0-1' | '1/2-1/2' | '*'")]
    pub result: String,
    /// The comment before the first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Of the moves with one parent, the first is the main line.
    pub moves: Vec<StudyMove>,
}

impl StudyMove {
    pub fn parent(&self) -> Option<usize> {
        self.parent.try_into().ok()
    }

    pub fn turn(&self) -> Result<Turn, Box<dyn Error>> {
        let mut turn = Turn::new(self.parent(), self.uci.parse()?);
        turn.count = self.count.as_deref().map(|id| CountChange::from_id(id).ok_or("unknown count")).transpose()?;
        turn.comment = self.comment.clone().unwrap_or_default();
        turn.comment_before = self.before.clone().unwrap_or_default();
        turn.marks = self.marks.clone().unwrap_or_default();
        Ok(turn)
    }
}

impl Study {
    pub fn of(record: Record) -> Study {
        let said = |comment: &String| (!comment.is_empty()).then(|| comment.clone());
        let moves = record.turns().iter().map(|turn| StudyMove {
            parent: turn.parent.map_or(-1, |parent| parent as i32),
            uci: turn.mv.to_string(),
            count: turn.count.map(|change| change.id().to_owned()),
            comment: said(&turn.comment),
            before: said(&turn.comment_before),
            marks: (!turn.marks.is_empty()).then(|| turn.marks.clone()),
        });
        Study {
            variant: record.start().rules().to_string(),
            fen: record.is_set_up().then(|| record.start().to_string()),
            automatic: (record.start().counting() == Counting::Automatic).then_some(true),
            result: record.result.to_string(),
            comment: said(&record.comment),
            moves: moves.collect(),
            tags: record.tags,
        }
    }

    pub fn record(&self) -> Result<Record, Box<dyn Error>> {
        let mut record = Record::new(start(self.variant.parse()?, self.fen.as_deref(), self.automatic)?);
        record.tags.clone_from(&self.tags);
        record.result = GameResult::from_text(&self.result).ok_or("unknown result")?;
        record.comment = self.comment.clone().unwrap_or_default();
        for mv in &self.moves {
            record.push(mv.turn()?)?;
        }
        Ok(record)
    }
}
