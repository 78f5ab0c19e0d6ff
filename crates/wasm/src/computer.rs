//! The engine, for a worker.

use std::sync::Arc;
use std::time::Duration;

use mekong_engine::{Engine, Limits, Network, Observer, Opponent, Strength, Turn};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::record::GameRecord;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Stopwatch(f64);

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

fn to_page(turn: Option<Turn>) -> Result<Ts<ComputerTurn>, JsError> {
    let turn = turn.ok_or_else(|| JsError::new("there is no legal move"))?;
    let actions = turn.actions().map(|action| action.to_string()).collect();
    Ok(ComputerTurn { actions, accepts_draw: turn.accepts_draw, nodes: turn.nodes as f64 }.into_ts()?)
}

#[wasm_bindgen]
pub struct Computer {
    network: Arc<Network>,
    /// Made when first needed, since the levels do without its large table.
    engine: Option<Engine>,
}

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &[u8]) -> Result<Computer, JsError> {
        Ok(Computer { network: Arc::new(Network::from_bytes(network)?), engine: None })
    }

    /// The turn of a step on the ladder.
    pub fn play(&self, record: Ts<GameRecord>, step: u8, seed: f64) -> Result<Ts<ComputerTurn>, JsError> {
        let strength = Strength::step(step).ok_or_else(|| JsError::new("there is no such step"))?;
        to_page(Opponent::new(self.network.clone(), strength, seed as u64).turn(&record.to_rust()?.replay()?))
    }

    /// The turn at full strength.
    pub fn think(&mut self, record: Ts<GameRecord>, milliseconds: u32) -> Result<Ts<ComputerTurn>, JsError> {
        let mut stopwatch = Stopwatch(now());
        let game = record.to_rust()?.replay()?;
        let limits = Limits::move_time(Duration::from_millis(milliseconds.into()));
        let report = self.engine().search(&game, &limits, &mut stopwatch);
        to_page(report.lines.first().map(|line| Turn::new(&game, line.moves[0], line.score.value(), report.nodes)))
    }

    /// Whether it takes a draw that the side to move offers.
    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(&self, record: Ts<GameRecord>) -> Result<bool, JsError> {
        Ok(Opponent::accepts_draw(&self.network, &record.to_rust()?.replay()?))
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.engine().clear();
    }

    fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(self.network.clone()))
    }
}
