//! A game as text for a terminal.

use mekong_rules::{Color, Game, Position, Square};

/// The board from the side of `viewer`, with the count and the state of play under it.
pub fn of(game: &Game, viewer: Color) -> String {
    let position = game.position();
    let at = |file, rank| Square::at(file, rank).rotated_for(viewer);
    let mut lines = Vec::new();
    for rank in (0..8).rev() {
        let squares: String = (0..8).map(|file| square(position, at(file, rank))).collect();
        lines.push(format!("{}  {}", at(0, rank).rank() + 1, squares.trim_end()));
    }
    lines.push(viewer.pick("   a  b  c  d  e  f  g  h\n", "   h  g  f  e  d  c  b  a\n").to_owned());

    if let Some(count) = position.count() {
        let (side, number, last) = (count.side(), count.number(), count.last_number(position.rules()));
        lines.push(format!("{side} counts: {number} of {last}. Moves left for {}: {}.", !side, count.moves_left()));
    }
    lines.push(match game.outcome() {
        Some(outcome) => format!("{outcome}."),
        None if position.is_check() => format!("{} to move, in check.", position.turn()),
        None => format!("{} to move.", position.turn()),
    });
    lines.join("\n")
}

fn square(position: &Position, square: Square) -> String {
    let letter = position.board().piece_at(square).map_or('.', |piece| piece.letter());
    format!("{letter}{} ", if position.board().promoted().contains(square) { '~' } else { ' ' })
}
