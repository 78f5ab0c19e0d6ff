//! The Python package `mekong`. `mekong.pyi` holds its types and its reference.

mod engine;
mod errors;
mod game;
mod records;
mod review;
mod state;
mod svg;
mod tables;
mod values;

use pyo3::prelude::*;

/// The rules, records, engine and endgame tables of Ouk Chatrang and Makruk.
#[pymodule]
mod mekong {
    use mekong_rules::RuleSet;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        engine::{Analysis, Engine, Line, Opponent},
        errors::{FenError, IllegalMoveError, NotCoveredError, RecordError},
        game::Game,
        records::{Record, RecordReader, parse_games, read_games},
        review::{Mistake, Review, review},
        state::{Count, Outcome},
        tables::{Tables, Verdict},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let variants: Vec<_> = RuleSet::all().map(RuleSet::id).collect();
        module.add("VARIANTS", PyTuple::new(module.py(), variants)?)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
