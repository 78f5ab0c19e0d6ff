//! What the tables say of a position.

use mekong_rules::{Color, CountKind, Counting, LongGame, Position};
use mekong_tables::Verdict;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Analyst;
use crate::record::GameRecord;

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Prospect {
    /// Who could force a win, given the time.
    #[tsify(type = "Color")]
    side: &'static str,
    in_time: bool,
    moves: u16,
    /// Whether those moves end in mate, rather than in a new count that is long enough.
    is_mate: bool,
    #[tsify(optional)]
    moves_left: Option<u16>,
    #[tsify(optional)]
    spare_moves: Option<u16>,
}

impl Prospect {
    /// `earlier` is the side whose move, just made, is to be counted too.
    fn of(verdict: Verdict, earlier: Option<Color>) -> Option<Prospect> {
        let forced = verdict.forced?;
        let made = u16::from(earlier == Some(forced.winner));
        Some(Prospect {
            side: forced.winner.id(),
            in_time: verdict.winner().is_some(),
            moves: forced.moves() + made,
            is_mate: forced.is_mate,
            moves_left: verdict.moves_left().map(|left| left + made),
            spare_moves: verdict.spare_moves(),
        })
    }
}

/// What the automatic count does that players who declare their counts need not.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assumption {
    CountStarts,
    CountGoesOn,
    NoBoardCount,
}

impl Assumption {
    fn of(position: &Position) -> Option<Assumption> {
        (position.counting() == Counting::Declared && position.rules().has_board_count()).then_some(())?;
        let has_bare_king = Color::ALL.into_iter().any(|color| position.board().is_bare(color));
        match position.count_kind() {
            Some(kind) => (kind == CountKind::Board).then_some(Assumption::CountGoesOn),
            None if has_bare_king => {
                (position.rules().long_game() == LongGame::KhmerCount).then_some(Assumption::NoBoardCount)
            }
            None => Some(Assumption::CountStarts),
        }
    }
}

#[derive(Tsify, Serialize)]
pub struct ProbedMove {
    uci: String,
    #[tsify(optional)]
    prospect: Option<Prospect>,
}

#[derive(Tsify, Serialize)]
pub struct Probe {
    /// None where neither side can force a win.
    #[tsify(optional)]
    prospect: Option<Prospect>,
    #[tsify(optional)]
    assumes: Option<Assumption>,
    /// The best first.
    moves: Vec<ProbedMove>,
}

#[wasm_bindgen]
impl Analyst {
    /// The exact result, if the tables that are here know it.
    pub fn probe(&self, record: Ts<GameRecord>) -> Result<Option<Ts<Probe>>, JsError> {
        let game = record.to_rust()?.replay()?;
        let position = game.position();
        let (Ok(verdict), Ok(moves)) = (self.tables.verdict(position), self.tables.moves(position)) else {
            return Ok(None);
        };
        let mates_at_once = moves.first().and_then(|best| best.verdict.forced).is_some_and(|forced| forced.plies == 0);
        let prospect = Prospect::of(verdict, None)
            .map(|prospect| Prospect { is_mate: prospect.is_mate || mates_at_once, ..prospect });
        let moves = moves.iter().map(|rated| ProbedMove {
            uci: rated.mv.to_string(),
            prospect: Prospect::of(rated.verdict, Some(position.turn())),
        });
        let probe = Probe { prospect, assumes: Assumption::of(position), moves: moves.collect() };
        Ok(Some(probe.into_ts()?))
    }
}
