//! Positions for the endgame trainer.

use std::iter::successors;

use mekong_rules::{Color, Position, Setup};
use mekong_tables::{Forced, RatedMove};
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Analyst;
use super::tables::needed;
use crate::record::GameRecord;

/// Some lengths are rare, or do not exist. After this many tries the nearest will do.
const TRIES: u64 = 400_000;
/// A compact table is slow to read at random. So of this many positions, the few nearest are played down to the length.
const COMPACT_TRIES: usize = 800;
const PLAYED_DOWN: usize = 6;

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
        let mut positions: Box<dyn Iterator<Item = Position>> =
            Box::new(numbers.filter_map(|number| ending.position(rules, number)));
        if ending.is_compact() {
            positions = Box::new(self.played_down(positions.take(COMPACT_TRIES).collect(), moves));
        }
        let mut nearest: Option<(Position, u16)> = None;
        for position in positions.filter(|position| position.turn().id() == turn) {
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

    /// The positions of best play, each with a fresh count, from those of `starts` that are least longer than `moves`.
    fn played_down(&self, mut starts: Vec<Position>, moves: u16) -> impl Iterator<Item = Position> {
        let length = |position: &Position| self.tables.estimate(position).ok()?.forced.map(Forced::moves);
        // An estimate may be three moves too long.
        let surely_long = moves + 3;
        starts.sort_by_cached_key(|start| {
            let length = length(start).unwrap_or(0);
            (length < surely_long, length.abs_diff(surely_long))
        });
        let next = move |position: &Position| {
            let after = position.after(self.tables.moves(position).ok()?.first()?.mv);
            let is_same_ending = after.board().occupied().len() == position.board().occupied().len();
            (is_same_ending && length(&after)? >= moves).then_some(())?;
            let setup = Setup::new(after.board().clone(), after.turn());
            let mut fresh = Position::from_setup(after.rules(), after.counting(), setup).ok()?;
            fresh.start_due_count();
            Some(fresh)
        };
        starts.into_iter().take(PLAYED_DOWN).flat_map(move |start| successors(Some(start), next))
    }

    /// Whether its mate fits the count, and the side to move can go wrong.
    fn is_instructive(&self, position: &Position, length: u16) -> bool {
        let fits = position.count().is_some_and(|count| length <= count.moves_left());
        let differ = |moves: Vec<RatedMove>| moves.iter().any(|rated| rated.verdict != moves[0].verdict);
        fits && self.tables.moves(position).is_ok_and(differ)
    }
}
