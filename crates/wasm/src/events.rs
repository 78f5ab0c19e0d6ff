//! School tournaments. Each call takes the record of one section, and keeps nothing.

use mekong_events::{
    Board, Change, Format, Pairing, Player, Refusal, Regulations, Standing, Team, TeamStanding, TieBreak, Tournament,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[derive(Tsify, Deserialize)]
pub struct SectionRecord {
    format: Format,
    /// Release 0.1 had none.
    #[tsify(optional)]
    regulations: Option<Regulations>,
    players: Vec<Player>,
    changes: Vec<Change>,
}

impl SectionRecord {
    fn replay(self) -> Result<Tournament, Refusal> {
        let mut tournament = Tournament::new(self.format)?;
        if let Some(regulations) = self.regulations {
            tournament.apply(Change::Regulate { regulations })?;
        }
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
    regulations: Regulations,
    tie_breaks: Vec<TieBreak>,
    withdrawn: Vec<usize>,
    /// Each player's rounds with a half-point bye.
    excused: Vec<Vec<usize>>,
    has_third_place_board: bool,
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
    View(Box<SectionView>),
    Refused(Refusal),
}

#[wasm_bindgen(js_name = viewSection)]
pub fn view_section(record: Ts<SectionRecord>) -> Result<Ts<Viewed>, JsError> {
    let view = |tournament: Tournament| SectionView {
        format: tournament.format(),
        players: tournament.players().to_vec(),
        withdrawn: (0..tournament.players().len()).filter(|&player| tournament.is_withdrawn(player)).collect(),
        regulations: tournament.regulations().clone(),
        tie_breaks: tournament.tie_breaks(),
        excused: (0..tournament.players().len()).map(|player| tournament.excused_rounds(player)).collect(),
        has_third_place_board: tournament.third_place_board().is_some(),
        rounds: tournament.rounds().to_vec(),
        planned_rounds: tournament.planned_rounds(),
        is_over: tournament.is_over(),
        standings: tournament.standings(),
        bracket: tournament.bracket(),
    };
    Ok(record.to_rust()?.replay().map(view).map(Box::new).map_or_else(Viewed::Refused, Viewed::View).into_ts()?)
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

#[wasm_bindgen(js_name = usualRegulations)]
pub fn usual_regulations() -> Result<Ts<Regulations>, JsError> {
    Ok(Regulations::default().into_ts()?)
}

#[derive(Tsify, Deserialize)]
pub struct SectionRecords(Vec<SectionRecord>);

#[derive(Tsify, Serialize)]
pub struct TeamStandings(Vec<TeamStanding>);

#[wasm_bindgen(js_name = teamStandings)]
pub fn team_standings(
    records: Ts<SectionRecords>,
    team: Ts<Team>,
    counted: usize,
) -> Result<Ts<TeamStandings>, JsError> {
    let sections: Vec<_> = records.to_rust()?.0.into_iter().map(SectionRecord::replay).collect::<Result<_, _>>()?;
    Ok(TeamStandings(mekong_events::team_standings(&sections, team.to_rust()?, counted)).into_ts()?)
}

/// Nothing while a result is awaited.
#[wasm_bindgen(js_name = writeTrf)]
pub fn write_trf(
    record: Ts<SectionRecord>,
    name: &str,
    year: u16,
    month: u16,
    day: u16,
) -> Result<Option<String>, JsError> {
    Ok(record.to_rust()?.replay()?.write_trf(name, [year, month, day]).ok())
}
