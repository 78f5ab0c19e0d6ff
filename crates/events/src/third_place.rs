//! A knock-out's game for third place. It follows from the semi-finals, so no change holds its pairing.

use crate::{Board, Change, Format, Refusal, Tournament};

impl Tournament {
    /// The game for third place, once it is paired. It is the last board of the last round.
    pub fn third_place_board(&self) -> Option<&Board> {
        self.rounds.last()?.last().filter(|_| self.has_third_place_board)
    }

    /// A round's boards without that one.
    pub(crate) fn bracket_boards(&self, round: usize) -> &[Board] {
        let boards = &self.rounds[round];
        &boards[..boards.len() - usize::from(self.has_third_place_board && round + 1 == self.rounds.len())]
    }

    /// The semi-finals, if the final has been paired and their losers are to meet.
    fn semi_finals(&self) -> Option<&[Board; 2]> {
        let [.., before, last] = &self.rounds[..] else { return None };
        let is_due = self.format == Format::KnockOut && self.regulations.third_place && last.len() == 1;
        before[..].try_into().ok().filter(|_| is_due)
    }

    fn beaten_semi_finalists(&self) -> Option<[usize; 2]> {
        let loser = |board: &Board| {
            let winner = board.winner()?;
            board.pairing.players().find(|&player| player != winner)
        };
        let [one, other] = self.semi_finals()?;
        Some([loser(one)?, loser(other)?])
    }

    fn push_third_place_board(&mut self, board: Board) {
        self.rounds.last_mut().expect("the final has been paired").push(board);
        self.has_third_place_board = true;
    }

    pub(crate) fn add_third_place_board(&mut self) {
        if let Some([one, other]) = self.beaten_semi_finalists() {
            self.push_third_place_board(self.new_board(self.histories().with_colors(one, other)));
        }
    }

    /// Makes a change to the bracket without the game for third place, and then sees whether that game still stands.
    pub(crate) fn make_beside_third_place(&mut self, change: Change) -> Result<(), Refusal> {
        let last = self.rounds.len() - 1;
        let mut changed = self.clone();
        let board = changed.rounds[last].pop().expect("it is the last board");
        changed.has_third_place_board = false;
        let refusal = match change {
            Change::Score { round, board: 1, .. } if round == last => return self.make(change),
            Change::Seat { pairing } if pairing.players().filter(|&it| board.pairing.has(it)).count() == 2 => {
                return self.make(change);
            }
            Change::Score { .. } => Refusal::PlayedOn,
            _ => Refusal::HasResult,
        };
        changed.make(change)?;

        let is_being_corrected = changed.semi_finals().is_some_and(|boards| !boards.iter().all(Board::is_finished));
        let has_same_players =
            changed.beaten_semi_finalists().is_some_and(|players| players.iter().all(|&it| board.pairing.has(it)));
        if changed.rounds.len() == self.rounds.len() && (is_being_corrected || has_same_players) {
            changed.push_third_place_board(board);
        } else if board.is_played() {
            return Err(refusal);
        } else {
            changed.add_third_place_board();
        }
        *self = changed;
        Ok(())
    }
}
