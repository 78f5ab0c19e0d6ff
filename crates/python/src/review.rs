//! Going over a game.

use std::collections::BTreeMap;

use mekong_engine::{Network, Reviewer};
use mekong_rules::Color;
use pyo3::prelude::*;

use crate::game::{Game, in_uci};
use crate::state::describe;

/// A move that was clearly worse than another.
#[pyclass(module = "mekong", frozen, get_all)]
#[derive(Clone)]
pub struct Mistake {
    ply: usize,
    mark: &'static str,
    cause: String,
    played: Vec<String>,
    better: Vec<String>,
}

#[pymethods]
impl Mistake {
    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["ply", "mark", "cause", "played", "better"])
    }
}

/// What the engine makes of a game.
#[pyclass(module = "mekong", frozen, get_all)]
pub struct Review {
    accuracy: BTreeMap<&'static str, Option<u8>>,
    chances: Vec<f32>,
    best_moves: Vec<String>,
    mistakes: Vec<Mistake>,
}

#[pymethods]
impl Review {
    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["accuracy", "mistakes"])
    }
}

/// The review that the app and the command line give.
#[pyfunction]
pub fn review(game: &Bound<'_, Game>) -> Review {
    let (py, game) = (game.py(), game.borrow().0.clone());
    let review = py.detach(|| Reviewer::new(Network::strongest()).review(&game, |_| {}));
    let mistakes = review.mistakes.iter().map(|mistake| Mistake {
        ply: mistake.ply,
        mark: mistake.severity.id(),
        cause: mistake.cause.to_string(),
        played: in_uci(&mistake.played.moves),
        better: in_uci(&mistake.better.moves),
    });
    Review {
        accuracy: Color::ALL.map(|color| (color.id(), review.accuracy[color])).into(),
        mistakes: mistakes.collect(),
        best_moves: in_uci(&review.best_moves),
        chances: review.chances,
    }
}
