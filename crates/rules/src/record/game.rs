//! Turning a game into a record, and a record's main line into a game.

use super::{Cause, CountChange, GameResult, Record, Turn};
use crate::{Action, Game};

impl Record {
    /// The game's moves and its result. It is refused only if it passes [`MAX_MOVES`](super::MAX_MOVES).
    pub fn from_game(game: &Game) -> Result<Record, Cause> {
        let mut record = Record::new(game.start().clone());
        let (mut parent, mut count) = (None, None);
        for &action in game.actions() {
            match action {
                Action::StartCount => count = Some(CountChange::Start),
                Action::StopCount => count = Some(CountChange::Stop),
                Action::Move(mv) => parent = Some(record.push(Turn { count: count.take(), ..Turn::new(parent, mv) })?),
                Action::Resign(_) | Action::AgreeDraw | Action::RunOutOfTime(_) => {}
            }
        }
        if let Some(outcome) = game.outcome() {
            record.result = outcome.winner.map_or(GameResult::Draw, GameResult::Win);
        }
        Ok(record)
    }

    /// The game at the end of the main line. Its outcome is the one that the rules give, whatever the record states.
    ///
    /// ```
    /// use mekong_rules::record::{Reader, Record};
    ///
    /// let record = Reader::new("1. e4 d5 (1... e5) 2. exd5 *".as_bytes(), None)?.next().unwrap()?.record;
    /// let game = record.to_game();
    /// assert_eq!(game.plies(), 3);
    /// assert_eq!(Record::from_game(&game)?.to_game(), game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(self.start().clone());
        for turn in self.main_line().map(|index| &self.turns()[index]) {
            let count = turn.count.map(|change| match change {
                CountChange::Start => Action::StartCount,
                CountChange::Stop => Action::StopCount,
            });
            for action in count.into_iter().chain([Action::Move(turn.mv)]) {
                game.apply_past_draws(action).expect("a record holds only what is legal");
            }
        }
        game
    }
}
