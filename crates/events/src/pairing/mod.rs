//! Finding the next round.

mod bonds;
mod history;
mod knock_out;
mod round_robin;
mod swiss;

use crate::{Format, Pairing, Refusal, Tournament};

impl Tournament {
    /// The pairings of the next round, by board, for [`Change::Pair`](crate::Change::Pair).
    ///
    /// A Swiss round never repeats a pairing or a bye: if it would have to, the answer is [`Refusal::NoPairing`]. Within
    /// that it looks, in this order, for: no bye for someone who has won by forfeit; nobody with one colour three times
    /// running or three more of one colour; the bye for the lowest score; close scores; alternating colours; each
    /// score's top half against its bottom half. With [`Unplayed::Capped`](crate::Unplayed::Capped) the first of these
    /// is as strict as a repeat. A small field may get a worse round, if the best would leave a later one with no pairing.
    ///
    /// To keep siblings, and those whom the [`Regulations`](crate::Regulations) name, from meeting, a Swiss round pairs
    /// players who are a point apart, and a knock-out's first round exchanges its lower seeds.
    ///
    /// It is also refused as [`Refusal::Unfinished`], [`Refusal::Over`] or [`Refusal::TooFewPlayers`].
    pub fn next_round(&self) -> Result<Vec<Pairing>, Refusal> {
        let pairings = self.next_round_with_repeats()?;
        if let Format::Swiss { .. } = self.format {
            let histories = self.histories();
            if pairings.iter().any(|pairing| histories.is_repeat(pairing.white, pairing.black)) {
                return Err(Refusal::NoPairing);
            }
        }
        Ok(pairings)
    }

    /// As [`next_round`](Self::next_round), but a Swiss round that cannot do without repeats has as few as possible.
    pub fn next_round_with_repeats(&self) -> Result<Vec<Pairing>, Refusal> {
        self.check_finished()?;
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let is_drawn_up = !self.rounds.is_empty() && !matches!(self.format, Format::Swiss { .. });
        if !is_drawn_up && self.available().len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        Ok(match self.format {
            Format::Swiss { rounds } => swiss::pair(self, rounds),
            Format::RoundRobin => round_robin::pair(self),
            Format::KnockOut => knock_out::pair(self),
        })
    }

    /// How many rounds there will be in all. After late entries, withdrawals or changes by hand, a round robin may need
    /// more than this.
    pub fn planned_rounds(&self) -> usize {
        match self.format {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin => self.rounds.len() + round_robin::rounds_left(self),
            Format::KnockOut => self.rounds.len() + knock_out::rounds_left(self),
        }
    }

    /// Whether every planned round is paired, and every game has its result.
    pub fn is_over(&self) -> bool {
        !self.rounds.is_empty() && self.check_finished().is_ok() && self.rounds.len() >= self.planned_rounds()
    }
}
