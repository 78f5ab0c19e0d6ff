//! Starting a round, and taking it back.

use std::mem;

use crate::{Board, Format, MAX_PLAYERS, Outcome, Pairing, Refusal, Tournament};

impl Tournament {
    pub(crate) fn pair(&mut self, pairings: &[Pairing]) -> Result<(), Refusal> {
        self.check_seats(pairings)?;
        if pairings.iter().all(|pairing| pairing.black.is_none()) && pairings.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        // Not `check_finished`: looking at every round each time would make a replay quadratic.
        if self.rounds.last().is_some_and(|round| !round.iter().all(Board::is_finished)) {
            return Err(Refusal::Unfinished);
        }
        if let (Format::KnockOut, Some(boards)) = (self.format, self.rounds.last()) {
            let through: Vec<usize> = boards.iter().filter_map(Board::winner).collect();
            if !pairings.iter().flat_map(|pairing| pairing.players()).all(|player| through.contains(&player)) {
                return Err(Refusal::NoPlace);
            }
        }
        // Standings take room for each player in each round, so a made-up record must not have rounds without end.
        let most_rounds = match self.format {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin => 2 * MAX_PLAYERS,
            Format::KnockOut => MAX_PLAYERS.next_power_of_two().ilog2() as usize,
        };
        if self.rounds.len() >= most_rounds {
            return Err(Refusal::Over);
        }
        if self.rounds.is_empty() {
            self.starters = self.present();
        }
        let is_seated = |player| pairings.iter().any(|pairing| pairing.has(player));
        self.excused.retain(|&(round, player)| round != self.rounds.len() || !is_seated(player));
        self.rounds.push(pairings.iter().map(|&pairing| self.new_board(pairing)).collect());
        Ok(())
    }

    pub(crate) fn unpair(&mut self) -> Result<(), Refusal> {
        if self.rounds.last().ok_or(Refusal::Unknown)?.iter().any(Board::is_played) {
            return Err(Refusal::HasResult);
        }
        self.rounds.pop();
        Ok(())
    }

    pub(crate) fn check_seats(&self, pairings: &[Pairing]) -> Result<(), Refusal> {
        let mut is_seated = vec![false; self.players.len()];
        for player in pairings.iter().flat_map(|pairing| pairing.players()) {
            if mem::replace(is_seated.get_mut(player).ok_or(Refusal::Unknown)?, true) {
                return Err(Refusal::SeatedTwice);
            }
        }
        Ok(())
    }

    pub(crate) fn check_finished(&self) -> Result<(), Refusal> {
        self.rounds.iter().flatten().all(Board::is_finished).then_some(()).ok_or(Refusal::Unfinished)
    }

    /// A board whose game is forfeited already if one of its players has withdrawn.
    pub(crate) fn new_board(&self, pairing: Pairing) -> Board {
        let mut board = Board::new(pairing);
        for game in &mut board.games {
            game.outcome = match (self.withdrawn[game.white], self.withdrawn[game.black]) {
                (false, false) => None,
                (false, true) => Some(Outcome::WhiteByForfeit),
                (true, false) => Some(Outcome::BlackByForfeit),
                (true, true) => Some(Outcome::BothAbsent),
            };
        }
        board
    }
}
