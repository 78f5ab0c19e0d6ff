//! How a game stands: its outcome and its count.

use mekong_rules::record::GameResult;
use mekong_rules::{Color, Position};
use pyo3::prelude::*;

/// What `repr` gives for an object with these attributes, as for a dataclass.
pub fn describe(object: &Bound<'_, PyAny>, names: &[&str]) -> PyResult<String> {
    let field = |&name: &&str| Ok(format!("{name}={}", object.getattr(name)?.repr()?));
    let fields: Vec<String> = names.iter().map(field).collect::<PyResult<_>>()?;
    Ok(format!("{}({})", object.get_type().name()?, fields.join(", ")))
}

/// How a game ended.
#[pyclass(module = "mekong", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct Outcome {
    winner: Option<&'static str>,
    reason: &'static str,
    pub result: &'static str,
}

impl From<mekong_rules::Outcome> for Outcome {
    fn from(outcome: mekong_rules::Outcome) -> Outcome {
        let result = outcome.winner.map_or(GameResult::Draw, GameResult::Win).id();
        Outcome { winner: outcome.winner.map(Color::id), reason: outcome.reason.id(), result }
    }
}

#[pymethods]
impl Outcome {
    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["winner", "reason"])
    }
}

/// A count that is running.
#[pyclass(module = "mekong", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct Count {
    side: &'static str,
    kind: &'static str,
    basis: &'static str,
    number: u16,
    last_number: u16,
    moves_left: u16,
}

impl Count {
    pub fn of(position: &Position) -> Option<Count> {
        let count = position.count()?;
        let last_number = count.last_number(position.rules());
        Some(Count {
            side: count.side().id(),
            kind: position.count_kind()?.id(),
            basis: count.basis().id(),
            number: count.number().min(last_number),
            last_number,
            moves_left: count.moves_left(),
        })
    }
}

#[pymethods]
impl Count {
    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["side", "kind", "basis", "number", "last_number", "moves_left"])
    }
}
