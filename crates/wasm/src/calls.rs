//! Calls that replay a whole record, until the app has moved to `Replay`.

use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::play::{Reading, Replay};
use crate::record::GameRecord;
use crate::view::{GameView, PositionView};

fn replay(record: Ts<GameRecord>) -> Result<Replay, JsError> {
    Ok(Replay(record.to_rust()?.replay()?))
}

#[wasm_bindgen(js_name = readMove)]
pub fn read_move(record: Ts<GameRecord>, text: &str) -> Result<Ts<Reading>, JsError> {
    replay(record)?.read(text)
}

#[wasm_bindgen(js_name = withAction)]
pub fn with_action(record: Ts<GameRecord>, action: &str) -> Result<Vec<String>, JsError> {
    let mut replay = replay(record)?;
    replay.play(action)?;
    Ok(replay.0.actions().iter().map(ToString::to_string).collect())
}

#[wasm_bindgen]
pub fn undone(record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
    let mut game = replay(record)?.0;
    game.undo();
    Ok(game.actions().iter().map(ToString::to_string).collect())
}

#[wasm_bindgen]
pub fn premoves(record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
    Ok(replay(record)?.premoves())
}

#[wasm_bindgen(js_name = viewGame)]
pub fn view_game(record: Ts<GameRecord>) -> Result<Ts<GameView>, JsError> {
    replay(record)?.game(0)
}

#[wasm_bindgen(js_name = viewPosition)]
pub fn view_position(record: Ts<GameRecord>, plies: Option<usize>) -> Result<Ts<PositionView>, JsError> {
    replay(record)?.position(plies)
}
