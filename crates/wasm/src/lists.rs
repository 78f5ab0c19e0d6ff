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

/// `sheet` is the name of the workbook's sheet that it came from.
#[wasm_bindgen(js_name = readNames)]
pub fn read_names(text: &str, sheet: Option<String>) -> Result<Ts<ReadList>, JsError> {
    Ok(NameList::read_sheet(&sheet.unwrap_or_default(), text)
        .map_or_else(ReadList::Refused, ReadList::List)
        .into_ts()?)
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
pub struct Players(Vec<Player>);

#[wasm_bindgen(js_name = listedTwice)]
pub fn listed_twice(players: Ts<Players>) -> Result<Vec<usize>, JsError> {
    Ok(mekong_events::listed_twice(&players.to_rust()?.0))
}

#[wasm_bindgen(js_name = classKey)]
pub fn class_key(class: &str) -> String {
    mekong_events::class_key(class)
}

#[derive(Tsify, Deserialize)]
pub struct Cells(Vec<Vec<String>>);

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: Ts<Cells>) -> Result<String, JsError> {
    Ok(mekong_events::write_csv(rows.to_rust()?.0))
}
