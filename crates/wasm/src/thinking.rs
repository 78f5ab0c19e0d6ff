//! What the levels' worker and Sian's have in common.

use std::sync::Arc;
use std::time::Duration;

use mekong_engine::{Engine, Limits, Network, Observer, Opponent, Rung, Turn};
use mekong_rules::Game;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub struct Stopwatch(f64);

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch(now())
    }
}

impl Observer for Stopwatch {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(((now() - self.0) * 1000.0) as u64)
    }
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ComputerTurn {
    /// A count start or stop, if it makes one, and then its move.
    actions: Vec<String>,
    /// Whether it would rather take a draw, if one is on offer.
    accepts_draw: bool,
    nodes: f64,
}

pub fn to_page(turn: Option<Turn>) -> Result<Ts<ComputerTurn>, JsError> {
    let turn = turn.ok_or_else(|| JsError::new("there is no legal move"))?;
    let actions = turn.actions().map(|action| action.to_string()).collect();
    Ok(ComputerTurn { actions, accepts_draw: turn.accepts_draw, nodes: turn.nodes as f64 }.into_ts()?)
}

/// The turn of an opponent on the ladder.
pub fn play_rung(network: &Arc<Network>, game: &Game, number: u8, seed: f64) -> Result<Ts<ComputerTurn>, JsError> {
    let rung = Rung::new(number).ok_or_else(|| JsError::new("there is no such rung"))?;
    to_page(Opponent::on_rung(network.clone(), rung, seed as u64).turn(game))
}

/// The turn at full strength.
pub fn think(engine: &mut Engine, game: &Game, milliseconds: u32) -> Result<Ts<ComputerTurn>, JsError> {
    let limits = Limits::move_time(Duration::from_millis(milliseconds.into()));
    let report = engine.search(game, &limits, &mut Stopwatch::start());
    to_page(report.lines.first().map(|line| Turn::new(game, line.moves[0], line.score.value(), report.nodes)))
}
