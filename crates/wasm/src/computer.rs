//! The levels, for a worker.

use std::sync::Arc;

use mekong_engine::{Engine, Network, Opponent, Strength};
use tsify::Ts;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::record::GameRecord;
use crate::thinking::{ComputerTurn, play_rung, think, to_page};

#[wasm_bindgen]
extern "C" {
    type Fields;
    #[wasm_bindgen(method, getter)]
    fn variant(this: &Fields) -> String;
    #[wasm_bindgen(method, getter)]
    fn fen(this: &Fields) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn actions(this: &Fields) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn automatic(this: &Fields) -> Option<bool>;
}

/// Without serde, whose error messages would be a tenth of this bundle, which every first visit fetches.
fn read(record: &Ts<GameRecord>) -> GameRecord {
    let fields: Fields = record.js_value().unchecked_into();
    GameRecord {
        variant: fields.variant(),
        fen: fields.fen(),
        actions: fields.actions(),
        automatic: fields.automatic(),
    }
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

    /// The turn of a practice step or a ranked level.
    pub fn play(&self, record: Ts<GameRecord>, step: u8, seed: f64) -> Result<Ts<ComputerTurn>, JsError> {
        let strength = Strength::step(step).ok_or_else(|| JsError::new("there is no such step"))?;
        to_page(Opponent::new(self.network.clone(), strength, seed as u64).turn(&read(&record).replay()?))
    }

    /// The turn of any rung but Sian, whose network is in the other worker.
    #[wasm_bindgen(js_name = playRung)]
    pub fn play_rung(&self, record: Ts<GameRecord>, rung: u8, seed: f64) -> Result<Ts<ComputerTurn>, JsError> {
        play_rung(&self.network, &read(&record).replay()?, rung, seed)
    }

    /// The turn at full strength.
    pub fn think(&mut self, record: Ts<GameRecord>, milliseconds: u32) -> Result<Ts<ComputerTurn>, JsError> {
        think(self.engine(), &read(&record).replay()?, milliseconds)
    }

    /// Whether it takes a draw that the side to move offers.
    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(&self, record: Ts<GameRecord>) -> Result<bool, JsError> {
        Ok(Opponent::accepts_draw(&self.network, &read(&record).replay()?))
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.engine().clear();
    }

    fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(self.network.clone()))
    }
}
