//! How a game stands: its outcome and its count.

use mekong_rules::record::GameResult;
use mekong_rules::{Color, Position};
use pyo3::prelude::*;

use crate::values::value_class;

pub fn side_name(color: Color) -> String {
    color.id().to_owned()
}

value_class! {
    /// How a game ended.
    Outcome {
        winner: Option<String>,
        reason: String,
        result: String,
    }
}

impl From<mekong_rules::Outcome> for Outcome {
    fn from(outcome: mekong_rules::Outcome) -> Outcome {
        let result = outcome.winner.map_or(GameResult::Draw, GameResult::Win).to_string();
        Outcome { winner: outcome.winner.map(side_name), reason: outcome.reason.id().into(), result }
    }
}

value_class! {
    /// A count that is running.
    Count {
        side: String,
        kind: String,
        basis: String,
        number: u16,
        last_number: u16,
        moves_left: u16,
    }
}

impl Count {
    pub fn of(position: &Position) -> Option<Count> {
        let count = position.count()?;
        let last_number = count.last_number(position.rules());
        Some(Count {
            side: side_name(count.side()),
            kind: position.count_kind()?.id().into(),
            basis: count.basis().id().into(),
            number: count.number().min(last_number),
            last_number,
            moves_left: count.moves_left(),
        })
    }
}
