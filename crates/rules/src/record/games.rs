//! Hands each line to the reader of its format. One file may hold both text and JSON.

use std::mem;

use super::Cause;
use super::draft::Draft;
use super::json_games::{self, JsonGames};
use super::lines::Line;
use super::text::TextGames;

#[derive(Default)]
pub struct Games {
    text: TextGames,
    json: Option<JsonGames>,
    /// Lines that are only brackets, which could begin either format.
    held: Vec<Line>,
}

impl Games {
    pub fn add(&mut self, line: Line) {
        if let Some(json) = self.json.as_mut().filter(|json| json.goes_on_with(&line.text)) {
            return json.add(&line);
        }
        self.end_json();
        if self.held.is_empty() && self.text.is_between_games() && json_games::is_wrapping(&line.text) {
            return;
        }
        let text = line.text.trim();
        let may_wait = matches!(text, "[" | "{" | "[{") || text.is_empty() && !self.held.is_empty();
        self.held.push(line);
        if !may_wait || self.held.len() > 4 {
            self.decide();
        }
    }

    pub fn refuse(&mut self, line: usize, cause: Cause) {
        self.decide();
        match &mut self.json {
            Some(json) => json.refuse(line, cause),
            None => self.text.refuse(line, cause),
        }
    }

    pub fn finish(&mut self) {
        self.decide();
        self.end_json();
        self.text.end();
    }

    /// The next game that nothing can be added to.
    pub fn pop(&mut self, has_ended: bool) -> Option<Draft> {
        let is_whole = has_ended || self.json.is_some() || self.text.has_begun();
        let done = &mut self.text.done;
        if is_whole || done.len() > 1 || done.front().is_some_and(|draft| draft.fault.is_some()) {
            done.pop_front().or_else(|| self.json.as_mut()?.done.pop_front())
        } else {
            None
        }
    }

    fn decide(&mut self) {
        let mut held = mem::take(&mut self.held);
        let start: String = held.iter().map(|line| line.text.as_str()).collect();
        let Some(at) = json_games::find(&start, self.text.is_between_games()) else {
            return held.iter().for_each(|line| self.text.add(line));
        };
        if let [line] = &mut held[..] {
            self.text.add(&Line { text: line.text.drain(..at).collect(), ..*line });
        }
        let json = self.json.insert(JsonGames::titled(self.text.end()));
        held.iter().for_each(|line| json.add(line));
    }

    fn end_json(&mut self) {
        if let Some(mut json) = self.json.take() {
            json.finish();
            self.text.done.extend(json.done);
        }
    }
}
