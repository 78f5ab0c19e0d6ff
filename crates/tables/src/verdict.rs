use mekong_rules::Color;

/// A win that can be forced if the deadline that stands leaves time for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forced {
    /// Who forces it.
    pub winner: Color,
    /// How long it takes against the best defence.
    pub plies: u16,
    /// Whether those plies end in mate. Otherwise they end in mate or in a move that brings a new deadline, under which
    /// the game is still won.
    pub is_mate: bool,
    pub(crate) is_winners_turn: bool,
}

impl Forced {
    /// How many moves of the winner's it takes.
    pub fn moves(self) -> u16 {
        self.moves_in(self.plies)
    }

    fn moves_in(self, plies: u16) -> u16 {
        (plies + u16::from(self.is_winners_turn)) / 2
    }
}

/// How a position ends with perfect play, under the automatic count and with repetition ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The win that one side could force, in time or not.
    pub forced: Option<Forced>,
    /// How many more plies can be played before the count, or lack of progress, draws. `None` if there is no limit.
    pub plies_left: Option<u16>,
}

impl Verdict {
    /// Who wins in time, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        self.forced.filter(|forced| self.plies_left.is_none_or(|left| forced.plies <= left)).map(|forced| forced.winner)
    }

    /// How many more moves the deadline gives the side that could force a win.
    pub fn moves_left(self) -> Option<u16> {
        Some(self.forced?.moves_in(self.plies_left?))
    }

    /// How many moves the winner can waste and still win, if there is a winner and a deadline.
    pub fn spare_moves(self) -> Option<u16> {
        Some(self.plies_left?.checked_sub(self.forced?.plies)? / 2)
    }
}
