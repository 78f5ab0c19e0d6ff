//! Going over a game.

use std::collections::BTreeMap;

use mekong_engine::{Network, Reviewer};
use mekong_rules::Color;
use pyo3::prelude::*;

use crate::game::{Game, in_uci};
use crate::state::side_name;
use crate::values::value_class;

value_class! {
    /// A move that was clearly worse than another.
    Mistake {
        ply: usize,
        mark: String,
        cause: String,
        played: Vec<String>,
        better: Vec<String>,
    }
}

value_class! {
    /// What the engine makes of a game.
    Review {
        accuracy: BTreeMap<String, Option<u8>>,
        chances: Vec<f32>,
        best_moves: Vec<String>,
        mistakes: Vec<Mistake>,
    }
}

/// The review that the app and the command line give.
#[pyfunction]
pub fn review(game: &Bound<'_, Game>) -> Review {
    let (py, game) = (game.py(), game.borrow().0.clone());
    let review = py.detach(|| Reviewer::new(Network::strongest()).review(&game, |_| {}));
    let mistakes = review.mistakes.iter().map(|mistake| Mistake {
        ply: mistake.ply,
        mark: mistake.severity.id().into(),
        cause: mistake.cause.to_string(),
        played: in_uci(&mistake.played.moves),
        better: in_uci(&mistake.better.moves),
    });
    Review {
        accuracy: Color::ALL.map(|color| (side_name(color), review.accuracy[color])).into(),
        mistakes: mistakes.collect(),
        best_moves: in_uci(&review.best_moves),
        chances: review.chances,
    }
}
