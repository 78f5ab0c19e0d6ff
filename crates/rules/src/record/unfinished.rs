//! Builds one game's tree of moves from its tokens.

use std::mem;

use super::draft::{Draft, DraftMove, join};
use super::error::excerpt;
use super::token::{Kind, Token};
use super::{Cause, GameResult, MAX_DEPTH, MAX_MOVES, comment};
use crate::notation::Notation;

#[derive(Default)]
pub struct Unfinished {
    pub draft: Draft,
    pub bytes: usize,
    pub open_comment: Option<(usize, String)>,
    /// Text that is harmless between games, but a fault if it turns out to stand in place of moves.
    pub loose_text: Option<(usize, String)>,
    pub next_title: Option<String>,
    /// A blank line has followed the last move.
    pub is_parted: bool,
    /// The move that the next one follows.
    last: Option<usize>,
    /// For each open variation, its line and the move that it is an alternative to.
    variations: Vec<(usize, usize)>,
    number: Option<u32>,
    aside: Aside,
}

/// What stands in brackets before any move. If no move comes, it is about the move before the brackets.
#[derive(Default)]
struct Aside {
    comment: String,
    marks: Vec<u8>,
    result: Option<GameResult>,
}

impl Unfinished {
    pub fn has_moves(&self) -> bool {
        !self.draft.moves.is_empty()
    }

    /// Whether the main line is past the place for White's move 1, and no variation is open.
    pub fn is_under_way(&self) -> bool {
        self.variations.is_empty() && self.last.is_some_and(|last| self.draft.moves[last].parent.is_some())
    }

    pub fn leave_out(&mut self, line: usize, text: &str) {
        self.loose_text.get_or_insert_with(|| (line, excerpt(text)));
    }

    pub fn into_draft(self) -> Draft {
        let mut draft = self.draft;
        if let Some((line, _)) = self.open_comment {
            draft.fail(line, Cause::UnclosedComment);
        } else if let Some(&(line, _)) = self.variations.last() {
            draft.fail(line, Cause::UnclosedVariation);
        }
        match self.loose_text {
            Some((line, text)) if draft.moves.is_empty() => draft.fail(line, Cause::StrayText(text)),
            loose => draft.remark_line = loose.map(|(line, _)| line),
        }
        draft
    }

    /// Fails if the game passes a limit.
    pub fn add(&mut self, line: usize, Token { kind, text }: &Token) -> Result<(), Cause> {
        self.bytes += text.len();
        match *kind {
            Kind::Tag(name, ref value) => {
                self.expect_tag(line);
                self.draft.add_tag(line, name, value.clone());
            }
            Kind::BadTag => {
                self.expect_tag(line);
                self.draft.fail(line, Cause::BadTag(excerpt(text)));
            }
            Kind::Comment(comment) => self.add_comment(line, comment),
            Kind::OpenComment(start) => self.open_comment = Some((line, start.to_owned())),
            Kind::Open if self.variations.len() == MAX_DEPTH => return Err(Cause::TooDeep),
            Kind::Open => match self.last.filter(|_| !self.is_at_start_of_line()) {
                Some(replaced) => {
                    self.variations.push((line, replaced));
                    self.last = self.draft.moves[replaced].parent;
                }
                None => self.draft.fail(line, Cause::NoParent),
            },
            Kind::Close => match self.variations.pop() {
                Some((_, replaced)) => self.close_variation(replaced),
                // Some people number their moves as "1)".
                None if self.number.is_some() => {}
                None => self.draft.fail(line, Cause::UnopenedVariation),
            },
            Kind::Number { number, .. } => self.number = Some(number),
            Kind::Move(ref notation) => self.add_move(line, text, Some(notation.clone()))?,
            Kind::Word => self.add_move(line, text, None)?,
            Kind::Mark(mark) => match self.last_move() {
                Some(last) => last.marks.push(mark),
                None => self.aside.marks.push(mark),
            },
            Kind::Result(_) if self.draft.is_empty() => {}
            Kind::Result(result) if self.variations.is_empty() => self.draft.result = Some(result),
            Kind::Result(result) if self.is_at_start_of_line() => self.aside.result = Some(result),
            Kind::Result(_) => {}
        }
        Ok(())
    }

    pub fn add_comment(&mut self, line: usize, written: &str) {
        let (remark, count) = comment::read(written);
        let is_first = !self.has_moves();
        match self.last_move() {
            Some(last) => {
                join(&mut last.comment, &remark);
                last.count = count.or(last.count);
            }
            None if count.is_some() => self.draft.fail(line, Cause::NoParent),
            None if is_first => join(&mut self.draft.comment, &remark),
            None => join(&mut self.aside.comment, &remark),
        }
    }

    /// What stands above the tags is about the file, and what stands before one on its line is a label.
    fn expect_tag(&mut self, line: usize) {
        self.loose_text.take_if(|(at, _)| *at == line);
        if self.draft.tags.is_empty() {
            (self.draft.line, self.loose_text, self.number) = (line, None, None);
            self.draft.comment.clear();
        }
    }

    fn close_variation(&mut self, replaced: usize) {
        let Aside { comment, marks, result } = mem::take(&mut self.aside);
        self.last = Some(replaced);
        join(&mut self.draft.moves[replaced].comment, &comment);
        self.draft.moves[replaced].marks.extend(marks);
        self.draft.result = result.filter(|_| self.variations.is_empty());
    }

    /// Whether the game, or the innermost variation, has no move yet.
    fn is_at_start_of_line(&self) -> bool {
        self.last == self.variations.last().and_then(|&(_, replaced)| self.draft.moves[replaced].parent)
    }

    fn last_move(&mut self) -> Option<&mut DraftMove> {
        self.last.filter(|_| !self.is_at_start_of_line()).map(|last| &mut self.draft.moves[last])
    }

    fn add_move(&mut self, line: usize, text: &str, notation: Option<Notation>) -> Result<(), Cause> {
        let draft = &mut self.draft;
        match self.loose_text.take() {
            _ if draft.moves.len() == MAX_MOVES => return Err(Cause::TooManyMoves),
            Some((line, text)) if !draft.moves.is_empty() || self.number.is_none() => {
                draft.fail(line, Cause::StrayText(text))
            }
            _ if draft.is_empty() => draft.line = line,
            _ => {}
        }
        let (number, comment) = (self.number.take(), mem::take(&mut self.aside).comment);
        // A later move number shows that the moves on both sides of a blank line are one game.
        draft.joined_line = draft.joined_line.or(self.is_parted.then_some(line)).filter(|_| number.is_none());
        draft.moves.push(DraftMove { number, comment, ..DraftMove::new(self.last, line, text, notation) });
        (self.last, self.is_parted, self.next_title) = (Some(draft.moves.len() - 1), false, None);
        Ok(())
    }
}
