//! Positions for the endgame trainer.

use mekong_rules::{Color, Position, Setup};
use mekong_tables::{Forced, RatedMove};
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Analyst;
use super::tables::needed;
use crate::record::GameRecord;

/// Some lengths are rare, or do not exist. After this many tries the nearest will do.
const TRIES: u64 = 400_000;

#[wasm_bindgen]
impl Analyst {
    /// A random position with the men of `example`, in which White mates in about `moves`. With White to move the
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
        let mut nearest: Option<(Position, u16)> = None;
        for position in
            numbers.filter_map(|number| ending.position(rules, number)).filter(|position| position.turn().id() == turn)
        {
            let miss = nearest.as_ref().map_or(u16::MAX, |(_, length)| length.abs_diff(moves));
            if miss == 0 {
                break;
            }
            let length = self.tables.verdict(&position)?.forced.map_or(0, Forced::moves);
            if length > 0 && length.abs_diff(moves) < miss && self.is_instructive(&position, length) {
                nearest = Some((position, length));
            }
        }
        let (position, moves) = nearest.ok_or_else(|| JsError::new("this ending has no mate"))?;
        let mut setup = Setup::new(position.board().clone(), position.turn());
        if position.turn() == Color::Black {
            setup.count = position.count().map(|count| (count.limit(), count.limit().saturating_sub(2 * (moves - 1))));
        }
        Ok(Position::from_setup(rules, position.counting(), setup)?.to_string())
    }

    /// Whether its mate fits the count, and the side to move can go wrong.
    fn is_instructive(&self, position: &Position, length: u16) -> bool {
        let fits = position.count().is_some_and(|count| length <= count.moves_left());
        let differ = |moves: Vec<RatedMove>| moves.iter().any(|rated| rated.verdict != moves[0].verdict);
        fits && self.tables.moves(position).is_ok_and(differ)
    }
}
