//! A line into tokens.

use super::{GameResult, positions, tags};
use crate::cursor::Cursor;
use crate::notation::Notation;

pub enum Kind<'a> {
    Tag(&'a str, String),
    BadTag,
    Comment(&'a str),
    /// The start of a comment that goes on past the end of the line.
    OpenComment(&'a str),
    Open,
    Close,
    Number {
        number: u32,
        is_black: bool,
    },
    Move(Notation),
    /// A pass, in a variation.
    NullMove,
    Mark(u8),
    Result(GameResult),
    Word,
}

pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_result(&self) -> bool {
        matches!(self.kind, Kind::Result(_))
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::Comment(_) | Kind::OpenComment(_))
    }
}

/// The marks for PGN's glyphs 1 to 6, which judge a move.
pub const MOVE_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A word processor turns two hyphens into a dash.
const NULL_MOVES: [&str; 6] = ["--", "–", "—", "Z0", "z0", "@@@@"];

#[rustfmt::skip]
const OTHER_MARKS: [(&str, u8); 19] = [
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("+=", 14), ("+/=", 14), ("⩲", 14),
    ("=+", 15), ("=/+", 15), ("⩱", 15), ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19),
];

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut cursor = Cursor::new(line);
    let mut tokens = Vec::with_capacity(32);
    let may_hold_fen = line.matches('/').count() >= 7;
    while let Some(next) = cursor.peek() {
        let start = cursor;
        let fen = if may_hold_fen { cursor.attempt(positions::take_fen) } else { None };
        let is_fen = fen.is_some();
        if let Some(kind) = fen.or_else(|| take(&mut cursor, next)) {
            tokens.push(Token { kind, text: cursor.since(start) });
        }
        if is_fen && let Some(text) = positions::take_remark(&mut cursor) {
            tokens.push(Token { kind: Kind::Comment(text), text });
        }
    }
    tokens
}

/// Finds the null moves among a line's words. `depth` variations are open at its start. Outside them, `--` is a dash.
pub fn mark_null_moves(tokens: &mut [Token], mut depth: usize) {
    for token in tokens {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Word if depth > 0 && NULL_MOVES.contains(&token.text.trim_end_matches(['!', '?', '+'])) => {
                token.kind = Kind::NullMove
            }
            _ => {}
        }
    }
}

/// A line without the bullet that a list puts before a number or a move.
pub fn without_bullet(line: &str) -> &str {
    let mut cursor = Cursor::new(line);
    let Some(bullet) = cursor.take(Some) else { return line };
    // A phone may ask for a sign to be drawn as an emoji.
    cursor.eat("\u{fe0f}");
    let is_bullet = match bullet {
        '-' | '+' | '*' => true,
        // Word's second level.
        'o' => cursor.peek() == Some(' '),
        _ if bullet.is_ascii() || bullet.is_alphanumeric() => false,
        _ => !matches!(bullet, '♔'..='♟' | '…') && take_mark(&mut Cursor::new(line)).is_none(),
    };
    cursor.skip_spaces();
    let is_item = || match cursor.peek().map(|next| take(&mut { cursor }, next)) {
        Some(Some(Kind::Number { .. } | Kind::Move(_) | Kind::Result(_))) => true,
        Some(Some(Kind::Word) | None) => false,
        // Before anything else, or alone, a star is a result.
        _ => bullet != '*',
    };
    if is_bullet && is_item() && !NULL_MOVES.contains(&line.trim_end()) { cursor.rest() } else { line }
}

/// Passes at least one character. Spaces, check signs and other punctuation give no token.
fn take<'a>(cursor: &mut Cursor<'a>, next: char) -> Option<Kind<'a>> {
    let known = match next {
        '[' => tags::take(cursor),
        '0'..='9' | '½' | '*' => GameResult::take(cursor).map(Kind::Result).or_else(|| cursor.attempt(take_number)),
        '$' => cursor.attempt(take_glyph),
        ' ' | '(' | ')' | '{' | ';' | ',' | '.' | '…' | '|' | '•' => None,
        _ => Notation::take(cursor).map(Kind::Move).or_else(|| take_mark(cursor)),
    };
    if known.is_some() {
        return known;
    }
    cursor.take(Some);
    match next {
        ' ' | ',' | '.' | '…' | '|' | '•' | '+' | '#' => None,
        '(' => Some(Kind::Open),
        ')' => Some(Kind::Close),
        ';' => Some(Kind::Comment(cursor.take_while(|_| true))),
        '{' => {
            let rest = cursor.rest();
            let closed = rest.split_once('}');
            *cursor = Cursor::new(closed.map_or("", |(_, after)| after));
            Some(closed.map_or(Kind::OpenComment(rest), |(comment, _)| Kind::Comment(comment)))
        }
        _ => {
            while !cursor.is_at_gap() && tags::take(&mut { *cursor }).is_none() {
                cursor.take(Some);
            }
            Some(Kind::Word)
        }
    }
}

fn take_number<'a>(cursor: &mut Cursor) -> Option<Kind<'a>> {
    let number = cursor.number()?;
    let has_other_stop = cursor.attempt(|cursor| {
        cursor.skip_spaces();
        (cursor.eat_any(&[":", "-"]) && cursor.peek() == Some(' ')).then_some(())
    });
    (has_other_stop.is_some() || cursor.is_at_gap() || matches!(cursor.peek(), Some('.' | '…'))).then_some(())?;
    let dots = cursor.take_while(|letter| matches!(letter, '.' | '…' | ' '));
    Some(Kind::Number { number, is_black: dots.contains('…') || dots.matches('.').count() > 1 })
}

fn take_glyph<'a>(cursor: &mut Cursor) -> Option<Kind<'a>> {
    cursor.eat("$");
    cursor.number()?.try_into().ok().map(Kind::Mark)
}

fn take_mark<'a>(cursor: &mut Cursor) -> Option<Kind<'a>> {
    let mut marks = MOVE_MARKS.into_iter().zip(1..).chain(OTHER_MARKS);
    marks.find_map(|(mark, glyph)| {
        cursor.attempt(|cursor| {
            // A check sign may follow a move's mark.
            let is_whole = cursor.eat(mark) && (cursor.is_at_gap() || glyph <= 6 && cursor.eat_any(&["+", "#"]));
            is_whole.then_some(Kind::Mark(glyph))
        })
    })
}
