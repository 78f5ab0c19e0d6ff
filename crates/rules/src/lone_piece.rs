//! One piece's moves on a board that need not be a position, such as a beginner's exercise with no kings.

use crate::movegen::pawn_move;
use crate::{Bitboard, Board, IllegalMove, Move, Piece, Role, Square, attacks};

impl Board {
    /// Where `piece` could go from `from` if it had no leap, and its king were never in danger.
    #[inline(always)]
    pub(crate) fn reach(&self, piece: Piece, from: Square) -> Bitboard {
        let attacked = attacks::of(piece, from, self.occupied());
        match piece.role {
            Role::Pawn => {
                attacked & self.side(!piece.color) | Bitboard::of(from).forward(piece.color) & !self.occupied()
            }
            _ => attacked & !self.side(piece.color),
        }
    }

    /// The move from `from` to `to`, with its promotion, or why there is none. A king may not step into check.
    /// Turns, leaps and pins are not considered: [`Position::check_move`](crate::Position::check_move) knows those.
    pub fn check_lone_move(&self, from: Square, to: Square) -> Result<Move, IllegalMove> {
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        let is_attacked = || self.attackers(!piece.color, to, self.occupied() & !Bitboard::of(from)).any();
        match piece.role {
            role if !self.reach(piece, from).contains(to) => Err(IllegalMove::OutOfReach(role, to)),
            Role::King if is_attacked() => Err(IllegalMove::IntoCheck(to)),
            Role::Pawn => Ok(pawn_move(piece.color, from, to)),
            _ => Ok(Move::new(from, to)),
        }
    }

    /// Plays a move that [`Board::check_lone_move`] gave.
    pub fn play_lone_move(&mut self, mv: Move) {
        let Some(piece) = self.piece_at(mv.from()) else { return };
        self.take(mv.to());
        self.shift(piece, mv.from(), mv.to(), mv.promotion().unwrap_or(piece.role));
    }
}

#[cfg(test)]
mod tests {
    use crate::{Counting, IllegalMove, Position, RuleSet, Setup, Square};

    #[test]
    fn with_no_check_pin_or_leap_lone_moves_are_the_legal_ones() {
        let mut position = Position::start(RuleSet::MAKRUK, Counting::Declared);
        let mut promotions = 0;
        for ply in 0..300 {
            let (board, legal) = (position.board(), position.legal_moves());
            if (position.checkers() | position.pinned()).is_empty() {
                let tries = board.side(position.turn()).flat_map(|from| Square::all().map(move |to| (from, to)));
                let lone: Vec<_> = tries.filter_map(|(from, to)| board.check_lone_move(from, to).ok()).collect();
                assert_eq!(lone.len(), legal.len(), "{position}");
                for mv in lone {
                    assert!(legal.contains(&mv), "{mv} in {position}");
                    let mut next = board.clone();
                    next.play_lone_move(mv);
                    assert_eq!(&next, position.after(mv).board());
                    promotions += u32::from(mv.promotion().is_some());
                }
            }
            let Some(&mv) = legal.get(ply * 7 % legal.len().max(1)) else { break };
            position.play(mv);
        }
        assert!(promotions > 0);
    }

    #[test]
    fn a_king_with_no_rival_keeps_out_of_check() {
        let Setup { board, .. } = "8/8/8/3pp3/8/4K3/8/8 w".parse().unwrap();
        let [e3, e4] = [Square::at(4, 2), Square::at(4, 3)];
        assert_eq!(board.check_lone_move(e3, e4), Err(IllegalMove::IntoCheck(e4)));
    }
}
