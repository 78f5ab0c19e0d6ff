//! Which endgame tables are wanted, and making and keeping them.

use mekong_rules::{Position, Role, Setup};
use mekong_tables::{Ending, Table, Tables};
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{Analyst, Progress};
use crate::record::GameRecord;

/// Larger tables do not fit in a phone, unless they are compact.
const MOST_MEN: usize = 4;
/// A file is handed over in pieces of this many bytes, so that there is never a second copy of a large one here.
const PIECE: usize = 1 << 21;

#[wasm_bindgen]
extern "C" {
    /// A function of the page's that copies some bytes.
    #[wasm_bindgen(typescript_type = "(piece: Uint8Array<ArrayBuffer>) => void")]
    pub type Keep;

    #[wasm_bindgen(method, js_name = call)]
    fn give(this: &Keep, receiver: Option<bool>, piece: &[u8]);
}

#[wasm_bindgen]
impl Analyst {
    /// The tables that the position needs and that are not here, in the order in which to make them.
    #[wasm_bindgen(js_name = missingTables)]
    pub fn missing_tables(&self, record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
        Ok(self.missing(needed(record.to_rust()?.replay()?.position())))
    }

    /// The small tables that one more capture would call for, and that are not here.
    #[wasm_bindgen(js_name = nearbyTables)]
    pub fn nearby_tables(&self, record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
        let game = record.to_rust()?.replay()?;
        let position = game.position();
        let without = |square| {
            let mut setup = Setup::new(position.board().clone(), position.turn());
            setup.board.take(square);
            Position::from_setup(position.rules(), position.counting(), setup).ok()
        };
        let men = position.board().occupied() & !position.board().role(Role::King);
        let nearby = men.filter_map(without).flat_map(|next| needed(&next)).filter(|ending| ending.men() <= MOST_MEN);
        Ok(self.missing(Ending::with_needs(nearby)))
    }

    /// Takes a stored table. Returns whether it is whole and the one named.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        let table = Table::from_bytes(bytes).ok().filter(|table| table.ending().to_string() == name);
        table.map(|table| self.tables.insert(table)).is_some()
    }

    /// Solves the first of the missing tables, and gives `keep` its file, piece by piece. `progress` is told each
    /// distance in plies.
    #[wasm_bindgen(js_name = makeTable)]
    pub fn make_table(&mut self, record: Ts<GameRecord>, progress: &Progress, keep: &Keep) -> Result<(), JsError> {
        let needed = needed(record.to_rust()?.replay()?.position());
        let ending =
            needed.iter().find(|ending| !self.tables.has(ending)).ok_or_else(|| JsError::new("none is missing"))?;
        if ending.is_compact() {
            // The solver can use the memory of its hash table.
            self.engine = None;
        }
        let table = self.tables.solve(ending, |plies| progress.tell(None, plies.into()))?;
        table.as_bytes().chunks(PIECE).for_each(|piece| keep.give(None, piece));
        self.tables.insert(table);
        Ok(())
    }

    /// Lets go of the tables, to free their memory.
    #[wasm_bindgen(js_name = dropTables)]
    pub fn drop_tables(&mut self) {
        self.tables = Tables::default();
        self.engine.iter_mut().for_each(|engine| engine.set_tables(Tables::default()));
    }

    fn missing(&self, endings: Vec<Ending>) -> Vec<String> {
        endings.iter().filter(|ending| !self.tables.has(ending)).map(Ending::to_string).collect()
    }
}

pub fn needed(position: &Position) -> Vec<Ending> {
    let fits = |ending: &Ending| ending.men() <= MOST_MEN || ending.is_compact();
    Ending::least_for(position).ok().filter(|endings| endings.iter().all(fits)).unwrap_or_default()
}
