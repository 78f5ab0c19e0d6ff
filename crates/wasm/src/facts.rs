//! Figures that the page shows, so that none is written down twice.

use mekong_engine::{ENGINE_VERSION, Level, Rung, Strength};
use mekong_rules::CountBasis;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen(js_name = engineVersion)]
pub fn engine_version() -> u32 {
    ENGINE_VERSION
}

#[wasm_bindgen(js_name = levelPoints)]
pub fn level_points(#[wasm_bindgen(unchecked_param_type = "Level")] level: &str) -> Result<u32, JsError> {
    Ok(level.parse::<Level>()?.points())
}

/// A level's number among the practice steps.
#[wasm_bindgen(js_name = levelStep)]
pub fn level_step(#[wasm_bindgen(unchecked_param_type = "Level")] level: &str) -> Result<u8, JsError> {
    Ok(Strength::from(level.parse::<Level>()?).number())
}

/// The last practice step, which is full strength.
#[wasm_bindgen(js_name = sianStep)]
pub fn sian_step() -> u8 {
    Strength::STEPS + 1
}

/// An opponent on the ladder.
#[derive(Tsify, Serialize)]
pub struct RungView {
    /// From 1, the lowest.
    number: u8,
    rating: u16,
    #[tsify(type = "Style")]
    style: &'static str,
    /// The ranked level that it is.
    #[tsify(type = "Level | undefined")]
    level: Option<&'static str>,
}

/// The top rung, which is also how many there are.
#[wasm_bindgen(js_name = sianRung)]
pub fn sian_rung() -> u8 {
    Rung::SIAN.number()
}

#[wasm_bindgen(js_name = viewRung)]
pub fn view_rung(number: u8) -> Result<Ts<RungView>, JsError> {
    let rung = Rung::new(number).ok_or_else(|| JsError::new("there is no such rung"))?;
    let level = rung.level().map(Level::id);
    Ok(RungView { number, rating: rung.rating(), style: rung.style().id(), level }.into_ts()?)
}

/// The rung that plays about as well as a practice step.
#[wasm_bindgen(js_name = stepRung)]
pub fn step_rung(step: u8) -> u8 {
    Strength::step(step.max(1)).map_or(Rung::SIAN, Rung::from).number()
}

/// The last number of a piece or simple count, if the rule set has one on this basis.
#[wasm_bindgen(js_name = countLimit)]
pub fn count_limit(
    #[wasm_bindgen(unchecked_param_type = "Variant")] variant: &str,
    #[wasm_bindgen(unchecked_param_type = "CountBasis")] basis: &str,
) -> Result<Option<u16>, JsError> {
    let rules = variant.parse()?;
    Ok(CountBasis::BY_PIECES.iter().find(|known| known.id() == basis).and_then(|basis| basis.last_number(rules)))
}
