use crate::{Bitboard, Position, Role, Square, attacks, leaps};

impl Position {
    /// Where the piece on `from` might go once the other side has moved: every legal move then is among these.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.board().piece_at(from) else { return Bitboard::EMPTY };
        // Any piece of theirs may get out of the way, and any of ours that they attack may be taken.
        let ours = self.board().side(piece.color);
        let at_risk = self.board().attacked_by(!piece.color, self.board().occupied()) & !self.board().role(Role::King);
        let mut targets = attacks::of(piece, from, ours) & (!ours | at_risk);
        if piece.role == Role::Pawn {
            targets |= Bitboard::of(from).forward(piece.color) & !ours;
        }
        if self.leaps().squares().contains(from) {
            targets |= leaps::targets(self.rules().leaps(), piece, from, ours);
        }
        targets
    }
}
