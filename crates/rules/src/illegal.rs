//! Why a move is refused.

use crate::movegen::pawn_move;
use crate::{Bitboard, CheckRule, Color, Move, Piece, Position, Role, Square, attacks, leaps};

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move starts on this empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece does not belong to this side, whose turn it is.
    #[error("it is {0}'s turn")]
    WrongTurn(Color),
    /// The move ends on this square, which the mover's own piece holds.
    #[error("a piece of the same side stands on {0}")]
    OwnPiece(Square),
    /// A piece of this role cannot get to this square from where it stands.
    #[error("the {0} cannot reach {1}")]
    OutOfReach(Role, Square),
    /// The move is marked as a promotion, and is none.
    #[error("only a pawn that reaches its sixth rank is promoted, and only to a queen")]
    NoPromotion,
    /// A piece other than the king moves, and leaves a check standing.
    #[error("the king is in check, and this move does not answer it")]
    StillInCheck,
    /// A piece of this role would uncover its king.
    #[error("the {0} is pinned: moving it would leave the king in check")]
    Pinned(Role),
    /// The king would be attacked on this square.
    #[error("the king would be in check on {0}")]
    IntoCheck(Square),
    /// The king flees a check under [`CheckRule::KingStands`].
    #[error("in Makpong a king in check may move only to capture the one checking piece")]
    KingMustStand,
    /// The king or the queen no longer has the right to leap.
    #[error("the {0} has lost its leap")]
    LeapLost(Role),
    /// A rook cost the king its leap. Only the history shows that, so a [`Position`] says `LeapLost`.
    #[error("the king lost its leap when an enemy rook came to its rank or file")]
    LeapLostToRook,
    /// The king leaps out of check.
    #[error("the king cannot leap while in check")]
    LeapInCheck,
    /// A leap ends on an enemy piece.
    #[error("a leap cannot capture")]
    LeapCaptures,
    /// The queen leaps over a piece under [`Leaps::Free`](crate::Leaps::Free).
    #[error("the queen cannot leap over a piece under these rules")]
    LeapBlocked,
}

impl Position {
    /// The legal move that `mv` stands for, with the promotion added if it was left out, or why there is none.
    pub fn check_move(&self, mv: Move) -> Result<Move, IllegalMove> {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let piece = self.board().piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        if piece.color != us {
            return Err(IllegalMove::WrongTurn(us));
        }
        let meant = if piece.role == Role::Pawn { pawn_move(us, from, to) } else { Move::new(from, to) };
        if !self.reach(piece.role, from).contains(to) {
            Err(self.why_out_of_reach(piece, from, to))
        } else if !self.is_legal(meant) {
            Err(self.why_unsafe(piece.role, meant))
        } else if mv.promotion().is_some() && mv != meant {
            Err(IllegalMove::NoPromotion)
        } else {
            Ok(meant)
        }
    }

    fn why_out_of_reach(&self, piece: Piece, from: Square, to: Square) -> IllegalMove {
        let is_leap = leaps::home(piece) == Some(from)
            && !self.board().promoted().contains(from)
            && leaps::targets(self.rules().leaps(), piece, from, Bitboard::EMPTY).contains(to);
        if from != to && self.board().side(piece.color).contains(to) {
            IllegalMove::OwnPiece(to)
        } else if !is_leap {
            IllegalMove::OutOfReach(piece.role, to)
        } else if !self.leaps().has(piece) {
            IllegalMove::LeapLost(piece.role)
        } else if self.board().occupied().contains(to) {
            IllegalMove::LeapCaptures
        } else {
            IllegalMove::LeapBlocked
        }
    }

    fn why_unsafe(&self, role: Role, mv: Move) -> IllegalMove {
        if role != Role::King {
            let answers_check = self.check_answers().contains(mv.to());
            return if answers_check { IllegalMove::Pinned(role) } else { IllegalMove::StillInCheck };
        }
        let must_stand = self.is_check() && self.rules().check() == CheckRule::KingStands;
        if self.is_check() && !attacks::king(mv.from()).contains(mv.to()) {
            IllegalMove::LeapInCheck
        } else if must_stand && self.checkers() != Bitboard::of(mv.to()) {
            IllegalMove::KingMustStand
        } else {
            IllegalMove::IntoCheck(mv.to())
        }
    }
}
