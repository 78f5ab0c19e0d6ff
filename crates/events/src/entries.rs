//! Who takes part: entering, leaving and coming back.

use crate::{Format, MAX_PLAYERS, Pairing, Player, Refusal, Tournament};

impl Tournament {
    /// The players who have not withdrawn.
    pub(crate) fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.withdrawn[player]).collect()
    }

    /// All but those who withdrew without ever being paired.
    pub(crate) fn participants(&self) -> Vec<usize> {
        let mut takes_part: Vec<bool> = self.withdrawn.iter().map(|has_left| !has_left).collect();
        for player in self.rounds.iter().flatten().flat_map(|board| board.pairing.players()) {
            takes_part[player] = true;
        }
        (0..self.players.len()).filter(|&player| takes_part[player]).collect()
    }

    pub(crate) fn enter(&mut self, players: Vec<Player>) -> Result<(), Refusal> {
        players.iter().try_for_each(check_name)?;
        let latecomers = self.players.len()..self.players.len() + players.len();
        if latecomers.end > MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        let places = self.late_places(players.len())?;
        self.players.extend(players);
        self.withdrawn.resize(latecomers.end, false);
        places.into_iter().zip(latecomers).for_each(|(place, player)| self.fill_bye(place, player));
        Ok(())
    }

    pub(crate) fn edit(&mut self, player: usize, details: Player) -> Result<(), Refusal> {
        check_name(&details)?;
        *self.players.get_mut(player).ok_or(Refusal::Unknown)? = details;
        Ok(())
    }

    pub(crate) fn withdraw(&mut self, player: usize) -> Result<(), Refusal> {
        *self.withdrawn.get_mut(player).ok_or(Refusal::Unknown)? = true;
        self.excused.retain(|&(round, excused)| excused != player || round < self.rounds.len());
        Ok(())
    }

    pub(crate) fn readmit(&mut self, player: usize) -> Result<(), Refusal> {
        self.players.get(player).ok_or(Refusal::Unknown)?;
        let places = if self.participants().contains(&player) { Vec::new() } else { self.late_places(1)? };
        self.withdrawn[player] = false;
        places.into_iter().for_each(|place| self.fill_bye(place, player));
        Ok(())
    }

    /// The boards for so many latecomers, if this is a knock-out that has begun. The lowest seeds lose their byes first.
    fn late_places(&self, count: usize) -> Result<Vec<usize>, Refusal> {
        if self.format != Format::KnockOut || self.rounds.is_empty() {
            return Ok(Vec::new());
        }
        let [round] = &self.rounds[..] else { return Err(Refusal::NoPlace) };
        let mut byes: Vec<usize> = (0..round.len()).filter(|&place| round[place].pairing.black.is_none()).collect();
        if byes.len() < count {
            return Err(Refusal::NoPlace);
        }
        byes.sort_by_key(|&place| round[place].pairing.white);
        Ok(byes.into_iter().rev().take(count).collect())
    }

    fn fill_bye(&mut self, place: usize, latecomer: usize) {
        self.rounds[0][place] = self.new_board(Pairing { black: Some(latecomer), ..self.rounds[0][place].pairing });
    }
}

fn check_name(player: &Player) -> Result<(), Refusal> {
    if player.name.trim().is_empty() { Err(Refusal::NoName) } else { Ok(()) }
}
