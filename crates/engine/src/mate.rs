//! Short mates, by trying every line.

use mekong_rules::{Move, Position};

/// The moves that force mate within this many.
pub fn mating_moves(position: &Position, moves: usize) -> impl Iterator<Item = Move> + use<> {
    let position = position.clone();
    position.legal_moves().into_iter().filter(move |&mv| moves > 0 && is_doomed(&position.after(mv), moves - 1))
}

fn is_doomed(position: &Position, moves: usize) -> bool {
    if moves == 0 {
        return position.is_check() && position.legal_move_count() == 0;
    }
    position.outcome().map(|outcome| outcome.winner.is_some()).unwrap_or_else(|| {
        position.legal_moves().iter().map(|&reply| position.after(reply)).all(|next| {
            next.draw_by_rule().is_none() && next.legal_moves().iter().any(|&mv| is_doomed(&next.after(mv), moves - 1))
        })
    })
}
