//! Short mates, by trying every line.

use mekong_rules::{Bitboard, Move, Position, Role, attacks};

/// A move that gives check, if there is one.
pub fn checking_move(position: &Position) -> Option<Move> {
    let (board, us) = (position.board(), position.turn());
    let king = position.king(!us);
    let lines = if board.of(us, Role::Rook).any() { attacks::rook(king, Bitboard::EMPTY) } else { Bitboard::EMPTY };
    // A piece that leaves a rook's line may uncover check wherever it goes.
    let may_uncover = (board.of(us, Role::Rook) & lines).any();
    let near = if may_uncover { Bitboard::FULL } else { attacks::king(king) | attacks::knight(king) };
    let has_chance = |mv: &Move| near.contains(mv.to()) || board.role(Role::Rook).contains(mv.from());
    position.legal_moves_to(near | lines, near).into_iter().filter(has_chance).find(|&mv| position.after(mv).is_check())
}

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

#[cfg(test)]
mod tests {
    use mekong_rules::{Counting, RuleSet};

    use super::*;
    use crate::random::Random;

    #[test]
    fn a_check_is_found_wherever_trying_every_move_finds_one() {
        let mut random = Random(3);
        for _ in 0..200 {
            let mut position = Position::start(RuleSet::OUK, Counting::Automatic);
            for _ in 0..200 {
                let moves = position.legal_moves();
                let can_check = moves.iter().any(|&mv| position.after(mv).is_check());
                assert_eq!(checking_move(&position).is_some(), can_check, "{position}");
                let Some(mv) = random.pick(&moves) else { break };
                position.play(mv);
            }
        }
    }
}
