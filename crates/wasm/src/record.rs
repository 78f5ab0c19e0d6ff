use mekong_rules::Game;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::start::start;

/// All that there is to a game.
#[derive(Tsify, Deserialize)]
pub struct GameRecord {
    #[tsify(type = "Variant")]
    pub variant: String,
    /// The start, if it is not the usual one.
    #[tsify(optional)]
    pub fen: Option<String>,
    /// Moves in UCI, and words such as `count-start`.
    pub actions: Vec<String>,
    /// Whether it is counted as between engines.
    #[tsify(optional)]
    pub automatic: Option<bool>,
}

impl GameRecord {
    pub fn replay(&self) -> Result<Game, JsError> {
        let mut game = Game::new(start(self.variant.parse()?, self.fen.as_deref(), self.automatic)?);
        for action in &self.actions {
            game.apply_past_draws(action.parse()?)?;
        }
        Ok(game)
    }
}
