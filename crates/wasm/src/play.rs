//! A game that stays here between calls, so that a move costs the same however long the game is.

use mekong_rules::{Action, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::refusal::Refusal;
use crate::start::start;
use crate::view::{GameView, MoveView, PositionView};

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Move(Box<MoveView>),
    Refusal(Refusal),
}

#[wasm_bindgen]
pub struct Replay(Game);

#[wasm_bindgen]
impl Replay {
    /// The start of a `GameRecord`.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, fen: Option<String>, automatic: Option<bool>) -> Result<Replay, JsError> {
        Ok(Replay(Game::new(start(variant.parse()?, fen.as_deref(), automatic)?)))
    }

    /// Adds one of a record's actions. A record may go on past a draw by rule.
    pub fn add(&mut self, action: &str) -> Result<(), JsError> {
        Ok(self.0.apply_past_draws(action.parse()?)?)
    }

    /// Adds a player's action, and returns it as a record writes it. Throws if the game does not allow it.
    pub fn play(&mut self, action: &str) -> Result<String, JsError> {
        self.0.apply(action.parse()?)?;
        Ok(self.0.actions().last().map(ToString::to_string).unwrap_or_default())
    }

    /// Another game, with only so many of this one's actions.
    pub fn prefix(&self, actions: usize) -> Result<Replay, JsError> {
        let mut game = Game::new(self.0.start().clone());
        for &action in self.0.actions().iter().take(actions) {
            game.apply_past_draws(action)?;
        }
        Ok(Replay(game))
    }

    pub fn plies(&self) -> usize {
        self.0.plies()
    }

    /// How many actions Undo leaves. With a move it takes back that turn's count start or stop.
    #[wasm_bindgen(js_name = keptByUndo)]
    pub fn kept_by_undo(&self) -> usize {
        let mut game = self.0.clone();
        game.undo();
        game.actions().len()
    }

    /// The outcome, and the turns after the first `known`.
    pub fn game(&self, known: usize) -> Result<Ts<GameView>, JsError> {
        Ok(GameView::new(&self.0, known).into_ts()?)
    }

    /// The position after `plies` moves, with whatever else happened before the next, or the last one.
    pub fn position(&self, plies: Option<usize>) -> Result<Ts<PositionView>, JsError> {
        let moves = self.0.actions().iter().enumerate().filter(|(_, action)| matches!(action, Action::Move(_)));
        let earlier = plies.and_then(|plies| moves.map(|(index, _)| index).nth(plies));
        let earlier = earlier.map(|actions| self.prefix(actions)).transpose()?;
        Ok(PositionView::new(&earlier.as_ref().unwrap_or(self).0).into_ts()?)
    }

    /// The legal move that `text` stands for, in any notation, or why there is none.
    pub fn read(&self, text: &str) -> Result<Ts<Reading>, JsError> {
        let reading = match self.0.read_any_notation(text) {
            Ok(mv) => Reading::Move(Box::new(MoveView::next(&self.0, mv))),
            Err(error) => Reading::Refusal(Refusal::of(&error)),
        };
        Ok(reading.into_ts()?)
    }

    /// As `read`, for a program: the move in UCI, or an error that says in English why there is none.
    pub fn uci(&self, text: &str) -> Result<String, JsError> {
        Ok(self.0.read_any_notation(text)?.to_string())
    }

    /// The moves, in UCI with no promotion, that the side that waits may choose ahead of its turn.
    pub fn premoves(&self) -> Vec<String> {
        let position = self.0.position();
        let pieces = position.board().side(!position.turn());
        pieces.flat_map(|from| position.premove_targets(from).map(move |to| format!("{from}{to}"))).collect()
    }
}
