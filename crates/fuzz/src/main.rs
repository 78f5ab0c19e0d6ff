//! libFuzzer on the reader that `MEKONG_READER` names. `scripts/fuzz.sh` runs it.
#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let wanted = std::env::var("MEKONG_READER").unwrap_or_default();
    mekong_fuzz::READERS.iter().find(|(name, _)| *name == wanted).expect("MEKONG_READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| CHECK(input));
