//! Figures that the page shows, so that none is written down twice.

use mekong_engine::{ENGINE_VERSION, Level, Strength};
use mekong_rules::CountBasis;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen(js_name = engineVersion)]
pub fn engine_version() -> u32 {
    ENGINE_VERSION
}

#[wasm_bindgen(js_name = levelPoints)]
pub fn level_points(#[wasm_bindgen(unchecked_param_type = "Level")] level: &str) -> Result<u32, JsError> {
    Ok(level.parse::<Level>()?.points())
}

/// Where a level stands on the ladder of practice steps.
#[wasm_bindgen(js_name = levelStep)]
pub fn level_step(#[wasm_bindgen(unchecked_param_type = "Level")] level: &str) -> Result<u8, JsError> {
    Ok(Strength::from(level.parse::<Level>()?).number())
}

/// The step at the top of the ladder, which is full strength.
#[wasm_bindgen(js_name = sianStep)]
pub fn sian_step() -> u8 {
    Strength::STEPS + 1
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
