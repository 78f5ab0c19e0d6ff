//! Writes standard algebraic notation.

use crate::{Bitboard, Board, Move, Position, Role, Square};

impl Position {
    /// A legal move in SAN: `Sxd7`, `Me3`, `dxc6=M+`. For any other move the text is meaningless.
    pub fn san(&self, mv: Move) -> String {
        let role = self.board().role_at(mv.from()).unwrap_or(Role::Pawn);
        let others = self.board().of(self.turn(), role) & !self.board().role(Role::Pawn) & !Bitboard::of(mv.from());
        let rivals: Vec<Square> = others.filter(|&other| self.is_legal(Move::new(other, mv.to()))).collect();
        let mut san = self.board().san_among(&rivals, mv);
        san.extend(self.check_sign(mv));
        san
    }

    /// `+` or `#`, if a legal move gives check or mate.
    pub(crate) fn check_sign(&self, mv: Move) -> Option<char> {
        let next = self.after(mv);
        next.is_check().then(|| if next.legal_move_count() == 0 { '#' } else { '+' })
    }
}

impl Board {
    /// A move that [`Board::check_lone_move`] gave, in SAN, as if its piece were the only one of its kind.
    pub fn lone_san(&self, mv: Move) -> String {
        self.san_among(&[], mv)
    }

    /// SAN with no sign for check. `rivals` are the like pieces that could go to the same square.
    fn san_among(&self, rivals: &[Square], mv: Move) -> String {
        let (from, to) = (mv.from(), mv.to());
        let role = self.role_at(from).unwrap_or(Role::Pawn);
        let captures = self.occupied().contains(to);
        let mut san = String::new();
        if role == Role::Pawn {
            san.extend(captures.then_some(from.file_char()));
        } else {
            san.push(role.letter());
            let shares_file = rivals.iter().any(|rival| rival.file() == from.file());
            let shares_rank = rivals.iter().any(|rival| rival.rank() == from.rank());
            san.extend((!rivals.is_empty() && (!shares_file || shares_rank)).then_some(from.file_char()));
            san.extend(shares_file.then_some(from.rank_char()));
        }
        san.extend(captures.then_some('x'));
        san.extend([to.file_char(), to.rank_char()]);
        san.extend(mv.promotion().into_iter().flat_map(|role| ['=', role.letter()]));
        san
    }
}
