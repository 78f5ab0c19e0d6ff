//! Keeps the bundles to the WebAssembly that the browsers in `web/package.json` run.

use anyhow::Result;
use wasmparser::{Validator, WasmFeatures};

/// Chrome has reference types from 96, and Safari is reported to crash on them until 16.4.
pub const RUSTFLAGS: &str = "-Ctarget-feature=-reference-types";

/// What Safari 15, Chrome 85 and Firefox 91 all have.
const FLOOR: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// The prebuilt standard library lists reference types among a module's features, and wasm-bindgen would then use them.
pub fn disown_reference_types(mut module: Vec<u8>) -> Vec<u8> {
    const LISTED: &[u8] = b"+\x0freference-types";
    if let Some(at) = module.windows(LISTED.len()).rposition(|bytes| bytes == LISTED) {
        module[at] = b'-';
    }
    module
}

/// Fails at the first instruction or type that is above the floor. A worker loads SIMD only where it runs.
pub fn check(module: &[u8], may_use_simd: bool) -> Result<()> {
    let features = if may_use_simd { FLOOR | WasmFeatures::SIMD } else { FLOOR };
    Validator::new_with_features(features).validate_all(module)?;
    Ok(())
}
