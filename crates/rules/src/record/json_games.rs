//! Finds where games in JSON begin and end.

use std::collections::VecDeque;
use std::mem;

use super::draft::Draft;
use super::error::excerpt;
use super::lines::Line;
use super::{Cause, MAX_BYTES, json, prose};

/// Whether text that begins so is JSON, and not PGN that opens with a tag or a comment.
pub fn begins(text: &str) -> bool {
    let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(60).collect();
    let first_key = start.strip_prefix('[').unwrap_or(&start).strip_prefix("{\"").and_then(|rest| rest.split_once('"'));
    first_key.is_some_and(|(key, after)| !key.contains(['}', '&']) && after.starts_with(':'))
}

/// Where a game in JSON begins in a line of text. Among words or moves only a known key tells it from a comment.
pub fn find(text: &str, is_between_games: bool) -> Option<usize> {
    let at = text.find('{').filter(|&at| begins(&text[at..]))?;
    let is_known = ["\"moves\"", "\"variant\"", "\"tags\""].iter().any(|key| text[at..].contains(key));
    (is_known || is_between_games && begins(text.trim_start_matches('\u{feff}'))).then_some(at)
}

/// Whether a line is a comment or a Markdown fence, which people leave around JSON.
pub fn is_wrapping(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("```")
}

/// Finds the objects in lines of JSON. One may be spread over several lines, as by a formatter.
#[derive(Default)]
pub struct JsonGames {
    pub done: VecDeque<Draft>,
    title: Option<String>,
    object: String,
    first_line: usize,
    depth: usize,
    is_skipping: bool,
}

impl JsonGames {
    pub fn titled(title: Option<String>) -> JsonGames {
        JsonGames { title, ..JsonGames::default() }
    }

    /// Whether a line is more JSON, sound or not, rather than a title or a game in text.
    pub fn goes_on_with(&self, line: &str) -> bool {
        let text = line.trim_start_matches(|letter: char| letter.is_whitespace() || "\u{feff}[,]".contains(letter));
        if text.is_empty() || text.starts_with('"') || begins(text) || is_wrapping(line) {
            return true;
        }
        let is_like_json = self.depth > 0 || self.is_skipping || text.starts_with(['{', '}']) || text.contains("\":");
        is_like_json && find(text, false).is_none() && !prose::begins_game(line)
    }

    pub fn add(&mut self, line: &Line) {
        let text = line.text.trim_start_matches('\u{feff}');
        if text.starts_with('{') {
            self.finish();
        } else if self.is_skipping || is_wrapping(text) {
            return;
        }
        let (mut is_in_string, mut is_escaped) = (false, false);
        for letter in text.chars() {
            if self.depth == 0 && letter != '{' {
                if letter.is_whitespace() || matches!(letter, '[' | ',' | ']') {
                    continue;
                }
                return self.refuse(line.number, Cause::BadJson(format!("'{}' is not an object", excerpt(text))));
            } else if self.depth == 0 {
                self.first_line = line.number;
            }
            self.object.push(letter);
            match letter {
                '"' if !is_escaped => is_in_string = !is_in_string,
                '{' if !is_in_string => self.depth += 1,
                '}' if !is_in_string && self.depth == 1 => self.finish(),
                '}' if !is_in_string => self.depth -= 1,
                _ => {}
            }
            is_escaped = letter == '\\' && !is_escaped;
        }
        if self.object.len() > MAX_BYTES {
            self.refuse(line.number, Cause::TooLarge);
        }
    }

    pub fn refuse(&mut self, line: usize, cause: Cause) {
        self.object.clear();
        (self.depth, self.is_skipping) = (0, true);
        self.done.push_back(Draft::failed(line, cause));
    }

    pub fn finish(&mut self) {
        let (object, line) = (mem::take(&mut self.object), self.first_line);
        (self.depth, self.is_skipping) = (0, false);
        if !object.is_empty() {
            let draft = json::read(&object, line).unwrap_or_else(|cause| Draft::failed(line, cause));
            self.done.push_back(Draft { title: self.title.take(), ..draft });
        }
    }
}
