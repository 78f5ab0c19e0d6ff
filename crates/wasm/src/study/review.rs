//! Going over a game.

use mekong_engine::{Cause, Mistake, Reviewer};
use mekong_rules::Move;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{Analyst, Progress};
use crate::record::GameRecord;

#[derive(Tsify, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MistakeCause {
    Drew {
        #[tsify(type = "Reason")]
        reason: &'static str,
    },
    LetCountRun,
    MissedMate {
        moves: u32,
    },
    AllowedMate {
        moves: u32,
    },
    LostPiece {
        #[tsify(type = "Role")]
        role: &'static str,
    },
    MissedPiece {
        #[tsify(type = "Role")]
        role: &'static str,
    },
    Weakened,
}

#[derive(Tsify, Serialize)]
pub struct TacticView {
    #[tsify(type = "'loose' | 'fork' | 'pin' | 'skewer' | 'discovery'")]
    motif: &'static str,
    /// The place of its move: in `played` if a piece is lost, and in `better` if one was missed.
    at: usize,
    #[tsify(type = "Square")]
    target: String,
}

#[derive(Tsify, Serialize)]
pub struct MistakeView {
    /// How many moves came before it.
    ply: usize,
    #[tsify(type = "'inaccuracy' | 'mistake' | 'blunder'")]
    severity: &'static str,
    cause: MistakeCause,
    #[tsify(optional)]
    tactic: Option<TacticView>,
    /// The line that should have been played.
    better: Vec<String>,
    /// The move, with the play that punishes it.
    played: Vec<String>,
}

impl From<&Mistake> for MistakeView {
    fn from(mistake: &Mistake) -> MistakeView {
        MistakeView {
            ply: mistake.ply,
            severity: mistake.severity.id(),
            cause: match mistake.cause {
                Cause::Drew(reason) => MistakeCause::Drew { reason: reason.id() },
                Cause::LetCountRun => MistakeCause::LetCountRun,
                Cause::MissedMate(moves) => MistakeCause::MissedMate { moves },
                Cause::AllowedMate(moves) => MistakeCause::AllowedMate { moves },
                Cause::LostPiece(role) => MistakeCause::LostPiece { role: role.id() },
                Cause::MissedPiece(role) => MistakeCause::MissedPiece { role: role.id() },
                _ => MistakeCause::Weakened,
            },
            tactic: mistake.tactic.map(|tactic| TacticView {
                motif: tactic.motif.id(),
                at: tactic.at,
                target: tactic.target.to_string(),
            }),
            played: mistake.played.moves.iter().map(Move::to_string).collect(),
            better: mistake.better.moves.iter().map(Move::to_string).collect(),
        }
    }
}

#[derive(Tsify, Serialize)]
pub struct ReviewView {
    /// The share of the point that White can expect, at the start and after each move.
    chances: Vec<f32>,
    /// White's and Black's.
    #[tsify(type = "(number | undefined)[]")]
    accuracy: [Option<u8>; 2],
    mistakes: Vec<MistakeView>,
}

#[wasm_bindgen]
impl Analyst {
    /// `progress` is told how many positions are done.
    pub fn review(&self, record: Ts<GameRecord>, progress: &Progress) -> Result<Ts<ReviewView>, JsError> {
        let game = record.to_rust()?.replay()?;
        let review = self.reviewer().review(&game, |done| progress.tell(None, done));
        let mistakes = review.mistakes.iter().map(MistakeView::from).collect();
        Ok(ReviewView { chances: review.chances, accuracy: review.accuracy.0, mistakes }.into_ts()?)
    }

    /// What is wrong with a move, if anything.
    pub fn judge(&self, record: Ts<GameRecord>, uci: &str) -> Result<Option<Ts<MistakeView>>, JsError> {
        let game = record.to_rust()?.replay()?;
        let mistake = self.reviewer().judge(&game, game.read_move(uci)?);
        Ok(mistake.map(|mistake| MistakeView::from(&mistake).into_ts()).transpose()?)
    }

    /// What the coach warns of before a move, if anything.
    pub fn warning(&self, record: Ts<GameRecord>, uci: &str) -> Result<Option<Ts<MistakeView>>, JsError> {
        let game = record.to_rust()?.replay()?;
        let mistake = self.reviewer().warning(&game, game.read_move(uci)?);
        Ok(mistake.map(|mistake| MistakeView::from(&mistake).into_ts()).transpose()?)
    }

    fn reviewer(&self) -> Reviewer {
        Reviewer::new(self.network.clone()).with_tables(self.tables.clone())
    }
}
