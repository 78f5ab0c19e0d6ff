//! Tells a line of a game from the titles and remarks that people put around it.

use super::tags;
use super::token::{Kind, Token, tokens};

pub fn is_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Move(_))
}

pub fn is_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word)
}

/// A few letters and then a digit: likelier a mistyped move than a word.
pub fn is_like_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Move(_) | Kind::NullMove)
        || is_word(token) && matches!(token.text.chars().position(char::is_numeric), Some(1..=3))
}

/// Whether it is a tag even among words, as the brackets in "Sok [White]" are not.
pub fn is_tag(token: &Token) -> bool {
    match &token.kind {
        Kind::Tag(name, value) => tags::is_derived(name, value) || token.text.contains(['"', '“', '”']),
        kind => matches!(kind, Kind::BadTag),
    }
}

/// The part of `line` that these tokens of it cover.
pub fn written<'a>(tokens: &[Token], line: &'a str) -> &'a str {
    let end = |last: &Token| last.text.as_ptr().addr() + last.text.len() - line.as_ptr().addr();
    line[..tokens.last().map_or(0, end)].trim()
}

/// Whether a line holds a tag or White's move 1, after a title or not.
pub fn begins_game(line: &str) -> bool {
    let mut tokens = tokens(line);
    tokens.retain(|token| !token.is_comment());
    tokens.iter().any(is_tag) || tokens.len() > 1 && is_first_move(&tokens[title_length(&tokens)..])
}

pub fn begins_with_two_moves(tokens: &[Token]) -> bool {
    matches!(tokens, [first, second, ..] if is_move(first) && is_move(second))
}

fn is_mostly_moves(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| is_move(token)).count() >= tokens.iter().filter(|token| is_word(token)).count()
}

fn is_numbered(tokens: &[Token]) -> bool {
    matches!(tokens, [Token { kind: Kind::Number { .. }, text }, next, ..] if text.contains('.') && is_word(next))
}

/// Whether a title could also be the first line of a game, garbled.
pub fn is_doubtful(title: &[Token]) -> bool {
    is_numbered(title) || title.first().is_some_and(is_move)
}

/// Whether these begin with White's move 1, or with its number at the end of a line.
pub fn is_first_move(tokens: &[Token]) -> bool {
    matches!(tokens.first(), Some(Token { kind: Kind::Number { number: 1, is_black: false }, .. }))
        && tokens.get(1).is_none_or(|next| is_like_move(next) || matches!(next.kind, Kind::Close))
}

/// How many tokens are a title, on a line before the game's first move.
pub fn title_length(tokens: &[Token]) -> usize {
    let is_game = match tokens {
        [Token { kind: Kind::Tag(..) | Kind::BadTag, .. }, ..] => true,
        [Token { kind: Kind::Number { .. }, .. }, next, ..] if is_like_move(next) => true,
        _ => begins_with_two_moves(tokens),
    };
    let is_bracketed = matches!(tokens.first(), Some(Token { kind: Kind::Open, .. }));
    if is_game || !is_bracketed && !tokens.iter().any(is_word) {
        return 0;
    }
    let first_move = (1..tokens.len() - 1).find(|&at| is_first_move(&tokens[at..]) && is_move(&tokens[at + 1]));
    match first_move {
        Some(at) if is_mostly_moves(&tokens[at..]) => at,
        _ if is_mostly_moves(tokens) && (is_numbered(tokens) || tokens.iter().filter(|t| is_move(t)).count() > 1) => 0,
        _ if is_move(&tokens[0]) && tokens.iter().filter(|token| is_word(token)).all(is_like_move) => 0,
        _ => tokens.len(),
    }
}

/// Whether a line after a game's moves is words, and not more of them. A blank line above makes that likelier.
pub fn is_remark(tokens: &[Token], is_parted: bool) -> bool {
    let words = tokens.iter().filter(|token| is_word(token) && !is_like_move(token)).count();
    let has_moves = tokens.iter().any(is_move);
    match tokens.first() {
        None => false,
        Some(first) if is_word(first) && !is_like_move(first) => !is_mostly_moves(tokens),
        Some(first) if first.is_result() => is_parted && words > 0,
        Some(first) if first.is_comment() || matches!(first.kind, Kind::Open) && has_moves => false,
        _ if is_parted => tokens.iter().any(is_word) && title_length(tokens) == tokens.len(),
        Some(first) => !has_moves && !tokens.iter().any(Token::is_result) && words > usize::from(!is_word(first)),
    }
}
