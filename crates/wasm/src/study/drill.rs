//! Positions for the endgame trainer.

use mekong_rules::{Color, Position, Setup};
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{Analyst, needed};
use crate::record::GameRecord;

/// Far more than it takes to meet the rarest length that the trainer asks for.
const TRIES: u64 = 3_000_000;

#[wasm_bindgen]
impl Analyst {
    /// A random position with the men of `example`, in which White mates in exactly `moves`. With White to move the
    /// count has just begun; with Black to move it leaves White one move too few, so Black has none to waste.
    pub fn drill(
        &self,
        example: Ts<GameRecord>,
        #[wasm_bindgen(unchecked_param_type = "Color")] turn: &str,
        moves: u16,
        seed: f64,
    ) -> Result<String, JsError> {
        let game = example.to_rust()?.replay()?;
        let (rules, ending) = (game.position().rules(), needed(game.position()).pop());
        let ending = ending.ok_or_else(|| JsError::new("the example is not in a table"))?;
        let numbers = (0..TRIES).map(|n| (seed as u64 + n).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
        let found = numbers.filter_map(|number| ending.position(rules, number)).find(|position| {
            let is_fit = |forced: mekong_tables::Forced| forced.moves() == moves;
            position.turn().id() == turn
                && position.legal_move_count() > 1
                && self.tables.verdict(position).is_ok_and(|verdict| verdict.forced.is_some_and(is_fit))
        });
        let position = found.ok_or_else(|| JsError::new("no mate is that long"))?;
        let mut setup = Setup::new(position.board().clone(), position.turn());
        if position.turn() == Color::Black {
            setup.count = position.count().map(|count| (count.limit(), count.limit().saturating_sub(2 * (moves - 1))));
        }
        Ok(Position::from_setup(rules, position.counting(), setup)?.to_string())
    }
}
