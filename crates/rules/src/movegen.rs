//! Legal moves, made a bitboard at a time.

use crate::{Bitboard, CheckRule, Color, Move, MoveList, Position, Role, Square, attacks, leaps};

/// Receives the legal moves in bulk.
trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Pawns that each reach a target from `step` squares before it.
    fn pawns(&mut self, color: Color, targets: Bitboard, step: isize);
}

impl Sink for MoveList {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, color: Color, targets: Bitboard, step: isize) {
        for to in targets {
            self.push(pawn_move(color, Square::from_index(to.index().wrapping_add_signed(-step)), to));
        }
    }
}

struct Tally(u32);

impl Sink for Tally {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: Color, targets: Bitboard, _: isize) {
        self.0 += targets.len();
    }
}

#[inline]
pub(crate) fn pawn_move(color: Color, from: Square, to: Square) -> Move {
    if to.rank_for(color) == 5 { Move::promoting(from, to) } else { Move::new(from, to) }
}

impl Position {
    /// Every legal move. Draws are ignored.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(Bitboard::FULL, Bitboard::FULL, &mut moves);
        moves
    }

    /// The legal pawn moves that end in `pawn_targets` and the other legal moves that end in `targets`.
    #[inline]
    pub fn legal_moves_to(&self, targets: Bitboard, pawn_targets: Bitboard) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(targets, pawn_targets, &mut moves);
        moves
    }

    /// How many legal moves there are, found without listing them.
    #[inline(always)]
    pub fn legal_move_count(&self) -> u32 {
        if (self.checkers() | self.pinned() | self.leaps().squares()).is_empty() {
            // A copy for each colour, whose shifts are then constant.
            return match self.turn() {
                Color::White => self.plain_move_count(Color::White),
                Color::Black => self.plain_move_count(Color::Black),
            };
        }
        let mut tally = Tally(0);
        self.generate(Bitboard::FULL, Bitboard::FULL, &mut tally);
        tally.0
    }

    /// With no check, pin or leap, the pieces that step can be counted a direction at a time.
    #[inline(always)]
    fn plain_move_count(&self, us: Color) -> u32 {
        let board = self.board();
        let (open, enemies, occupied) = (!board.side(us), board.side(!us), board.occupied());
        let pushed = board.of(us, Role::Pawn).forward(us);
        let mut count = (pushed & !occupied).len() + (pushed.east() & enemies).len() + (pushed.west() & enemies).len();

        let bishops = board.of(us, Role::Bishop);
        let diagonal = bishops | board.of(us, Role::Queen);
        let (ahead, behind) = (diagonal.forward(us), diagonal.forward(!us));
        for reached in [ahead.east(), ahead.west(), behind.east(), behind.west(), bishops.forward(us)] {
            count += (reached & open).len();
        }
        for knight in board.of(us, Role::Knight) {
            count += (attacks::knight(knight) & open).len();
        }
        for rook in board.of(us, Role::Rook) {
            count += (attacks::rook(rook, occupied) & open).len();
        }
        count + (attacks::king(self.king(us)) & open & !board.attacked_by(!us, occupied)).len()
    }

    /// Whether `mv` is among the legal moves, promotion mark included.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let Some(piece) = self.board().piece_at(from).filter(|piece| piece.color == us) else { return false };
        let allowed = match piece.role {
            Role::King => self.king_targets(Bitboard::of(to)),
            _ => self.reach(piece.role, from) & self.check_answers() & self.pin_line(from),
        };
        allowed.contains(to)
            && mv == if piece.role == Role::Pawn { pawn_move(us, from, to) } else { Move::new(from, to) }
    }

    /// Where a piece of the side to move could go if its king were never in danger.
    #[inline(always)]
    pub(crate) fn reach(&self, role: Role, from: Square) -> Bitboard {
        let (us, board) = (self.turn(), self.board());
        let steps = board.reach(role.of(us), from);
        match role {
            Role::King | Role::Queen if self.leaps().squares().contains(from) => {
                steps | leaps::targets(self.rules().leaps(), role.of(us), from, board.occupied())
            }
            _ => steps,
        }
    }

    /// The squares on which a piece other than the king leaves no check standing.
    #[inline(always)]
    pub(crate) fn check_answers(&self) -> Bitboard {
        let checkers = self.checkers();
        match checkers.first() {
            None => Bitboard::FULL,
            Some(_) if checkers.several() || self.rules().check() == CheckRule::FirstCheckWins => Bitboard::EMPTY,
            Some(rook) if self.board().role(Role::Rook).contains(rook) => {
                checkers | attacks::between(self.king(self.turn()), rook)
            }
            Some(_) => checkers,
        }
    }

    #[inline(always)]
    pub(crate) fn pin_line(&self, from: Square) -> Bitboard {
        if self.pinned().contains(from) { attacks::line(self.king(self.turn()), from) } else { Bitboard::FULL }
    }

    #[inline(always)]
    fn king_targets(&self, wanted: Bitboard) -> Bitboard {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let mut targets = self.reach(Role::King, king) & wanted;
        if self.is_check() {
            targets &= match self.rules().check() {
                CheckRule::KingMayFlee => attacks::king(king),
                CheckRule::KingStands if !self.checkers().several() => attacks::king(king) & self.checkers(),
                CheckRule::KingStands | CheckRule::FirstCheckWins => Bitboard::EMPTY,
            };
        }
        if targets.is_empty() {
            return targets;
        }
        targets & !self.board().attacked_by(!us, self.board().occupied() ^ Bitboard::of(king))
    }

    #[inline(always)]
    fn generate(&self, targets: Bitboard, pawn_targets: Bitboard, sink: &mut impl Sink) {
        let answers = self.check_answers();
        self.generate_pawns(pawn_targets & answers, sink);
        self.generate_role(Role::Queen, targets & answers, sink);
        self.generate_role(Role::Bishop, targets & answers, sink);
        self.generate_role(Role::Knight, targets & answers, sink);
        self.generate_role(Role::Rook, targets & answers, sink);
        sink.piece(self.king(self.turn()), self.king_targets(targets));
    }

    #[inline(always)]
    fn generate_role(&self, role: Role, targets: Bitboard, sink: &mut impl Sink) {
        for from in self.board().of(self.turn(), role) {
            sink.piece(from, self.reach(role, from) & targets & self.pin_line(from));
        }
    }

    #[inline(always)]
    fn generate_pawns(&self, targets: Bitboard, sink: &mut impl Sink) {
        let (us, board) = (self.turn(), self.board());
        let pawns = board.of(us, Role::Pawn);
        let step = us.pick(8, -8);

        // Only rooks pin, so a pinned pawn can never capture, and can advance only on its king's file.
        let free = pawns & !self.pinned();
        let advancing = free | pawns & Bitboard::file(self.king(us).file());
        sink.pawns(us, advancing.forward(us) & !board.occupied() & targets, step);
        sink.pawns(us, free.forward(us).east() & board.side(!us) & targets, step + 1);
        sink.pawns(us, free.forward(us).west() & board.side(!us) & targets, step - 1);
    }
}
