//! What stands between a comment's braces. PGN has no escapes there, so what cannot be written as it is becomes a
//! numeric character reference, as in HTML: `&#125;` for a closing brace.

use std::fmt::Write;

use super::{CountChange, json_games};
use crate::cursor::Cursor;

const COUNT_MARKS: [(&str, CountChange); 2] =
    [("[%count start]", CountChange::Start), ("[%count stop]", CountChange::Stop)];

/// The remark in a comment, and the count start or stop that it marks.
pub fn read(written: &str) -> (String, Option<CountChange>) {
    let mark = COUNT_MARKS.into_iter().find(|(mark, _)| written.contains(mark));
    let text = mark.map_or_else(|| written.to_owned(), |(mark, _)| written.replacen(mark, "", 1));
    let lines: Vec<&str> = text.trim().lines().map(str::trim_end).collect();
    let remark = if is_board_picture(&lines) { String::new() } else { unescape(&lines.join("\n")) };
    (remark, mark.map(|(_, change)| change))
}

/// XBoard draws the start, which the FEN tag already gives.
fn is_board_picture(lines: &[&str]) -> bool {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    matches!(lines[..], [top, _, _, _, _, _, _, _, _, turn, _] if top.starts_with("---") && turn.ends_with("play"))
}

/// The comment with its braces, if there is anything to say.
pub fn write(remark: &str, count: Option<CountChange>) -> Option<String> {
    let mark = COUNT_MARKS.iter().find(|(_, change)| Some(*change) == count).map(|(mark, _)| *mark);
    let text = escape(remark, |before, letter, after| match letter {
        '}' => true,
        '[' => after.starts_with("%count") || before.ends_with('\n') && !after.starts_with('%'),
        '-' => before.is_empty() && after.starts_with("--"),
        '"' => {
            let opens = before.is_empty() || before.trim_end().ends_with('{');
            opens && json_games::begins(&"{\"".chars().chain(after.chars().take(200)).collect::<String>())
        }
        '\n' => before.is_empty() || after.is_empty() || is_like_first_move(after),
        _ if letter.is_whitespace() => {
            letter.is_control() || before.is_empty() || after.is_empty() || after.starts_with('\n')
        }
        _ => letter.is_control(),
    });
    let parts: Vec<&str> = mark.into_iter().chain((!text.is_empty()).then_some(text.as_str())).collect();
    (!parts.is_empty()).then(|| format!("{{{}}}", parts.join(" ")))
}

/// A reader takes such a line for the next game, after a comment that was never closed.
fn is_like_first_move(text: &str) -> bool {
    let mut cursor = Cursor::new(text.lines().next().unwrap_or_default());
    cursor.skip_spaces();
    cursor.number() == Some(1)
}

/// `is_unsafe` is given each character between the text before it and the text after it.
pub fn escape(text: &str, is_unsafe: impl Fn(&str, char, &str) -> bool) -> String {
    let mut escaped = String::new();
    for (place, letter) in text.char_indices() {
        let after = &text[place + letter.len_utf8()..];
        let before = &text[..place];
        if is_unsafe(before, letter, after) || letter == '&' && after.starts_with('#') {
            let _ = write!(escaped, "&#{};", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split("&#");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(';').and_then(|(code, rest)| Some((char::from_u32(code.parse().ok()?)?, rest))) {
            Some((letter, rest)) => plain.extend([letter].into_iter().chain(rest.chars())),
            None => plain.extend(["&#", part]),
        }
    }
    plain
}
