//! School tournaments. Each call takes the record of one section, and keeps nothing.

use mekong_events::{Board, Change, Format, ListError, NameList, Pairing, Player, Refusal, Standing, Tournament};
use mekong_rules::record::decode_text;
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
        let mut tournament = Tournament::new(self.format);
        let start = [Change::Reformat { format: self.format }, Change::Enter { players: self.players }];
        start.into_iter().chain(self.changes).try_for_each(|change| tournament.apply(change))?;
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

/// Nothing if the bytes are not text.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Option<String> {
    decode_text(bytes).ok()
}

#[derive(Tsify, Serialize)]
#[serde(untagged)]
pub enum ReadList {
    List(NameList),
    Refused(ListError),
}

#[wasm_bindgen(js_name = readNames)]
pub fn read_names(text: &str) -> Result<Ts<ReadList>, JsError> {
    Ok(NameList::read(text).map_or_else(ReadList::Refused, ReadList::List).into_ts()?)
}

#[derive(Tsify, Serialize)]
pub struct RowPlayers(#[tsify(type = "(Player | undefined)[]")] Vec<Option<Player>>);

/// The player in each row, if it has one.
#[wasm_bindgen(js_name = playersByRow)]
pub fn players_by_row(list: Ts<NameList>) -> Result<Ts<RowPlayers>, JsError> {
    let list = list.to_rust()?;
    Ok(RowPlayers(list.rows.iter().map(|row| list.player(row)).collect()).into_ts()?)
}

#[derive(Tsify, Deserialize)]
pub struct Cells(Vec<Vec<String>>);

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: Ts<Cells>) -> Result<String, JsError> {
    Ok(mekong_events::write_csv(rows.to_rust()?.0))
}
