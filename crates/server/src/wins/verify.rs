//! Whether a game is a win over the level that it names.

use mekong_engine::{Level, Network, Opponent};
use mekong_rules::{Action, Color, Counting, Game, Outcome, Position, Reason, RuleSet};

use crate::problem::{Error, Result};

/// A legal game from the start that ends with the player's mate. Whether the computer played it is still to be seen.
pub struct Mate {
    pub level: Level,
    pub seed: u64,
    pub player: Color,
    pub game: Game,
}

pub fn refusal(why: impl ToString) -> Error {
    Error::NotAWin(why.to_string())
}

impl Mate {
    pub fn check(rules: RuleSet, level: Level, seed: u64, player: Color, actions: &[String]) -> Result<Mate> {
        let mut game = Game::new(Position::start(rules, Counting::Declared));
        for (number, text) in (1..).zip(actions) {
            let action = text.parse().map_err(refusal)?;
            game.apply(action).map_err(|why| refusal(format!("action {number}, {action}, is not allowed: {why}")))?;
        }
        if game.outcome() != Some(Outcome { winner: Some(player), reason: Reason::of_win(rules) }) {
            return Err(refusal(format!("it does not end with a mate by {player}")));
        }
        Ok(Mate { level, seed, player, game })
    }

    /// The player's moves.
    pub fn moves(&self) -> u32 {
        self.game.plies().div_ceil(2) as u32
    }

    /// The work of [`Mate::replay`], in the units of `--replay-limit`.
    pub fn replay_cost(&self) -> u32 {
        self.moves()
            * match self.level {
                Level::Easy => 1,
                Level::Normal => 2,
                _ => 10,
            }
    }

    /// Has the level play each of its turns again, and stops at the first that differs.
    pub fn replay(&self) -> Result<()> {
        let computer = Opponent::new(Network::levels(), self.level, self.seed);
        let mut game = Game::new(self.game.start().clone());
        for turn in self.game.actions().split_inclusive(|action| matches!(action, Action::Move(_))) {
            let is_computers = game.position().turn() != self.player;
            if is_computers && !computer.turn(&game).is_some_and(|played| played.actions().eq(turn.iter().copied())) {
                let number = game.position().move_number();
                return Err(refusal(format!(
                    "the computer's move {number} is not the one that {} plays with this seed",
                    self.level
                )));
            }
            turn.iter().try_for_each(|&action| game.apply(action)).map_err(refusal)?;
        }
        Ok(())
    }
}
