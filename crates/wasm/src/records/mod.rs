//! Importing, exporting and sharing games.

mod link;
mod problem;
mod study;

use std::io::Cursor;

use mekong_rules::record::{self, Format, Reader};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use problem::{Note, Problem};
use study::Study;

#[derive(Tsify, Serialize)]
pub struct Imported {
    /// Its place in the file, from 1.
    game: usize,
    study: Study,
    /// The free text above it.
    #[tsify(optional)]
    title: Option<String>,
    notes: Vec<Note>,
}

#[derive(Tsify, Serialize, Default)]
pub struct Batch {
    games: Vec<Imported>,
    problems: Vec<Problem>,
}

#[derive(Tsify, Serialize)]
pub struct NotedStudy {
    study: Study,
    notes: Vec<String>,
}

/// The games of one file, read a few at a time.
#[wasm_bindgen]
pub struct Import(Reader<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        #[wasm_bindgen(unchecked_param_type = "Variant | undefined")] variant: Option<String>,
    ) -> Result<Import, JsError> {
        Ok(Import(Reader::new(Cursor::new(bytes), variant.map(|id| id.parse()).transpose()?)?))
    }

    /// The next games and problems, up to about `moves` moves in all. It is empty at the end.
    pub fn next(&mut self, moves: usize) -> Result<Ts<Batch>, JsError> {
        /// What a game weighs besides its moves.
        const OVERHEAD: usize = 20;
        let (mut batch, mut weight) = (Batch::default(), 0);
        while weight < moves
            && let Some(game) = self.0.next()
        {
            weight += OVERHEAD + game.as_ref().map_or(0, |entry| entry.record.turns().len());
            match game {
                Ok(record::Entry { game, record, title, notes, .. }) => {
                    let notes = notes.into_iter().filter_map(Note::of).collect();
                    batch.games.push(Imported { game, study: Study::of(record), title, notes });
                }
                Err(error) => batch.problems.push(error.into()),
            }
        }
        Ok(batch.into_ts()?)
    }

    /// The next game, for a program: its notes are in English, and so is the error if it cannot be read.
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<Option<Ts<NotedStudy>>, JsError> {
        let Some(entry) = self.0.next().transpose()? else { return Ok(None) };
        let notes = entry.notes.iter().map(ToString::to_string).collect();
        Ok(Some(NotedStudy { study: Study::of(entry.record), notes }.into_ts()?))
    }
}

/// The text of any file, such as a list of names. Nothing if the bytes are not text.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Option<String> {
    record::decode_text(bytes).ok()
}

#[wasm_bindgen(js_name = writeStudy)]
pub fn write_study(
    study: Ts<Study>,
    #[wasm_bindgen(unchecked_param_type = "'pgn' | 'thai' | 'json'")] format: &str,
) -> Result<String, JsError> {
    let format = match format {
        "thai" => Format::Thai,
        "json" => Format::Json,
        _ => Format::Pgn,
    };
    Ok(study.to_rust()?.record().map_err(|error| JsError::new(&error.to_string()))?.write(format))
}

/// The part of a link that holds a study.
#[wasm_bindgen(js_name = packStudy)]
pub fn pack_study(study: Ts<Study>) -> Result<String, JsError> {
    link::pack(study.to_rust()?).map_err(|error| JsError::new(&error.to_string()))
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Unpacked {
    Study(Study),
    Refusal(link::LinkRefusal),
}

#[wasm_bindgen(js_name = unpackStudy)]
pub fn unpack_study(payload: &str) -> Result<Ts<Unpacked>, JsError> {
    Ok(link::unpack(payload).map_or_else(Unpacked::Refusal, Unpacked::Study).into_ts()?)
}
