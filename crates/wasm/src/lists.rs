//! A tournament's lists: names from a spreadsheet, and tables for one.

use mekong_events::{ListError, NameList, Player};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[derive(Tsify, Serialize)]
#[serde(untagged)]
pub enum ReadList {
    List(NameList),
    Refused(ListError),
}

#[wasm_bindgen(js_name = readNames)]
pub fn read_names(text: &str) -> Result<Ts<ReadList>, JsError> {
    Ok(NameList::read(text).map_or_else(ReadList::Refused, ReadList::List).into_ts()?)
}

#[derive(Tsify, Serialize)]
pub struct RowPlayers(#[tsify(type = "(Player | undefined)[]")] Vec<Option<Player>>);

/// The player in each row, if it has one.
#[wasm_bindgen(js_name = playersByRow)]
pub fn players_by_row(list: Ts<NameList>) -> Result<Ts<RowPlayers>, JsError> {
    let list = list.to_rust()?;
    Ok(RowPlayers(list.rows.iter().map(|row| list.player(row)).collect()).into_ts()?)
}

#[derive(Tsify, Deserialize)]
pub struct Cells(Vec<Vec<String>>);

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: Ts<Cells>) -> Result<String, JsError> {
    Ok(mekong_events::write_csv(rows.to_rust()?.0))
}
