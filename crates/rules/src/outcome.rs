use std::fmt;

use crate::{Bitboard, CheckRule, Color, Draws, LongGame, Position, Role, RuleSet, Square};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// A side has only its king, under the casual rules.
    BareKing,
    /// Too little is left to give mate.
    DeadPosition,
    /// The count ran out.
    Count,
    /// The same position stood for the third time.
    Repetition,
    /// 128 plies passed without a capture or a pawn move, under rules with no board count.
    NoProgress,
    /// The game reached 1,000 plies.
    Length,
    /// A player resigned.
    Resignation,
    /// The players agreed to draw.
    Agreement,
    /// A player's time ran out.
    Time,
    /// The side to move is in check, under rules where the first check wins.
    Check,
}

impl Reason {
    /// Every reason.
    pub const ALL: &[Reason] = &[
        Reason::Checkmate,
        Reason::Stalemate,
        Reason::BareKing,
        Reason::DeadPosition,
        Reason::Count,
        Reason::Repetition,
        Reason::NoProgress,
        Reason::Length,
        Reason::Resignation,
        Reason::Agreement,
        Reason::Time,
        Reason::Check,
    ];

    /// How a game is won on the board under these rules.
    pub const fn of_win(rules: RuleSet) -> Reason {
        if matches!(rules.check(), CheckRule::FirstCheckWins) { Reason::Check } else { Reason::Checkmate }
    }

    /// Its id on the command line and in the API.
    pub const fn id(self) -> &'static str {
        match self {
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::BareKing => "bare-king",
            Reason::DeadPosition => "dead-position",
            Reason::Count => "count",
            Reason::Repetition => "repetition",
            Reason::NoProgress => "no-progress",
            Reason::Length => "length",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Time => "time",
            Reason::Check => "check",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason.id()),
            None => write!(f, "Draw ({})", self.reason.id()),
        }
    }
}

impl Position {
    /// The plies without a capture or a pawn move that draw a game for lack of progress.
    pub const NO_PROGRESS_PLIES: u16 = 128;

    /// How the game ends here, as far as one position tells. [`Game`](crate::Game) adds repetition and length.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.legal_move_count(), self.is_check()) {
            (0, true) => Some(Outcome { winner: Some(!self.turn()), reason: Reason::of_win(self.rules()) }),
            (0, false) => Some(Outcome::draw(Reason::Stalemate)),
            _ => self.draw_by_rule().map(Outcome::draw),
        }
    }

    /// The draw by material, count or lack of progress that holds here, provided that the side to move has a move.
    #[inline]
    pub fn draw_by_rule(&self) -> Option<Reason> {
        if let Some(bare) = Color::ALL.into_iter().find(|&color| self.board().is_bare(color)) {
            if self.rules().long_game() == LongGame::BareKingDraws {
                return Some(Reason::BareKing);
            }
            if self.cannot_mate(!bare) && (self.rules().draws() == Draws::Usual || self.board().is_bare(!bare)) {
                return Some(Reason::DeadPosition);
            }
        }
        match self.count() {
            Some(count) => count.has_run_out().then_some(Reason::Count),
            None => (self.quiet_plies() >= Position::NO_PROGRESS_PLIES && !self.rules().has_board_count())
                .then_some(Reason::NoProgress),
        }
    }

    /// The outcome if the time of `late` runs out here.
    pub(crate) fn outcome_on_time(&self, late: Color) -> Outcome {
        let has_enough = match self.rules().draws() {
            Draws::Usual => !self.cannot_mate(!late),
            Draws::Competition => self.has_mating_force(!late),
        };
        let is_counting = self.count().is_some_and(|count| count.side() != late);
        Outcome { winner: (has_enough && !is_counting).then_some(!late), reason: Reason::Time }
    }

    /// A rook; a knight or bishop with any other man; or three queens and pawns that between them reach both colours.
    fn has_mating_force(&self, color: Color) -> bool {
        let of = |role| self.board().of(color, role);
        let men = self.board().side(color) & !of(Role::King);
        let promotions = of(Role::Pawn).map(|pawn| Bitboard::of(Square::at(pawn.file(), color.pick(5, 2))));
        let queens = promotions.fold(of(Role::Queen), |queens, square| queens | square);
        of(Role::Rook).any()
            || (of(Role::Knight) | of(Role::Bishop)).any() && men.several()
            || men.len() >= 3 && (queens & Bitboard::DARK).any() && (queens & !Bitboard::DARK).any()
    }

    /// Whether `color` has too little to mate a bare king.
    pub fn cannot_mate(&self, color: Color) -> bool {
        let board = self.board();
        let men = board.side(color) & !board.role(Role::King);
        if men.is_empty() || self.rules().check() != CheckRule::KingMayFlee {
            return men.is_empty();
        }
        let only = |squares: Bitboard| (men & !squares).is_empty();
        let one_knight_or_pawn = !men.several() && only(board.role(Role::Knight) | board.role(Role::Pawn));
        one_knight_or_pawn || only(board.role(Role::Queen)) && (only(Bitboard::DARK) || only(!Bitboard::DARK))
    }
}
