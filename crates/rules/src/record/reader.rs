use std::io::{self, Read};
use std::mem;

use super::draft::Draft;
use super::json::{self, JsonGames};
use super::lines::{Line, Lines};
use super::replay::replay;
use super::text::TextGames;
use super::{Cause, Note, ReadError, Record};
use crate::RuleSet;

/// A game that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the input, from 1.
    pub game: usize,
    /// The game.
    pub record: Record,
    /// The first line of the free text above it, which is no part of the record.
    pub title: Option<String>,
    /// What had to be worked out or let pass.
    pub notes: Vec<Note>,
}

/// Reads games one at a time. It finds the encoding, the format and the dialect by itself, and buffers its input.
pub struct Reader<R> {
    lines: Lines<R>,
    choice: Option<RuleSet>,
    games: Games,
    count: usize,
    has_ended: bool,
    /// What ended the input early. It is reported after the games before it.
    failure: Option<Cause>,
}

enum Games {
    /// The lines so far are only brackets, which could begin either format.
    Undecided(Vec<Line>),
    Text(Box<TextGames>),
    Json(JsonGames),
}

impl<R: Read> Reader<R> {
    /// `choice` is the rule set for games that name none. Without it, each such game's is inferred, with a [`Note`].
    pub fn new(input: R, choice: Option<RuleSet>) -> io::Result<Reader<R>> {
        let (lines, games) = (Lines::new(input)?, Games::Undecided(Vec::new()));
        Ok(Reader { lines, choice, games, count: 0, has_ended: false, failure: None })
    }

    fn read_on(&mut self) {
        match self.lines.next() {
            Ok(Some(line)) => self.games.add(line),
            Err(Cause::TooLarge) => self.games.refuse(self.lines.number(), Cause::TooLarge),
            Ok(None) => {
                self.games.finish();
                self.has_ended = true;
            }
            Err(cause) => (self.has_ended, self.failure) = (true, Some(cause)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = loop {
            match self.games.pop() {
                Some(draft) => break draft,
                None if self.has_ended => {
                    let cause = self.failure.take().or((self.count == 0).then_some(Cause::NoGame))?;
                    break Draft::failed(self.lines.number(), cause);
                }
                None => self.read_on(),
            }
        };
        self.count += 1;
        let game = self.count;
        Some(
            replay(draft, self.choice)
                .map(|entry| Entry { game, ..entry })
                .map_err(|error| ReadError { game, ..error }),
        )
    }
}

impl Games {
    fn add(&mut self, line: Line) {
        match self {
            Games::Text(games) => games.add(&line),
            Games::Json(games) => games.add(&line),
            Games::Undecided(held)
                if held.is_empty() && (line.text.trim().is_empty() || json::is_wrapping(&line.text)) => {}
            Games::Undecided(held) => {
                let may_wait = held.len() < 4 && matches!(line.text.trim(), "" | "[" | "{" | "[{");
                held.push(line);
                if !may_wait {
                    self.decide();
                }
            }
        }
    }

    fn decide(&mut self) {
        let Games::Undecided(held) = self else { return };
        let held = mem::take(held);
        let start: String = held.iter().map(|line| line.text.as_str()).collect();
        *self = if json::begins(&start) { Games::Json(JsonGames::default()) } else { Games::Text(Box::default()) };
        held.into_iter().for_each(|line| self.add(line));
    }

    fn refuse(&mut self, line: usize, cause: Cause) {
        self.decide();
        match self {
            Games::Text(games) => games.refuse(line, cause),
            Games::Json(games) => games.refuse(line, cause),
            Games::Undecided(_) => {}
        }
    }

    fn finish(&mut self) {
        self.decide();
        match self {
            Games::Text(games) => games.finish(),
            Games::Json(games) => games.finish(),
            Games::Undecided(_) => {}
        }
    }

    fn pop(&mut self) -> Option<Draft> {
        match self {
            Games::Text(games) => games.done.pop_front(),
            Games::Json(games) => games.done.pop_front(),
            Games::Undecided(_) => None,
        }
    }
}
