//! Reads what follows `go`. A GUI waits for the best move whatever it sent, so no fault here refuses the search.

use std::num::IntErrorKind;
use std::time::Duration;

use mekong_engine::{Clock, Limits};
use mekong_rules::{ByColor, Color, Move, Position};

/// For a search whose only limit could not be read, which would otherwise never end.
const FALLBACK_DEPTH: u32 = 10;

const KEYWORDS: [&str; 12] = [
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "movetime",
    "depth",
    "mate",
    "nodes",
    "infinite",
    "ponder",
    "searchmoves",
];

/// A part of `go` that is left out.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Ignored {
    #[error("go does not know '{0}'")]
    Word(String),
    #[error("{name} takes a whole number, not '{value}'")]
    Number { name: String, value: String },
    #[error("the search move '{text}' is illegal: {why}")]
    Move { text: String, why: String },
}

#[derive(Default)]
pub struct Go {
    limits: Limits,
    remaining: ByColor<Option<Duration>>,
    increment: ByColor<Duration>,
    moves_to_go: Option<u32>,
    search_moves: Vec<String>,
    ignored: Vec<Ignored>,
    /// Whether the best move waits for `stop`.
    pub infinite: bool,
    /// Whether the best move waits for `ponderhit` or `stop`.
    pub ponder: bool,
}

impl Go {
    pub fn parse(words: &[&str]) -> Go {
        let mut go = Go::default();
        for part in words.chunk_by(|_, next| !KEYWORDS.contains(next)) {
            let unknown = go.read(part);
            go.ignored.extend(unknown.first().map(|_| Ignored::Word(unknown.join(" "))));
        }
        go
    }

    /// Reads a keyword and what belongs to it, and returns the other words.
    fn read<'a>(&mut self, part: &'a [&'a str]) -> &'a [&'a str] {
        let (name, rest) = (part[0], &part[1..]);
        match name {
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            "searchmoves" => {
                self.search_moves.extend(rest.iter().map(|&word| word.to_owned()));
                return &[];
            }
            _ if KEYWORDS.contains(&name) => {
                let (value, rest) = rest.split_first().unwrap_or((&"", &[]));
                match amount(value) {
                    Some(amount) => self.set(name, amount),
                    None => self.ignored.push(Ignored::Number { name: name.to_owned(), value: (*value).to_owned() }),
                }
                return rest;
            }
            _ => return part,
        }
        rest
    }

    fn set(&mut self, name: &str, amount: u64) {
        let (time, small) = (Duration::from_millis(amount), u32::try_from(amount).unwrap_or(u32::MAX));
        match name {
            "wtime" => self.remaining[Color::White] = Some(time),
            "btime" => self.remaining[Color::Black] = Some(time),
            "winc" => self.increment[Color::White] = time,
            "binc" => self.increment[Color::Black] = time,
            "movestogo" => self.moves_to_go = Some(small).filter(|&moves| moves > 0),
            "movetime" => self.limits.move_time = Some(time),
            "depth" => self.limits.depth = Some(small),
            "mate" => self.limits.depth = Some(small.saturating_mul(4).saturating_add(8)),
            _ => self.limits.nodes = Some(amount),
        }
    }

    /// The limits for the side to move in `position`, and what they leave out.
    pub fn limits(&self, position: &Position, lag: Duration) -> (Limits, Vec<Ignored>) {
        let (mut limits, mut ignored, us) = (self.limits.clone(), self.ignored.clone(), position.turn());
        for text in &self.search_moves {
            let read = text.parse::<Move>().map_err(|why| why.to_string());
            match read.and_then(|mv| position.check_move(mv).map_err(|why| why.to_string())) {
                Ok(mv) => limits.moves.push(mv),
                Err(why) => ignored.push(Ignored::Move { text: text.clone(), why }),
            }
        }
        limits.clock = self.remaining[us].map(|remaining| {
            let mut clock = Clock::new(remaining, self.increment[us]);
            (clock.moves_to_go, clock.lag) = (self.moves_to_go, lag);
            clock
        });
        let has_bad_number = ignored.iter().any(|part| matches!(part, Ignored::Number { .. }));
        if has_bad_number && !self.infinite && is_endless(&limits) {
            limits.depth = Some(FALLBACK_DEPTH);
        }
        (limits, ignored)
    }
}

pub fn is_endless(limits: &Limits) -> bool {
    limits.depth.is_none() && limits.nodes.is_none() && limits.move_time.is_none() && limits.clock.is_none()
}

/// A whole number, or the nearest that a limit can be: a GUI may show a clock that is already below zero.
fn amount(text: &str) -> Option<u64> {
    match text.parse::<i64>() {
        Ok(number) => Some(number.max(0).unsigned_abs()),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(i64::MAX.unsigned_abs()),
    }
}
