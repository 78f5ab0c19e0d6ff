//! Positions that stand in no tag: a FEN in running text, or a line of EPD.

use super::token::Kind;
use crate::cursor::Cursor;
use crate::notation::Notation;

/// The operations of EPD that could pass for moves or for a FEN's leaps, or that have moves after them.
const OPERATIONS: [&str; 8] = ["am", "bm", "ce", "dm", "id", "pm", "pv", "sm"];
/// In bytes, as in EPD. It keeps a line of many positions from being searched once for each.
const LONGEST_REMARK: usize = 4096;

/// Reads a FEN that is in no tag, with its label if it has one.
pub fn take_fen<'a>(cursor: &mut Cursor<'a>) -> Option<Kind<'a>> {
    const QUOTES: [&str; 4] = ["\"", "`", "“", "”"];
    if cursor.eat_any(&["FEN", "Fen", "fen"]) {
        cursor.take_while(|letter| matches!(letter, ' ' | ':' | '='));
    }
    cursor.eat_any(&QUOTES);
    let start = *cursor;
    let board = cursor.take_while(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '/' | '~'));
    (board.matches('/').count() >= 7 && board.contains(['k', 'K'])).then_some(())?;
    // The side to move and the leaps are letters, and the rest are numbers.
    let take_field = |cursor: &mut Cursor, index| {
        cursor.skip_spaces();
        (!is_operation(cursor.rest())).then_some(())?;
        let field = cursor.take_while(|c| c == '-' || c.is_ascii_digit() || index < 2 && c.is_ascii_alphabetic());
        (!field.is_empty() && !matches!(cursor.peek(), Some('.' | '…')) && cursor.is_at_word_end()).then_some(())
    };
    (0..5).try_for_each(|index| cursor.attempt(|cursor| take_field(cursor, index)));
    let fen = cursor.since(start).to_owned();
    cursor.eat_any(&QUOTES);
    Some(Kind::Tag("FEN", fen))
}

fn is_operation(text: &str) -> bool {
    text.get(..2).zip(text.get(2..).and_then(|rest| rest.strip_prefix(' '))).is_some_and(|(code, operand)| {
        OPERATIONS.contains(&code) || matches!(code.as_bytes(), [b'c' | b'v', b'0'..=b'9']) && operand.starts_with('"')
    })
}

/// Reads the rest of a FEN's line, if that is EPD's operations, or words with no move among them.
pub fn take_remark<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let is_worded = cursor.peek()?.is_alphabetic() && Notation::take(&mut { *cursor }).is_none();
        (is_worded || is_operation(cursor.rest())).then_some(())?;
        let rest = cursor.rest();
        (rest.len() <= LONGEST_REMARK).then_some(())?;
        let is_move = |word| Notation::take(&mut Cursor::new(word)).is_some();
        let is_plain = !rest.contains(['{', '[']) && (rest.contains(';') || !rest.split([' ', '.']).any(is_move));
        (is_plain || is_operation(rest)).then(|| cursor.take_while(|_| true))
    })
}

/// The name that the operation `id` gives a position.
pub fn name(remark: &str) -> Option<&str> {
    remark
        .split(';')
        .find_map(|operation| operation.trim().strip_prefix("id "))
        .map(|name| name.trim_matches([' ', '"']))
}
