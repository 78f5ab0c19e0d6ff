use std::fmt::Write;

use super::token::MOVE_MARKS;
use super::{GameResult, Record, comment, json, tags};
use crate::Color;
use crate::notation;

/// A way to write a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// PGN with SAN, as pychess and XBoard read it.
    Pgn,
    /// PGN's tags, then long Thai notation with a line for each move number.
    Thai,
    /// One line of JSON.
    Json,
}

/// Where PGN's lines are wrapped. Comments are never wrapped, because their line breaks are part of them.
const WIDTH: usize = 79;

impl Record {
    /// The record as text. Several of one format, put one after another, make a file.
    pub fn write(&self, format: Format) -> String {
        if format == Format::Json {
            return json::write(self);
        }
        let header: String = tags::all(self).iter().map(|(name, value)| tags::write(name, value)).collect();
        let mut writer = Writer { record: self, is_thai: format == Format::Thai, text: header + "\n", column: 0 };
        if let Some(comment) = comment::write(&self.comment, None) {
            writer.word(&comment);
        }
        writer.line(None, false);
        match self.result {
            GameResult::Draw if writer.is_thai => writer.end("0.5-0.5"),
            result => writer.end(result.id()),
        }
    }
}

struct Writer<'a> {
    record: &'a Record,
    is_thai: bool,
    text: String,
    column: usize,
}

impl Writer<'_> {
    /// The line that goes on from a turn. It recurses only into variations, whose depth a record limits.
    fn line(&mut self, mut last: Option<usize>, is_variation: bool) {
        let record = self.record;
        let mut is_interrupted = last.is_none_or(|last| self.is_annotated(last));
        while let Some(main) = record.replies(last).next() {
            if self.is_thai && !is_variation && record.position(last).turn() == Color::White {
                self.break_line();
            }
            self.turn(main, "", is_interrupted);
            is_interrupted = self.is_annotated(main);
            for alternative in record.replies(last).skip(1) {
                self.turn(alternative, "(", true);
                self.line(Some(alternative), true);
                self.text.push(')');
                self.column += 1;
                is_interrupted = true;
            }
            last = Some(main);
        }
    }

    fn is_annotated(&self, index: usize) -> bool {
        let turn = &self.record.turns()[index];
        !turn.comment.is_empty() || turn.count.is_some()
    }

    fn turn(&mut self, index: usize, opening: &str, needs_number: bool) {
        let turn = &self.record.turns()[index];
        let before = self.record.position(turn.parent);
        let mut word = String::with_capacity(32);
        // It follows a bracket or the move's number, and so cannot be taken for a comment on the move before.
        let mut lead = comment::write(&turn.comment_before, None).map(|lead| lead + " ");
        if needs_number || lead.is_some() || before.turn() == Color::White {
            word += opening;
            word.extend(lead.take_if(|_| !opening.is_empty()));
            let _ = write!(word, "{}{} ", before.move_number(), before.turn().pick(".", "..."));
            word.extend(lead);
        }
        word += &if self.is_thai { notation::thai(before, turn.mv) } else { before.san(turn.mv) };
        let suffix = turn.marks.first().and_then(|&first| MOVE_MARKS.get(usize::from(first).checked_sub(1)?));
        word.extend(suffix.copied());
        self.word(&word);
        for mark in &turn.marks[usize::from(suffix.is_some())..] {
            self.word(&format!("${mark}"));
        }
        if let Some(comment) = comment::write(&turn.comment, turn.count) {
            self.word(&comment);
        }
    }

    fn word(&mut self, word: &str) {
        if !self.is_thai && self.column + 1 + word.len() > WIDTH {
            self.break_line();
        }
        self.append(word);
    }

    fn append(&mut self, word: &str) {
        if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    fn break_line(&mut self) {
        if self.column > 0 {
            self.text.push('\n');
            self.column = 0;
        }
    }

    /// In PGN the result stays on the last line: the reader of pychess needs a space after a last glyph.
    fn end(mut self, result: &str) -> String {
        if self.is_thai {
            self.break_line();
        }
        self.append(result);
        self.text + "\n\n"
    }
}
