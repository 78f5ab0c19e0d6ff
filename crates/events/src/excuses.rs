//! Half-point byes.

use crate::{Format, Pairing, Refusal, Tournament};

impl Tournament {
    /// The rounds for which the player has a half-point bye, past and to come.
    pub fn excused_rounds(&self, player: usize) -> Vec<usize> {
        self.excused.iter().filter(|(_, excused)| *excused == player).map(|(round, _)| *round).collect()
    }

    /// Those who are there to be paired in the next round.
    pub(crate) fn available(&self) -> Vec<usize> {
        self.present().into_iter().filter(|&player| !self.excused.contains(&(self.rounds.len(), player))).collect()
    }

    pub(crate) fn excuse(&mut self, player: usize, round: usize) -> Result<(), Refusal> {
        let Format::Swiss { rounds } = self.format else { return Err(Refusal::NoExcuse) };
        if player >= self.players.len() || round >= rounds {
            return Err(Refusal::Unknown);
        }
        let is_seated = self.rounds.get(round).is_some_and(|boards| boards.iter().any(|it| it.pairing.has(player)));
        if self.withdrawn[player] || is_seated && round + 1 < self.rounds.len() {
            return Err(Refusal::NoExcuse);
        }
        if is_seated {
            self.seat(Pairing::bye(player))?;
            self.rounds[round].retain(|board| !board.pairing.has(player));
        }
        self.excused.insert((round, player));
        Ok(())
    }

    pub(crate) fn unexcuse(&mut self, player: usize, round: usize) -> Result<(), Refusal> {
        self.excused.remove(&(round, player)).then_some(()).ok_or(Refusal::Unknown)
    }
}
