use crate::{
    Bitboard, Board, Color, Count, Counting, Draws, LeapRights, Leaps, Move, Role, RuleSet, Setup, SetupError, Square,
    attacks, zobrist,
};

/// A possible position under a rule set. It prints as FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    hash: u64,
    checkers: Bitboard,
    pinned: Bitboard,
    leaps: LeapRights,
    pub(crate) count: Option<Count>,
    quiet_plies: u16,
    move_number: u16,
    turn: Color,
    rules: RuleSet,
    counting: Counting,
}

impl Position {
    /// The start of a game.
    pub fn start(rules: RuleSet, counting: Counting) -> Position {
        let leaps = if rules.leaps() == Leaps::None { LeapRights::NONE } else { LeapRights::ALL };
        Position::from_checked(rules, counting, Setup { leaps, ..Setup::new(Board::start(), Color::White) })
    }

    /// The position that `setup` describes, if it is possible. It starts no count: see [`Position::start_due_count`].
    pub fn from_setup(rules: RuleSet, counting: Counting, setup: Setup) -> Result<Position, SetupError> {
        setup.check(rules)?;
        Ok(Position::from_checked(rules, counting, setup))
    }

    pub(crate) fn from_checked(rules: RuleSet, counting: Counting, setup: Setup) -> Position {
        let Setup { board, turn, leaps, count, quiet_plies, move_number } = setup;
        let mut position = Position {
            hash: zobrist::position(&board, turn, leaps),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            count: count.map(|(limit, ply)| Count::loaded(rules, &board, turn, limit, ply)),
            board,
            leaps,
            quiet_plies,
            move_number,
            turn,
            rules,
            counting,
        };
        position.find_checks_and_pins();
        position
    }

    /// The rule set.
    #[inline]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whether board counts are declared or automatic.
    #[inline]
    pub fn counting(&self) -> Counting {
        self.counting
    }

    /// The pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Who may still leap.
    #[inline]
    pub fn leaps(&self) -> LeapRights {
        self.leaps
    }

    /// The count, while one runs.
    #[inline]
    pub fn count(&self) -> Option<Count> {
        self.count
    }

    /// The plies since a capture or a pawn move. A FEN with a count has no room for them, and reads as 0.
    #[inline]
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// The move number, which rises after each of Black's moves.
    #[inline]
    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// A hash of the pieces, the side to move and the leap rights.
    /// Its value may change in any release.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Equal for two positions of which one repeats the other. Its value may change in any release.
    #[inline]
    pub fn repetition_hash(&self) -> u64 {
        let ignores_turn = self.rules.draws() == Draws::Competition && self.turn == Color::Black;
        self.hash ^ if ignores_turn { zobrist::BLACK_TO_MOVE } else { 0 }
    }

    /// Where a king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.board.of(color, Role::King).0.trailing_zeros() as usize)
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of the side to move that shield their king from a rook.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Whether a legal move is a king's or a queen's leap.
    pub fn is_leap(&self, mv: Move) -> bool {
        self.leaps.squares().contains(mv.from()) && mv.from().distance(mv.to()) == 2
    }

    /// The position after a move, which must be legal: see [`Position::play`].
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Plays a move, which must be legal: from [`Position::legal_moves`] or [`Position::check_move`].
    /// Any other leaves a meaningless position, whose later use may panic.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let Some(role) = self.board.role_at(from) else { return };
        let arrives_as = mv.promotion().unwrap_or(role);
        let captured = self.board.role_at(to);

        if let Some(victim) = captured {
            self.board.remove(to, victim.of(!us));
            self.hash ^= zobrist::piece(victim.of(!us), to);
        }
        self.board.shift(role.of(us), from, to, arrives_as);
        self.hash ^= zobrist::piece(role.of(us), from) ^ zobrist::piece(arrives_as.of(us), to);
        if self.leaps != LeapRights::NONE {
            self.update_leaps(role, mv);
        }

        let is_quiet = captured.is_none() && role != Role::Pawn;
        self.quiet_plies = if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 };
        self.move_number = self.move_number.saturating_add(us.pick(0, 1));
        self.hand_over();
        self.advance_count(captured, arrives_as != role);
    }

    /// The position if the side to move could pass, which is no move of the game but a question that searches ask.
    /// `None` in check.
    #[inline]
    pub fn after_pass(&self) -> Option<Position> {
        (!self.is_check()).then(|| {
            let mut next = self.clone();
            next.hand_over();
            next.count = next.count.map(Count::advanced);
            next
        })
    }

    /// The same position with no count running, and with a no-progress clock that has run out set back to zero.
    #[must_use]
    pub fn without_deadline(&self) -> Position {
        let has_run_out = self.quiet_plies >= Position::NO_PROGRESS_PLIES && !self.rules.has_board_count();
        Position { count: None, quiet_plies: if has_run_out { 0 } else { self.quiet_plies }, ..self.clone() }
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.turn = !self.turn;
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    fn update_leaps(&mut self, role: Role, mv: Move) {
        let mut lost = Bitboard::of(mv.from()) | Bitboard::of(mv.to());
        if role == Role::Rook && self.rules.leaps() == Leaps::Club {
            lost |= attacks::cross(mv.to()) & self.board.of(!self.turn, Role::King);
        }
        let kept = self.leaps.without(lost);
        if kept != self.leaps {
            self.hash ^= zobrist::leaps(self.leaps.without(kept.squares()));
            self.leaps = kept;
        }
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        self.checkers = self.board.short_attackers(!us, king);
        self.pinned = Bitboard::EMPTY;
        for rook in self.board.of(!us, Role::Rook) & attacks::cross(king) {
            let shields = attacks::between(king, rook) & self.board.occupied();
            if shields.is_empty() {
                self.checkers |= Bitboard::of(rook);
            } else if !shields.several() {
                self.pinned |= shields & self.board.side(us);
            }
        }
    }
}
