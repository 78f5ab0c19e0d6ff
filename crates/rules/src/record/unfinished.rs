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
    /// Some of that text could be moves, garbled.
    pub has_doubtful_text: bool,
    pub next_title: Option<String>,
    /// A blank line has followed the last move.
    pub is_parted: bool,
    /// The move that the next one follows.
    last: Option<usize>,
    /// For each open variation, its line and the move that it is an alternative to.
    variations: Vec<(usize, usize)>,
    number: Option<u32>,
    aside: Aside,
    /// A comment after a move number. If no move comes, it is about the move before.
    after_number: String,
    /// How many brackets are open in what follows a null move, which is left out up to the end of its variation.
    left_out_depth: usize,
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

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.variations.len() + self.left_out_depth.saturating_sub(1)
    }

    pub fn leave_out(&mut self, line: usize, text: &str) {
        self.loose_text.get_or_insert_with(|| (line, excerpt(text)));
    }

    pub fn into_draft(mut self) -> Draft {
        self.give_back_comment();
        let mut draft = self.draft;
        if let Some((line, _)) = self.open_comment {
            draft.fail(line, Cause::UnclosedComment);
        } else if let Some(&(line, _)) = self.variations.last() {
            draft.fail(line, Cause::UnclosedVariation);
        }
        match self.loose_text {
            // Words under a position are its caption, or the next one's title.
            Some((line, _)) if draft.is_bare_position() && !self.has_doubtful_text => {
                draft.remark_line = self.next_title.is_some().then_some(line)
            }
            Some((line, text)) if draft.moves.is_empty() => draft.fail(line, Cause::StrayText(text)),
            loose => draft.remark_line = loose.map(|(line, _)| line),
        }
        draft
    }

    /// Fails if the game passes a limit.
    pub fn add(&mut self, line: usize, Token { kind, text }: &Token) -> Result<(), Cause> {
        self.bytes += text.len();
        if matches!(kind, Kind::Open | Kind::Close) {
            self.give_back_comment();
        }
        match *kind {
            Kind::OpenComment(start) => self.open_comment = Some((line, start.to_owned())),
            Kind::Open if self.depth() == MAX_DEPTH => return Err(Cause::TooDeep),
            _ if self.left_out_depth > 0 => self.pass_over(kind),
            Kind::NullMove => {
                self.draft.null_move_line.get_or_insert(line);
                (self.aside, self.after_number, self.number) = Default::default();
                self.left_out_depth = 1;
            }
            Kind::Tag(name, ref value) => {
                self.expect_tag(line);
                self.draft.add_tag(line, name, value.clone());
            }
            Kind::BadTag => {
                self.expect_tag(line);
                self.draft.fail(line, Cause::BadTag(excerpt(text)));
            }
            Kind::Comment(comment) => self.add_comment(line, comment),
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
        if self.left_out_depth > 0 {
            return;
        } else if self.number.is_some() && count.is_none() {
            return join(&mut self.after_number, &remark);
        }
        match (self.last_move(), count) {
            (_, None) => {}
            (Some(last), Some(_)) => last.count = count,
            (None, Some(_)) => self.draft.fail(line, Cause::NoParent),
        }
        self.add_remark(&remark);
    }

    /// No move has followed the number, as in `35. {Resigns} 0-1`.
    fn give_back_comment(&mut self) {
        let comment = mem::take(&mut self.after_number);
        self.add_remark(&comment);
    }

    fn add_remark(&mut self, comment: &str) {
        let is_first = !self.has_moves();
        match self.last_move() {
            Some(last) => join(&mut last.comment, comment),
            None if is_first => join(&mut self.draft.comment, comment),
            None => join(&mut self.aside.comment, comment),
        }
    }

    fn pass_over(&mut self, kind: &Kind) {
        self.is_parted = false;
        match kind {
            Kind::Open => self.left_out_depth += 1,
            Kind::Close => self.left_out_depth -= 1,
            _ => {}
        }
        if let Some((_, replaced)) = self.variations.pop_if(|_| self.left_out_depth == 0) {
            self.close_variation(replaced);
        }
    }

    /// What stands above the tags is about the file, and what stands before one on its line is a label.
    fn expect_tag(&mut self, line: usize) {
        self.loose_text.take_if(|(at, _)| *at == line);
        if self.draft.tags.is_empty() {
            (self.draft.line, self.loose_text, self.number) = (line, None, None);
            self.draft.comment.clear();
            self.after_number.clear();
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
        if draft.moves.is_empty() && draft.title.is_none() {
            draft.title = self.next_title.take();
        }
        let (number, mut comment_before) = (self.number.take(), mem::take(&mut self.aside).comment);
        join(&mut comment_before, &mem::take(&mut self.after_number));
        // A later move number shows that the moves on both sides of a blank line are one game.
        draft.joined_line = draft.joined_line.or(self.is_parted.then_some(line)).filter(|_| number.is_none());
        draft.moves.push(DraftMove { number, comment_before, ..DraftMove::new(self.last, line, text, notation) });
        (self.last, self.is_parted, self.next_title) = (Some(draft.moves.len() - 1), false, None);
        Ok(())
    }
}
