use std::io::{self, Read};

use super::draft::Draft;
use super::games::Games;
use super::lines::Lines;
use super::replay::replay;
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

impl<R: Read> Reader<R> {
    /// `choice` is the rule set for games that name none. Without it, each such game's is inferred, with a [`Note`].
    /// It reads the start of the input to find the encoding, and fails only if that read does.
    pub fn new(input: R, choice: Option<RuleSet>) -> io::Result<Reader<R>> {
        let (lines, games) = (Lines::new(input)?, Games::default());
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
            match self.games.pop(self.has_ended) {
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
