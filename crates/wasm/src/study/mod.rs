//! Full strength, the endgame tables and review, for a worker that is fetched after the first game.

mod analysis;
mod drill;
mod probe;
mod review;
mod tables;

use std::sync::Arc;

use mekong_engine::{Engine, Network};
use mekong_tables::Tables;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// A function of the page's that is told how far some work has come.
    #[wasm_bindgen(typescript_type = "(done: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method, js_name = call)]
    fn tell(this: &Progress, receiver: Option<bool>, done: usize);
}

#[wasm_bindgen]
pub struct Analyst {
    network: Arc<Network>,
    /// Made when first needed, since the coach does without its large hash table.
    engine: Option<Engine>,
    tables: Tables,
}

#[wasm_bindgen]
impl Analyst {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &[u8]) -> Result<Analyst, JsError> {
        Ok(Analyst { network: Arc::new(Network::from_bytes(network)?), engine: None, tables: Tables::default() })
    }

    fn engine(&mut self) -> &mut Engine {
        let engine = self.engine.get_or_insert_with(|| Engine::new(self.network.clone()));
        engine.set_tables(self.tables.clone());
        engine
    }
}
