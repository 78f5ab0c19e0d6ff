//! A game as it is written, before any rule has been applied.

use super::error::excerpt;
use super::{Cause, CountChange, GameResult, MAX_TAGS, ReadError, tags};
use crate::notation::Notation;

#[derive(Default)]
pub struct Draft {
    /// The line of its first tag or move.
    pub line: usize,
    pub title: Option<String>,
    pub legacy: Option<&'static str>,
    pub tags: Vec<(String, String)>,
    pub comment: String,
    pub moves: Vec<DraftMove>,
    /// The result that closes the moves.
    pub result: Option<GameResult>,
    /// The board that the main line is said to end on.
    pub last_board: Option<String>,
    /// The line of some text that follows the moves in place of a result.
    pub remark_line: Option<usize>,
    /// The line on which moves with no number go on after a blank line.
    pub joined_line: Option<usize>,
    /// The line of the first null move, at which a variation was cut.
    pub null_move_line: Option<usize>,
    /// The first thing found wrong with it.
    pub fault: Option<ReadError>,
}

pub struct DraftMove {
    pub parent: Option<usize>,
    pub line: usize,
    pub number: Option<u32>,
    pub text: String,
    /// `None` if the text is no move. That is reported in its turn, when its number and its side are known.
    pub notation: Option<Notation>,
    pub count: Option<CountChange>,
    pub comment: String,
    pub comment_before: String,
    pub marks: Vec<u8>,
}

impl DraftMove {
    pub fn new(parent: Option<usize>, line: usize, text: &str, notation: Option<Notation>) -> DraftMove {
        let (text, comment, comment_before) = (text.to_owned(), String::new(), String::new());
        DraftMove {
            parent,
            line,
            number: None,
            text,
            notation,
            count: None,
            comment,
            comment_before,
            marks: Vec::new(),
        }
    }
}

impl Draft {
    pub fn failed(line: usize, cause: Cause) -> Draft {
        Draft { fault: Some(ReadError::new(line, cause)), ..Draft::default() }
    }

    pub fn fail(&mut self, line: usize, cause: Cause) {
        self.fault.get_or_insert(ReadError::new(line, cause));
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty() && self.fault.is_none()
    }

    /// Whether it is a FEN and no more, as in a list of positions.
    pub fn is_bare_position(&self) -> bool {
        self.moves.is_empty() && matches!(&self.tags[..], [(name, _)] if name.eq_ignore_ascii_case("FEN"))
    }

    /// Adds to the comment at the end of the main line.
    pub fn add_last_comment(&mut self, comment: &str) {
        let go_on = |last, (index, next): (usize, &DraftMove)| if next.parent == last { Some(index) } else { last };
        match self.moves.iter().enumerate().fold(None, go_on) {
            Some(last) => join(&mut self.moves[last].comment, comment),
            None => join(&mut self.comment, comment),
        }
    }

    pub fn written_tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// A tag's value, unless that only says that it is not known.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.written_tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) {
        match self.written_tag(name) {
            Some(known) if known == value => {}
            Some(_) => self.fail(line, Cause::RepeatedTag(excerpt(name))),
            None if self.has_most_tags() && !tags::is_derived(name, &value) => self.fail(line, Cause::TooManyTags),
            None => self.tags.push((name.to_owned(), value)),
        }
    }

    /// The tags that a writer adds are not counted, or a full game could not be read back.
    fn has_most_tags(&self) -> bool {
        self.tags.len() >= MAX_TAGS
            && self.tags.iter().filter(|(name, value)| !tags::is_derived(name, value)).count() == MAX_TAGS
    }
}

pub fn join(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
