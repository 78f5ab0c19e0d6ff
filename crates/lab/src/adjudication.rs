//! Ends games between engines early, when the result is plain from their scores.

use mekong_rules::{Action, Color, Game};

const WON: i32 = 800;
const WON_PLIES: usize = 6;
const LEVEL: i32 = 150;
const LEVEL_PLIES: usize = 20;
const EARLIEST_DRAW: usize = 120;

/// Ends a game that both players have long thought won, or a long one that both have long thought level.
pub fn ruling(game: &Game, for_white: &[i32]) -> Option<Action> {
    let lately = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        for_white.len() >= plies && for_white.iter().rev().take(plies).all(|&value| holds(value))
    };
    let loser = Color::ALL.into_iter().find(|side| lately(WON_PLIES, &|value| side.pick(-value, value) >= WON));
    let is_drawn = game.plies() >= EARLIEST_DRAW && lately(LEVEL_PLIES, &|value| value.abs() <= LEVEL);
    loser.map(Action::Resign).or(is_drawn.then_some(Action::AgreeDraw))
}
