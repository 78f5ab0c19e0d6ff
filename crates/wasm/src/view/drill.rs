//! A lesson's drill, in which White moves again and again on a board that needs no kings.

use mekong_rules::{Board, Color, Move, ReadMoveError, Setup, Square};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{MoveView, Piece, PositionView};
use crate::play::Reading;
use crate::refusal::Refusal;

/// The drill's board, after a move if one is given.
#[wasm_bindgen(js_name = viewDrill)]
pub fn view_drill(fen: &str, uci: Option<String>) -> Result<Ts<PositionView>, JsError> {
    let mut board = fen.parse::<Setup>()?.board;
    if let Some(uci) = uci {
        let mv: Move = uci.parse()?;
        board.play_lone_move(board.check_lone_move(mv.from(), mv.to())?);
    }
    let mut moves = Vec::new();
    for from in board.side(Color::White) {
        moves.extend(Square::all().filter_map(|to| board.check_lone_move(from, to).ok()).map(|mv| view(&board, mv)));
    }
    let (fen, pieces) = (format!("{board} w"), Piece::all(&board));
    Ok(PositionView { fen, pieces, moves, turn: Color::White.id(), ..Default::default() }.into_ts()?)
}

/// The drill's move that `uci` stands for, or why there is none.
#[wasm_bindgen(js_name = readDrillMove)]
pub fn read_drill_move(fen: &str, uci: &str) -> Result<Ts<Reading>, JsError> {
    let (board, mv) = (fen.parse::<Setup>()?.board, uci.parse::<Move>()?);
    let reading = match board.check_lone_move(mv.from(), mv.to()) {
        Ok(mv) => Reading::Move(Box::new(view(&board, mv))),
        Err(why) => Reading::Refusal(Refusal::of(&ReadMoveError::Illegal(why))),
    };
    Ok(reading.into_ts()?)
}

fn view(board: &Board, mv: Move) -> MoveView {
    MoveView {
        uci: mv.to_string(),
        san: board.lone_san(mv),
        piece: Piece::on(board, mv.from()).unwrap_or_default(),
        to: mv.to().to_string(),
        captured: Piece::on(board, mv.to()),
        promotes: mv.promotion().is_some(),
        ..Default::default()
    }
}
