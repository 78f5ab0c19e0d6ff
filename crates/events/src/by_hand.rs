//! A pairing changed by hand.

use crate::{Format, Pairing, Refusal, Tournament};

impl Tournament {
    pub(crate) fn seat(&mut self, pairing: Pairing) -> Result<(), Refusal> {
        self.check_seats(&[pairing])?;
        let mut round = self.rounds.last().ok_or(Refusal::Unknown)?.clone();
        let place_of = |player| round.iter().position(|board| board.pairing.has(player));
        let mut places: Vec<usize> = pairing.players().filter_map(place_of).collect();
        let were_all_seated = places.len() == pairing.players().count();
        places.dedup();
        if pairing.black.is_none() {
            // Whoever had the bye takes over the opponent.
            places.extend(round.iter().rposition(|board| board.pairing.black.is_none() && board.pairing != pairing));
        }
        if places.iter().any(|&place| round[place].is_played()) {
            return Err(Refusal::HasResult);
        }

        let is_swiss = matches!(self.format, Format::Swiss { .. });
        let left_over: Vec<usize> = (places.iter().flat_map(|&place| round[place].pairing.players()))
            .filter(|&player| !(pairing.has(player) || is_swiss && self.withdrawn[player]))
            .collect();
        let others = match left_over[..] {
            [] => None,
            [alone] => Some(Pairing::bye(alone)),
            [first, second, ..] => Some(self.histories().with_colors(first, second)),
        };
        let mut boards: Vec<_> = [pairing].into_iter().chain(others).map(|pairing| self.new_board(pairing)).collect();

        if self.format != Format::KnockOut {
            // A game takes a game's place, so that the other boards keep their numbers.
            places.sort_by_key(|&place| round[place].games.is_empty());
            boards.sort_by_key(|board| board.games.is_empty());
        } else if !were_all_seated || places.len() != boards.len() {
            // A bracket keeps its shape.
            return Err(Refusal::NoPlace);
        }
        let mut boards = boards.into_iter();
        // Only the last of the places can be left empty, so removing it moves none of the others.
        for place in places {
            match boards.next() {
                Some(board) => round[place] = board,
                None => drop(round.remove(place)),
            }
        }
        round.extend(boards);
        if self.format != Format::KnockOut {
            round.sort_by_key(|board| board.games.is_empty());
        }
        self.rounds.pop();
        self.excused.retain(|&(excused, player)| excused != self.rounds.len() || !pairing.has(player));
        self.rounds.push(round);
        Ok(())
    }
}
