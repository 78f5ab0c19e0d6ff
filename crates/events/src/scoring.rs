//! Entering and correcting results.

use crate::{Board, Format, Game, Outcome, Pairing, Refusal, Tournament};

impl Tournament {
    pub(crate) fn score(
        &mut self,
        round: usize,
        place: usize,
        game: usize,
        outcome: Option<Outcome>,
    ) -> Result<(), Refusal> {
        let mut board = self.rounds.get(round).and_then(|boards| boards.get(place)).ok_or(Refusal::Unknown)?.clone();
        let scored = board.games.get_mut(game).ok_or(Refusal::Unknown)?;
        if scored.outcome == outcome {
            return Ok(());
        }
        scored.outcome = outcome;
        if self.format == Format::KnockOut {
            let tie_break = Game { white: scored.black, black: scored.white, outcome: None };
            board.games.truncate(game + 1);
            board.games.extend((outcome == Some(Outcome::Draw)).then_some(tie_break));
            if board.is_finished() && round + 1 < self.rounds.len() {
                self.send_through(&board, round + 1)?;
            }
        }
        self.rounds[round][place] = board;
        Ok(())
    }

    /// Puts a corrected board's winner in the loser's place, from round `next` on.
    fn send_through(&mut self, corrected: &Board, next: usize) -> Result<(), Refusal> {
        let is_through = |&player: &usize| self.rounds[next].iter().any(|board| board.pairing.has(player));
        let (old, new) = match (corrected.pairing.players().find(is_through), corrected.winner()) {
            (old, new) if old == new => return Ok(()),
            (Some(old), Some(new)) => (old, new),
            _ => return Err(Refusal::PlayedOn),
        };
        let mut later = self.rounds[next..].to_vec();
        let last = later.len() - 1;
        for (round, boards) in later.iter_mut().enumerate() {
            for board in boards.iter_mut().filter(|board| board.pairing.has(old)) {
                let has_led_on = round < last && !board.games.is_empty() && board.is_finished();
                if board.is_played() || has_led_on {
                    return Err(Refusal::PlayedOn);
                }
                let replaced = |player| if player == old { new } else { player };
                let Pairing { white, black } = board.pairing;
                *board = self.new_board(Pairing { white: replaced(white), black: black.map(replaced) });
            }
        }
        self.rounds.splice(next.., later);
        Ok(())
    }
}
