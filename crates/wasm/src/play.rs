//! What a player does to a game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::record::GameRecord;
use crate::refusal::Refusal;
use crate::view::MoveView;

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Move(Box<MoveView>),
    Refusal(Refusal),
}

/// The legal move that `text` stands for, in UCI or SAN, or why there is none.
#[wasm_bindgen(js_name = readMove)]
pub fn read_move(record: Ts<GameRecord>, text: &str) -> Result<Ts<Reading>, JsError> {
    let game = record.to_rust()?.replay()?;
    let reading = match game.read_move(text) {
        Ok(mv) => Reading::Move(Box::new(MoveView::new(game.position(), mv))),
        Err(error) => Reading::Refusal(Refusal::of(&error)),
    };
    Ok(reading.into_ts()?)
}

/// The record's actions with one more. Throws if the game does not allow it.
#[wasm_bindgen(js_name = withAction)]
pub fn with_action(record: Ts<GameRecord>, action: &str) -> Result<Vec<String>, JsError> {
    let mut game = record.to_rust()?.replay()?;
    game.apply(action.parse()?)?;
    Ok(game.actions().iter().map(ToString::to_string).collect())
}

/// The record's actions with the last one taken back, and with a move that turn's count start or stop.
#[wasm_bindgen]
pub fn undone(record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
    let mut game = record.to_rust()?.replay()?;
    game.undo();
    Ok(game.actions().iter().map(ToString::to_string).collect())
}

/// The moves, in UCI with no promotion, that the side that waits may choose ahead of its turn.
#[wasm_bindgen]
pub fn premoves(record: Ts<GameRecord>) -> Result<Vec<String>, JsError> {
    let game = record.to_rust()?.replay()?;
    let position = game.position();
    let pieces = position.board().side(!position.turn());
    Ok(pieces.flat_map(|from| position.premove_targets(from).map(move |to| format!("{from}{to}"))).collect())
}
