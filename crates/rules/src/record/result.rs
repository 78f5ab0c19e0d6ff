use std::fmt;

use crate::Color;
use crate::cursor::Cursor;

/// The result that a record states, which the rules need not be able to derive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameResult {
    /// `1-0` or `0-1`.
    Win(Color),
    /// `1/2-1/2`.
    Draw,
    /// `*`: unfinished, or not stated.
    #[default]
    Unknown,
}

impl GameResult {
    /// As PGN writes it.
    pub const fn id(self) -> &'static str {
        match self {
            GameResult::Win(winner) => winner.pick("1-0", "0-1"),
            GameResult::Draw => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }

    /// Reads a result however it is spelled: `1–0`, `½-½`, `0.5 - 0.5`.
    pub fn from_text(text: &str) -> Option<GameResult> {
        let mut cursor = Cursor::new(text.trim());
        GameResult::take(&mut cursor).filter(|_| cursor.rest().is_empty())
    }

    pub(super) fn take(cursor: &mut Cursor) -> Option<GameResult> {
        cursor.attempt(|cursor| {
            if cursor.eat("*") {
                return cursor.is_at_gap().then_some(GameResult::Unknown);
            }
            let white = half_points(cursor)?;
            cursor.skip_spaces();
            if !cursor.eat_any(&["--", "-", ":"]) {
                return (white == 1 && cursor.rest().is_empty()).then_some(GameResult::Draw);
            }
            cursor.skip_spaces();
            match (white, half_points(cursor)?) {
                _ if !cursor.is_at_word_end() => None,
                (2, 0) => Some(GameResult::Win(Color::White)),
                (0, 2) => Some(GameResult::Win(Color::Black)),
                (1, 1) => Some(GameResult::Draw),
                _ => None,
            }
        })
    }
}

fn half_points(cursor: &mut Cursor) -> Option<u8> {
    let spellings = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
    spellings.into_iter().find(|(spelling, _)| cursor.eat(spelling)).map(|(_, half_points)| half_points)
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
