//! Finds the games in lines of PGN or Thai notation, and the tree of moves in each.

use std::collections::VecDeque;
use std::mem;

use super::cursor::Cursor;
use super::draft::{Draft, DraftMove};
use super::error::excerpt;
use super::lines::Line;
use super::notation::Notation;
use super::token::{Kind, Token, tokens};
use super::{Cause, MAX_BYTES, MAX_DEPTH, MAX_MOVES, comment, prose, tags};

#[derive(Default)]
pub struct TextGames {
    pub done: VecDeque<Draft>,
    game: Unfinished,
    line: usize,
    is_after_blank: bool,
    is_after_tag: bool,
    /// A game has passed a limit, and the rest of it is not looked at.
    is_skipping: bool,
}

#[derive(Default)]
struct Unfinished {
    draft: Draft,
    bytes: usize,
    /// The move that the next one follows.
    last: Option<usize>,
    /// For each open variation, its line and the move that it is an alternative to.
    variations: Vec<(usize, usize)>,
    /// The number and the comment that wait for the next move.
    number: Option<u32>,
    introduction: String,
    open_comment: Option<(usize, String)>,
    /// Text that is harmless between games, but a fault if it turns out to stand in place of moves.
    loose_text: Option<(usize, String)>,
}

impl TextGames {
    pub fn add(&mut self, line: &Line) {
        self.line = line.number;
        let mut cursor = Cursor::new(&line.text);
        cursor.skip_spaces();
        let text = cursor.rest();
        let is_tag = matches!(tags::take(&mut cursor), Some(Kind::Tag(..)));

        if self.is_skipping && !self.is_after_tag {
            self.is_skipping = !(is_tag || self.is_after_blank && text.starts_with("1."));
        }
        if !self.is_skipping {
            self.read_line(line, text);
        }
        self.is_after_blank = text.is_empty();
        self.is_after_tag = is_tag || self.is_after_tag && text.is_empty();
    }

    /// Gives up on the game, without waiting for its end.
    pub fn refuse(&mut self, line: usize, cause: Cause) {
        if !mem::replace(&mut self.is_skipping, true) {
            self.game = Unfinished::default();
            self.done.push_back(Draft::failed(line, cause));
        }
        self.is_after_tag = false;
    }

    pub fn finish(&mut self) {
        let Unfinished { mut draft, variations, open_comment, loose_text, .. } = mem::take(&mut self.game);
        if let Some((line, _)) = open_comment {
            draft.fail(line, Cause::UnclosedComment);
        } else if let Some(&(line, _)) = variations.last() {
            draft.fail(line, Cause::UnclosedVariation);
        }
        match loose_text {
            Some((line, text)) if draft.moves.is_empty() => draft.fail(line, Cause::StrayText(text)),
            Some((line, text)) => (draft.remark_line, self.game.draft.title) = (Some(line), Some(text)),
            None => {}
        }
        self.done.extend((!draft.is_empty()).then_some(draft));
    }

    fn read_line(&mut self, line: &Line, text: &str) {
        let is_next_game = matches!(tags::take(&mut Cursor::new(&line.text)), Some(Kind::Tag(name, _))
            if self.is_after_blank || name == "Event");
        if is_next_game && self.game.open_comment.is_some() {
            self.finish();
        }
        self.game.draft.legacy = self.game.draft.legacy.or(line.legacy.filter(|_| self.game.open_comment.is_some()));
        match self.game.open_comment.take() {
            Some((opened, mut comment)) => {
                let (inside, after) = line.text.split_once('}').map_or((&*line.text, None), |(a, b)| (a, Some(b)));
                self.game.bytes += inside.len() + 1;
                comment.extend(["\n", inside]);
                match after {
                    Some(after) => {
                        self.add_comment(&comment);
                        self.add_tokens(tokens(after), line);
                    }
                    None => self.game.open_comment = Some((opened, comment)),
                }
            }
            None if text.starts_with('%') => {}
            None => {
                let mut tokens = tokens(text);
                let prose = self.take_prose(&tokens, text);
                tokens.drain(..prose);
                self.add_tokens(tokens, line);
            }
        }
        if self.game.bytes > MAX_BYTES {
            self.refuse(self.line, Cause::TooLarge);
        } else if self.game.draft.result.is_some() && self.game.open_comment.is_none() {
            self.finish();
        }
    }

    /// Deals with a title or a remark at the start of a line, and returns how many tokens that is.
    fn take_prose(&mut self, tokens: &[Token], text: &str) -> usize {
        let game = &self.game;
        let is_after_moves = !game.draft.moves.is_empty();
        let may_have_ended = self.is_after_blank || game.variations.is_empty() && game.draft.moves.len() > 1;
        let title = prose::title_length(tokens);
        let numbered_from = if title < tokens.len() { title } else { 0 };
        if is_after_moves && may_have_ended && prose::is_first_move(&tokens[numbered_from..]) {
            self.finish();
        } else if is_after_moves {
            if let [Token { kind: Kind::Word, .. }, Token { kind: Kind::Result(_), .. }] = tokens
                && prose::is_remark(tokens)
            {
                // A label, as in "Result: 1-0".
                return 1;
            }
            let is_remark = prose::is_remark(tokens);
            if is_remark {
                self.game.loose_text.get_or_insert_with(|| (self.line, excerpt(text)));
            }
            return if is_remark { tokens.len() } else { 0 };
        }

        let game = &mut self.game;
        if title > 0 {
            let end = tokens.get(title).map_or(text.len(), |next| next.text.as_ptr().addr() - text.as_ptr().addr());
            game.bytes += end;
            if text[..end].contains(char::is_alphabetic) {
                game.draft.title.get_or_insert_with(|| text[..end].trim().to_owned());
            }
            if prose::is_doubtful(tokens) || !game.draft.tags.is_empty() {
                game.loose_text.get_or_insert_with(|| (self.line, excerpt(text)));
            }
        }
        title
    }

    fn add_tokens(&mut self, tokens: Vec<Token>, line: &Line) {
        for Token { kind, text } in tokens {
            if self.game.draft.result.is_some() {
                match kind {
                    // Words after the result, such as "White resigns", say nothing more about the moves.
                    Kind::Word | Kind::Open | Kind::Close => continue,
                    Kind::Comment(_) | Kind::OpenComment(_) => {}
                    _ => self.finish(),
                }
            }
            if let Err(limit) = self.add_token(kind, text) {
                return self.refuse(self.line, limit);
            }
            self.game.bytes += text.len();
            self.game.draft.legacy = self.game.draft.legacy.or(line.legacy.filter(|_| !text.is_ascii()));
        }
    }

    /// Fails if the game passes a limit.
    fn add_token(&mut self, kind: Kind, text: &str) -> Result<(), Cause> {
        let (line, game) = (self.line, &mut self.game);
        match kind {
            Kind::Tag(name, value) => {
                self.expect_tag(name);
                self.game.draft.add_tag(line, name, value);
            }
            Kind::BadTag => {
                self.expect_tag("");
                self.game.draft.fail(line, Cause::BadTag(excerpt(text)));
            }
            Kind::Comment(comment) => self.add_comment(comment),
            Kind::OpenComment(start) => game.open_comment = Some((line, start.to_owned())),
            Kind::Open if game.variations.len() == MAX_DEPTH => return Err(Cause::TooDeep),
            Kind::Open => match game.last.filter(|_| !game.is_at_start_of_line()) {
                Some(replaced) => {
                    game.variations.push((line, replaced));
                    game.last = game.draft.moves[replaced].parent;
                }
                None => game.draft.fail(line, Cause::NoParent),
            },
            Kind::Close => match game.variations.pop() {
                Some((_, replaced)) => game.last = Some(replaced),
                // Some people number their moves as "1)".
                None if game.number.is_some() => {}
                None => game.draft.fail(line, Cause::UnopenedVariation),
            },
            Kind::Number { number, .. } => game.number = Some(number),
            Kind::Move(notation) => game.add_move(line, text, Some(notation))?,
            Kind::Word => game.add_move(line, text, None)?,
            Kind::Mark(mark) => game.last_move().into_iter().for_each(|last| last.marks.push(mark)),
            Kind::Result(result) if game.variations.is_empty() && !game.draft.is_empty() => {
                game.draft.result = Some(result);
            }
            Kind::Result(_) => {}
        }
        Ok(())
    }

    /// A tag after moves begins the next game, and so does a second set of tags.
    fn expect_tag(&mut self, name: &str) {
        let draft = &self.game.draft;
        if !draft.moves.is_empty() || self.is_after_blank && draft.written_tag(name).is_some() {
            self.finish();
        }
        let game = &mut self.game;
        if game.draft.tags.is_empty() {
            // What stands above the tags is about the file.
            (game.draft.line, game.loose_text, game.number) = (self.line, None, None);
            game.draft.comment.clear();
        }
    }

    fn add_comment(&mut self, written: &str) {
        let (remark, count) = comment::read(written);
        let game = &mut self.game;
        let is_first = game.draft.moves.is_empty();
        match game.last_move() {
            Some(last) => {
                join(&mut last.comment, &remark);
                last.count = count.or(last.count);
            }
            None if count.is_some() => game.draft.fail(self.line, Cause::NoParent),
            None if is_first => join(&mut game.draft.comment, &remark),
            None => join(&mut game.introduction, &remark),
        }
    }
}

impl Unfinished {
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
        let (number, comment) = (self.number.take(), mem::take(&mut self.introduction));
        draft.moves.push(DraftMove { number, comment, ..DraftMove::new(self.last, line, text, notation) });
        self.last = Some(draft.moves.len() - 1);
        Ok(())
    }
}

fn join(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
