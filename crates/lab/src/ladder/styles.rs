//! What a player's games show of its style.

use std::fmt;

use mekong_engine::Style;
use mekong_engine::lab::exchange;
use mekong_rules::{Color, Counting, Move, Position, Role, attacks};

use crate::games::SelfplayGame;

/// Styles are measured over each game's first 40 moves, while there are pieces to have a style with.
const PLIES: usize = 80;

/// The sums of one player's moves.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    moves: u32,
    early_moves: u32,
    early_pawn_moves: u32,
    trades_on_offer: u32,
    trades: u32,
    checks_on_offer: u32,
    checks: u32,
    guards: u32,
}

impl Habits {
    pub fn add(&mut self, game: &SelfplayGame, side: Color) {
        let mut position = Position::start(game.rules, Counting::Automatic);
        let mut was_capture = false;
        for &(mv, _) in game.plies.iter().take(PLIES) {
            if position.turn() == side {
                self.note(&position, mv, was_capture);
            }
            was_capture = position.board().occupied().contains(mv.to());
            position.play(mv);
        }
    }

    fn note(&mut self, position: &Position, mv: Move, is_answering_a_capture: bool) {
        let (board, us) = (position.board(), position.turn());
        self.moves += 1;
        if position.move_number() <= 15 {
            self.early_moves += 1;
            self.early_pawn_moves += u32::from(board.role_at(mv.from()) == Some(Role::Pawn));
        }
        let is_trade = |&mv: &Move| {
            board.occupied().contains(mv.to())
                && exchange::wins_at_least(position, mv, -30)
                && !exchange::wins_at_least(position, mv, 31)
        };
        if !is_answering_a_capture && position.legal_moves().iter().any(is_trade) {
            self.trades_on_offer += 1;
            self.trades += u32::from(is_trade(&mv));
        }
        let is_check = |&mv: &Move| position.after(mv).is_check() && exchange::wins_at_least(position, mv, 0);
        if position.legal_moves().iter().any(is_check) {
            self.checks_on_offer += 1;
            self.checks += u32::from(is_check(&mv));
        }
        let pieces = board.side(us) & !board.role(Role::Pawn) & !board.role(Role::King);
        self.guards += (attacks::king(position.king(us)) & pieces).len();
    }

    /// The figure in which this style should lead the others.
    pub fn figure(&self, style: Style) -> Option<f64> {
        let (amount, of) = match style {
            Style::PawnPusher => (100 * self.early_pawn_moves, self.early_moves),
            Style::Trader => (100 * self.trades, self.trades_on_offer),
            Style::KingHunter => (100 * self.checks, self.checks_on_offer),
            Style::Fortress => (self.guards, self.moves),
            _ => return None,
        };
        Some(f64::from(amount) / f64::from(of.max(1)))
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pawns, trades, checks, guards] = [Style::PawnPusher, Style::Trader, Style::KingHunter, Style::Fortress]
            .map(|style| self.figure(style).unwrap_or_default());
        write!(
            f,
            "pawn moves {pawns:.0}%, trades made {trades:.0}%, safe checks given {checks:.0}%, guards {guards:.2}"
        )
    }
}
