//! Quick looks for forcing lines, which spare the engine nearly every position.

use mekong_engine::lab::exchange;
use mekong_rules::{Move, Position, Role, attacks};

/// Whether the side to move mates in this many moves, of which only the first need not give check.
pub fn mates_by_checks(position: &Position, moves: usize) -> bool {
    fn mates(position: &Position, moves: usize, may_be_quiet: bool) -> bool {
        position.legal_moves().iter().map(|&mv| position.after(mv)).any(|next| {
            if !next.is_check() && !may_be_quiet {
                return false;
            }
            match &next.legal_moves()[..] {
                [] => next.is_check(),
                replies => moves > 1 && replies.iter().all(|&reply| mates(&next.after(reply), moves - 1, false)),
            }
        })
    }
    mates(position, moves, true)
}

/// Whether the side to move brings its material balance up to `goal` within this many moves, the last a capture.
pub fn wins_material(position: &Position, goal: i32, moves: usize) -> bool {
    let (legal, wanted) = (position.legal_moves(), goal - exchange::balance(position.board(), position.turn()));
    let wins_later = |&mv: &Move| {
        let next = position.after(mv);
        (moves == 2 || is_forcing(position, mv, &next))
            && next.legal_moves().iter().all(|&reply| wins_material(&next.after(reply), goal, moves - 1))
    };
    legal.iter().any(|&mv| exchange::wins_at_least(position, mv, wanted)) || moves > 1 && legal.iter().any(wins_later)
}

fn is_forcing(position: &Position, mv: Move, next: &Position) -> bool {
    let board = next.board();
    let pieces = board.side(next.turn()) & !board.role(Role::Pawn);
    let attacks =
        board.piece_at(mv.to()).is_some_and(|piece| (attacks::of(piece, mv.to(), board.occupied()) & pieces).any());
    attacks || next.is_check() || exchange::gain(position, mv) > 0
}
