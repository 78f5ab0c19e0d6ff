//! Searching at full strength.

use std::time::Duration;

use mekong_engine::{Limits, Line, Score};
use mekong_rules::{Color, Move};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Analyst;
use crate::record::GameRecord;
use crate::thinking::{ComputerTurn, Stopwatch, play_rung, think};

/// A line, with its score as White sees it.
#[derive(Tsify, Serialize)]
pub struct EngineLine {
    /// Near ±20,000 it is a win that the tables prove.
    #[tsify(optional)]
    centipawns: Option<i32>,
    #[tsify(optional)]
    mate: Option<i32>,
    /// The share of the point that White can expect.
    chance: f32,
    moves: Vec<String>,
}

impl EngineLine {
    fn new(line: &Line, turn: Color) -> EngineLine {
        let (centipawns, mate) = match line.score {
            Score::Centipawns(value) => (Some(turn.pick(value, -value)), None),
            Score::Mate(moves) => (None, Some(turn.pick(moves, -moves))),
        };
        let chance = turn.pick(line.score.chance(), 1.0 - line.score.chance());
        EngineLine { centipawns, mate, chance, moves: line.moves.iter().map(Move::to_string).collect() }
    }
}

#[derive(Tsify, Serialize)]
pub struct Analysis {
    depth: u32,
    lines: Vec<EngineLine>,
}

#[wasm_bindgen]
impl Analyst {
    /// The turn of Sian as the ladder's top rung.
    #[wasm_bindgen(js_name = playRung)]
    pub fn play_rung(&self, record: Ts<GameRecord>, rung: u8, seed: f64) -> Result<Ts<ComputerTurn>, JsError> {
        play_rung(&self.network, &record.to_rust()?.replay()?, rung, seed)
    }

    /// Sian's turn.
    pub fn think(&mut self, record: Ts<GameRecord>, milliseconds: u32) -> Result<Ts<ComputerTurn>, JsError> {
        think(self.engine(), &record.to_rust()?.replay()?, milliseconds)
    }

    /// The best lines, within the first limit that is reached. Asking again goes deeper, since the engine remembers.
    pub fn analyse(
        &mut self,
        record: Ts<GameRecord>,
        lines: usize,
        milliseconds: u32,
        depth: Option<u32>,
        nodes: Option<u32>,
    ) -> Result<Ts<Analysis>, JsError> {
        let game = record.to_rust()?.replay()?;
        let mut limits = Limits::move_time(Duration::from_millis(milliseconds.into()));
        (limits.lines, limits.depth, limits.nodes) = (lines, depth, nodes.map(u64::from));
        let report = self.engine().search(&game, &limits, &mut Stopwatch::start());
        let lines = report.lines.iter().map(|line| EngineLine::new(line, game.position().turn())).collect();
        Ok(Analysis { depth: report.depth, lines }.into_ts()?)
    }
}
