//! School tournaments. Each call takes the record of one section, and keeps nothing.

use mekong_events::{Board, Change, Format, Pairing, Player, Refusal, Standing, Tournament};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[derive(Tsify, Deserialize)]
pub struct SectionRecord {
    format: Format,
    players: Vec<Player>,
    changes: Vec<Change>,
}

impl SectionRecord {
    fn replay(self) -> Result<Tournament, Refusal> {
        let mut tournament = Tournament::new(self.format)?;
        tournament.apply(Change::Enter { players: self.players })?;
        self.changes.into_iter().try_for_each(|change| tournament.apply(change))?;
        Ok(tournament)
    }
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SectionView {
    format: Format,
    players: Vec<Player>,
    withdrawn: Vec<usize>,
    rounds: Vec<Vec<Board>>,
    planned_rounds: usize,
    is_over: bool,
    standings: Vec<Standing>,
    #[tsify(type = "(number | undefined)[][]")]
    bracket: Vec<Vec<Option<usize>>>,
}

#[derive(Tsify, Serialize)]
#[serde(untagged)]
pub enum Viewed {
    View(SectionView),
    Refused(Refusal),
}

#[wasm_bindgen(js_name = viewSection)]
pub fn view_section(record: Ts<SectionRecord>) -> Result<Ts<Viewed>, JsError> {
    let view = |tournament: Tournament| SectionView {
        format: tournament.format(),
        players: tournament.players().to_vec(),
        withdrawn: (0..tournament.players().len()).filter(|&player| tournament.is_withdrawn(player)).collect(),
        rounds: tournament.rounds().to_vec(),
        planned_rounds: tournament.planned_rounds(),
        is_over: tournament.is_over(),
        standings: tournament.standings(),
        bracket: tournament.bracket(),
    };
    Ok(record.to_rust()?.replay().map(view).map_or_else(Viewed::Refused, Viewed::View).into_ts()?)
}

#[derive(Tsify, Serialize)]
#[serde(untagged)]
pub enum Paired {
    Round(Vec<Pairing>),
    Refused(Refusal),
}

#[wasm_bindgen(js_name = nextRound)]
pub fn next_round(record: Ts<SectionRecord>, with_repeats: bool) -> Result<Ts<Paired>, JsError> {
    let tournament = record.to_rust()?.replay()?;
    let round = if with_repeats { tournament.next_round_with_repeats() } else { tournament.next_round() };
    Ok(round.map_or_else(Paired::Refused, Paired::Round).into_ts()?)
}
