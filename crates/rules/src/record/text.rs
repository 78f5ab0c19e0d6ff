//! Finds where games begin and end in lines of PGN or Thai notation.

use std::collections::VecDeque;
use std::mem;

use super::draft::Draft;
use super::lines::Line;
use super::token::{Kind, Token, mark_null_moves, tokens, without_bullet};
use super::unfinished::Unfinished;
use super::{Cause, MAX_BYTES, ending, positions, prose, tags};
use crate::cursor::Cursor;

#[derive(Default)]
pub struct TextGames {
    /// The last of these may yet gain a comment, for as long as no other game has begun.
    pub done: VecDeque<Draft>,
    game: Unfinished,
    line: usize,
    is_after_blank: bool,
    is_after_tag: bool,
    /// Nothing but comments has followed the last game's result.
    is_under_result: bool,
    /// The last line was a bare FEN straight under a game, so it may be that game's last position.
    is_after_loose_fen: bool,
    /// The line begins with `>`, as in a reply to a mail. Inside a comment, the line that opened it did.
    is_quoted: bool,
    /// A game has passed a limit, and the rest of it is not looked at.
    is_skipping: bool,
}

impl TextGames {
    pub fn add(&mut self, line: &Line) {
        self.line = line.number;
        let mut cursor = Cursor::new(&line.text);
        cursor.skip_spaces();
        if self.game.open_comment.is_none() {
            self.is_quoted = cursor.peek() == Some('>');
        }
        cursor.take_while(|letter| self.is_quoted && matches!(letter, '>' | ' '));
        let text = without_bullet(cursor.rest());
        let is_tag = matches!(tags::take(&mut Cursor::new(text)), Some(Kind::Tag(..)));

        if mem::take(&mut self.is_after_loose_fen) && text.is_empty() {
            self.finish();
        }
        if self.is_skipping && !self.is_after_tag {
            self.is_skipping = !prose::begins_game(text);
        }
        if !self.is_skipping {
            self.read_line(line, if self.is_quoted { cursor.rest() } else { &line.text }, text);
        }
        self.is_skipping = self.is_skipping && !ending::is_last_line(text);
        self.game.is_parted |= text.is_empty() && self.game.has_moves() && self.game.open_comment.is_none();
        self.is_after_blank = text.is_empty();
        self.is_after_tag = is_tag || self.is_after_tag && text.is_empty();
    }

    pub fn has_begun(&self) -> bool {
        !self.game.draft.is_empty()
    }

    pub fn is_between_games(&self) -> bool {
        !self.has_begun() && self.game.open_comment.is_none()
    }

    /// Gives up on the game, without waiting for its end.
    pub fn refuse(&mut self, line: usize, cause: Cause) {
        if !mem::replace(&mut self.is_skipping, true) {
            self.game = Unfinished::default();
            self.done.push_back(Draft::failed(line, cause));
        }
        self.is_after_tag = false;
    }

    /// Ends the text, and returns the title that no game has followed.
    pub fn end(&mut self) -> Option<String> {
        let title = self.game.draft.title.clone().filter(|_| self.is_between_games());
        self.finish();
        (self.is_skipping, self.is_under_result) = (false, false);
        self.game.draft.title.take().or(title)
    }

    fn finish(&mut self) {
        self.hand_back_comment();
        let mut game = mem::take(&mut self.game);
        self.game.draft.title = game.next_title.take();
        self.done.extend(Some(game.into_draft()).filter(|draft| !draft.is_empty()));
    }

    /// Gives a comment that introduces no game to the game above it.
    fn hand_back_comment(&mut self) {
        let draft = &mut self.game.draft;
        if let Some(above) = self.done.back_mut().filter(|_| draft.is_empty()) {
            above.add_last_comment(&mem::take(&mut draft.comment));
            above.legacy = above.legacy.or(draft.legacy.take());
        }
    }

    /// `written` is the line as a comment keeps it, and `text` is without its indent and its bullet.
    fn read_line(&mut self, line: &Line, written: &str, text: &str) {
        if self.is_past_unclosed_comment(written) {
            self.finish();
        }
        match self.game.open_comment.take() {
            Some((opened, mut comment)) => {
                let (inside, after) = written.split_once('}').map_or((written, None), |(a, b)| (a, Some(b)));
                self.game.draft.legacy = self.game.draft.legacy.or(line.legacy);
                self.game.bytes += inside.len() + 1;
                comment.extend(["\n", inside]);
                match after {
                    Some(after) => {
                        self.game.add_comment(self.line, &comment);
                        self.read_words(after, line);
                    }
                    None => self.game.open_comment = Some((opened, comment)),
                }
            }
            None if text.starts_with('%') => {}
            None => self.read_words(text, line),
        }
        if self.game.bytes > MAX_BYTES {
            self.refuse(self.line, Cause::TooLarge);
        } else if self.game.open_comment.is_none() {
            self.is_under_result &= !text.is_empty() && self.is_between_games() && self.game.draft.title.is_none();
            if self.game.draft.result.is_some() {
                self.finish();
                self.is_under_result = true;
            } else if self.is_under_result {
                self.hand_back_comment();
            }
        }
    }

    /// Whether a comment is open, and this line plainly begins another game.
    fn is_past_unclosed_comment(&self, text: &str) -> bool {
        let Some((opened, comment)) = &self.game.open_comment else { return false };
        if let Some(Kind::Tag(name, _)) = tags::take(&mut Cursor::new(text)) {
            return self.is_after_blank || name == "Event";
        }
        let closes = text.split('{').next().is_some_and(|start| start.contains('}'));
        // A title may stand between the blank line and the moves.
        let mut above = comment.rsplit('\n').take((self.line - opened - 1).min(2));
        !closes
            && prose::is_first_move(&tokens(text))
            && (above.any(|line| line.trim().is_empty()) || comment.rsplit('\n').take(1).any(ending::is_last_line))
    }

    fn read_words(&mut self, text: &str, line: &Line) {
        let mut tokens = tokens(text);
        mark_null_moves(&mut tokens, self.game.depth());
        let from_tag = tokens.split_off(tokens.iter().position(prose::is_tag).unwrap_or(tokens.len()));
        if self.game.draft.is_bare_position()
            && from_tag.first().is_some_and(is_fen)
            && !tokens.iter().any(prose::is_move)
        {
            // The words since the last position were this one's title.
            let title = self.game.next_title.take();
            (self.game.loose_text, self.game.has_doubtful_text) = (None, false);
            self.finish();
            self.game.draft.title = title;
        }
        if self.game.draft.result.is_none() {
            self.take_prose(&mut tokens, text);
        }
        if let [fen, Token { kind: Kind::Comment(remark), .. }] = &from_tag[..]
            && is_fen(fen)
            && self.is_between_games()
        {
            self.game.draft.title = self.game.draft.title.take().or(positions::name(remark).map(str::to_owned));
        }
        let is_under_game = self.is_under_result || self.game.has_moves() && !self.game.is_parted;
        self.is_after_loose_fen = is_under_game && matches!(&from_tag[..], [fen] if !fen.text.ends_with(']'));
        tokens.extend(from_tag);
        self.add_tokens(&tokens, line);
    }

    /// Takes a title, a remark or the words of an ending out of a line's tokens.
    fn take_prose(&mut self, tokens: &mut Vec<Token>, text: &str) {
        let title = prose::title_length(tokens);
        let game = &self.game;
        let moves = &tokens[if title < tokens.len() { title } else { 0 }..];
        let is_titled = game.is_parted && game.next_title.is_some();
        let is_next = (game.is_parted || game.is_under_way()) && prose::is_first_move(moves)
            || is_titled && prose::begins_with_two_moves(moves);
        if game.has_moves() && is_next {
            self.finish();
        }

        let game = &mut self.game;
        if !game.has_moves() && title > 0 && !ending::is_after_move(tokens) {
            let written = prose::written(&tokens[..title], text);
            game.bytes += written.len();
            if written.contains(char::is_alphabetic) {
                let is_next = game.draft.is_bare_position() && (self.is_after_blank || game.draft.title.is_some());
                if is_next { &mut game.next_title } else { &mut game.draft.title }
                    .get_or_insert_with(|| written.to_owned());
            }
            game.has_doubtful_text |= !game.draft.tags.is_empty() && prose::is_doubtful(tokens);
            if prose::is_doubtful(tokens) || !game.draft.tags.is_empty() {
                game.leave_out(self.line, text);
            }
            tokens.drain(..title);
        } else if game.has_moves() && !ending::is_after_move(tokens) {
            if ending::states_result(tokens, game.is_parted) {
                tokens.retain(|token| token.is_result() || token.is_comment());
            } else if prose::is_remark(tokens, game.is_parted)
                || is_titled && !self.is_after_blank && matches!(&tokens[..], [only] if only.is_result())
            {
                if self.is_after_blank || game.next_title.is_none() && !ending::is_told(tokens) {
                    game.next_title = Some(prose::written(tokens, text).to_owned());
                }
                game.leave_out(self.line, text);
                tokens.clear();
            }
        }
    }

    fn add_tokens(&mut self, tokens: &[Token], line: &Line) {
        let mut rest = tokens;
        while let [token, after @ ..] = rest {
            if self.game.draft.result.is_none() && self.begins_next_game(rest) {
                self.finish();
            }
            // Words about the ending say nothing more about the moves.
            let has_result = self.game.draft.result.is_some();
            let words = match has_result {
                true => ending::length_after_result(rest),
                false if self.game.has_moves() => ending::length_before_result(rest),
                false => 0,
            };
            if words > 0 {
                for comment in rest[..words].iter().filter(|token| token.is_comment()) {
                    self.add_token(comment, line);
                }
                rest = &rest[words..];
                if !has_result && rest.is_empty() {
                    self.game.leave_out(self.line, token.text);
                }
            } else if has_result {
                self.finish();
            } else {
                self.add_token(token, line);
                rest = after;
            }
            if self.is_skipping {
                return;
            }
        }
    }

    fn add_token(&mut self, token: &Token, line: &Line) {
        self.game.draft.legacy = self.game.draft.legacy.or(line.legacy.filter(|_| !token.text.is_ascii()));
        if let Err(limit) = self.game.add(self.line, token) {
            self.refuse(self.line, limit);
        }
    }

    /// A tag after moves does, and so do a second set of tags, a second position and a second move 1.
    fn begins_next_game(&self, tokens: &[Token]) -> bool {
        let game = &self.game;
        match tokens[0].kind {
            Kind::Tag(..) if is_fen(&tokens[0]) && game.draft.is_bare_position() => true,
            Kind::Tag(name, _) => game.has_moves() || self.is_after_blank && game.draft.written_tag(name).is_some(),
            Kind::BadTag => game.has_moves(),
            _ => game.is_under_way() && prose::is_first_move(tokens),
        }
    }
}

fn is_fen(token: &Token) -> bool {
    matches!(token.kind, Kind::Tag(name, _) if name.eq_ignore_ascii_case("FEN"))
}
