//! Reading and writing game records.

mod dialects;
mod encodings;
mod frozen;
mod neighbours;
mod ordinary;
mod refusals;
mod round_trips;
mod untidy;

use mekong_rules::record::{Entry, ReadError, Reader, Record};

fn read_all(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    Reader::new(input.as_ref(), None).unwrap().collect()
}

/// The one game of the input.
#[track_caller]
fn read(input: impl AsRef<[u8]>) -> Entry {
    match &read_all(&input)[..] {
        [Ok(entry)] => entry.clone(),
        others => {
            let found: Vec<_> =
                others.iter().map(|other| other.as_ref().map(|entry| main_line(&entry.record))).collect();
            panic!("{found:?} in {}", String::from_utf8_lossy(input.as_ref()))
        }
    }
}

fn main_line(record: &Record) -> String {
    record.main_line().map(|index| record.turns()[index].mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The same cases in every run. `PROPTEST_CASES` asks for more of them.
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2026);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
