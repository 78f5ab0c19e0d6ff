//! When counts start, change and end.

use crate::count::kind_of;
use crate::{
    ActionError, Bitboard, Color, Count, CountBasis, CountKind, Counting, Draws, LongGame, Position, Role, RuleSet,
};

/// What a piece count's plies gain when the bare king starts it by taking the last pawn. Usually that move is the one
/// that it counts from, and in competitions it is already the first number.
fn last_pawn_plies(rules: RuleSet) -> i16 {
    if rules.draws() == Draws::Competition { 1 } else { -1 }
}

impl Position {
    /// Which count runs.
    pub fn count_kind(&self) -> Option<CountKind> {
        self.count.map(|count| kind_of(self.rules(), self.board(), count.side()))
    }

    /// Starts a piece or simple count that is due, as when a position is set up by hand.
    /// The chaser gets its usual number of moves, whoever is to move.
    pub fn start_due_count(&mut self) {
        let due = |side| {
            let mut count = self.due_count(side, 0)?;
            if side != self.turn() {
                count = count.advanced();
            }
            Some(count)
        };
        self.count = self.count.or_else(|| due(self.turn())).or_else(|| due(!self.turn()));
    }

    /// See [`Setup::possible_counts`](crate::Setup::possible_counts).
    pub(crate) fn possible_counts(&self) -> Vec<Count> {
        let mut started = self.without_deadline();
        started.start_due_count();
        let Some(due) = started.count else {
            let open = Color::ALL.into_iter().filter_map(|side| self.board_count(side));
            return open.map(|count| if count.side() == self.turn() { count } else { count.advanced() }).collect();
        };
        // The counting side may have captured the pieces that set a shorter limit.
        let shorter = CountBasis::BY_PIECES
            .iter()
            .filter_map(|&basis| Count::new(self.rules(), due.side(), basis, due.ply()))
            .filter(|count| count.limit() < due.limit() && !count.has_run_out());
        [due].into_iter().chain(shorter.rev()).collect()
    }

    /// The board count that the side to move could declare now.
    pub(crate) fn declarable_count(&self) -> Option<Count> {
        self.board_count(self.turn()).filter(|_| self.counting() == Counting::Declared && self.count.is_none())
    }

    /// Whether the side to move runs a board count that it could stop.
    pub(crate) fn has_stoppable_count(&self) -> bool {
        self.counting() == Counting::Declared
            && self.count_kind() == Some(CountKind::Board)
            && self.count.is_some_and(|count| count.side() == self.turn())
    }

    /// Starts the board count of the side to move.
    pub(crate) fn declare_count(&mut self) -> Result<(), ActionError> {
        let refusal = if self.count.is_some() { ActionError::CountRunning } else { ActionError::CountNotOpen };
        self.count = Some(self.declarable_count().ok_or(refusal)?);
        Ok(())
    }

    /// Stops the board count of the side to move.
    pub(crate) fn stop_count(&mut self) -> Result<(), ActionError> {
        if !self.has_stoppable_count() {
            return Err(ActionError::NoCountToStop);
        }
        self.count = None;
        Ok(())
    }

    /// Brings the count up to date after a move, with the turn already handed over.
    #[inline]
    pub(crate) fn advance_count(&mut self, captured: Option<Role>, promoted: bool) {
        let can_count = match self.rules().long_game() {
            LongGame::BareKingDraws => false,
            LongGame::ThaiCount => self.board().role(Role::Pawn).is_empty(),
            LongGame::KhmerCount | LongGame::SimpleCount => true,
        };
        if !can_count {
            return;
        }
        self.count = self.count.map(Count::advanced);
        if self.rules().has_board_count() {
            self.update_tournament_count(captured, promoted);
        } else if self.count.is_none() {
            self.count = self.due_count(self.turn(), 0);
        } else if self.officers().is_empty() {
            self.count = None;
        }
    }

    fn update_tournament_count(&mut self, captured: Option<Role>, promoted: bool) {
        let (mover, waiting) = (!self.turn(), self.turn());
        if captured == Some(Role::Pawn) {
            self.start_piece_count(mover, last_pawn_plies(self.rules()));
        }
        if self.count.is_none() || captured.is_some() || promoted {
            self.start_piece_count(waiting, 0);
        }
        if self.count.is_none() && self.counting() == Counting::Automatic && !self.board().is_bare(waiting) {
            self.count = self.board_count(waiting);
        }
    }

    fn start_piece_count(&mut self, side: Color, plies_on: i16) {
        let Some(due) = self.due_count(side, plies_on) else { return };
        let may_keep = self.counting() == Counting::Declared && self.rules().long_game() == LongGame::KhmerCount;
        let kept = self.count.filter(|own| may_keep && own.side() == side && own.moves_left() < due.moves_left());
        self.count = kept.or(Some(due));
    }

    /// The piece or simple count of `side`, if the material calls for one.
    fn due_count(&self, side: Color, plies_on: i16) -> Option<Count> {
        let board = self.board();
        let ply = if self.rules().has_board_count() {
            let is_due = board.is_bare(side) && !board.is_bare(!side) && board.role(Role::Pawn).is_empty();
            is_due.then(|| (2 * board.occupied().len() as u16).saturating_add_signed(plies_on))?
        } else {
            (self.officers() & board.side(side)).is_empty().then_some(0)?
        };
        Count::new(self.rules(), side, CountBasis::of(board, !side), ply)
    }

    /// The board count of `side`, if it is open to that side.
    fn board_count(&self, side: Color) -> Option<Count> {
        let board = self.board();
        let is_open = match self.rules().long_game() {
            LongGame::ThaiCount => board.role(Role::Pawn).is_empty(),
            LongGame::KhmerCount => board.side(side).len() <= 3,
            LongGame::BareKingDraws | LongGame::SimpleCount => false,
        };
        if is_open && !board.is_bare(!side) && kind_of(self.rules(), board, side) == CountKind::Board {
            Count::new(self.rules(), side, CountBasis::Board, 0)
        } else {
            None
        }
    }

    /// The rooks, bishops and knights.
    fn officers(&self) -> Bitboard {
        self.board().role(Role::Rook) | self.board().role(Role::Bishop) | self.board().role(Role::Knight)
    }
}
