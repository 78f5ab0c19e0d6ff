//! Exact endgames.

use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use mekong_rules::Position;
use mekong_tables::{Ending, Table};
use pyo3::exceptions::PyNotADirectoryError;
use pyo3::prelude::*;

use crate::engine::no_move;
use crate::errors::{NotCoveredError, value_error};
use crate::game::Game;
use crate::state::side_name;
use crate::values::value_class;

fn not_covered(cause: impl ToString) -> PyErr {
    NotCoveredError::new_err(cause.to_string())
}

value_class! {
    /// How a position ends with perfect play.
    Verdict {
        winner: Option<String>,
        stronger: Option<String>,
        plies: Option<u16>,
        is_mate: bool,
        plies_left: Option<u16>,
    }
}

/// Endgame tables, which are read from a folder or solved when they are first needed.
#[pyclass(module = "mekong", frozen)]
pub struct Tables {
    folder: Option<PathBuf>,
    held: Mutex<mekong_tables::Tables>,
}

impl Tables {
    /// All that are held, once those that `position` needs have been added.
    fn provide(&self, position: &Position) -> PyResult<mekong_tables::Tables> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let mut missing = Ending::needed_for(position).map_err(not_covered)?;
        missing.retain(|ending| !held.has(ending));
        let is_large = |ending: &Ending| ending.men() == Ending::MAX_MEN && !ending.is_compact();
        if let Some(large) = missing.iter().rfind(|ending| is_large(ending) && self.file_of(ending).is_none()) {
            let advice = "make it with `mekong table build`, and give its folder to Tables";
            return Err(not_covered(format!("the table {large} is too large to solve on demand: {advice}")));
        }
        for ending in missing {
            let table = match self.file_of(&ending) {
                Some(file) => Table::from_bytes(fs::read(&file)?)
                    .map_err(|cause| value_error(format!("cannot read {}: {cause}", file.display())))?,
                None => held.solve(&ending, |_| {}).map_err(not_covered)?,
            };
            held.insert(table);
        }
        Ok(held.clone())
    }

    /// For a search, which goes on without them where they do not reach.
    pub fn at_hand_for(&self, py: Python<'_>, position: &Position) -> PyResult<mekong_tables::Tables> {
        match py.detach(|| self.provide(position)) {
            Err(error) if error.is_instance_of::<NotCoveredError>(py) => {
                Ok(py.detach(|| self.held.lock().unwrap_or_else(PoisonError::into_inner).clone()))
            }
            provided => provided,
        }
    }

    fn file_of(&self, ending: &Ending) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{ending}.mktb"))).filter(|file| file.exists())
    }

    fn prepare(&self, game: &Bound<'_, Game>) -> PyResult<(mekong_tables::Tables, Position)> {
        let mut position = game.borrow().0.position().clone();
        position.start_due_count();
        Ok((game.py().detach(|| self.provide(&position))?, position))
    }
}

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (folder = None))]
    fn new(folder: Option<PathBuf>) -> PyResult<Tables> {
        match &folder {
            Some(path) if !path.is_dir() => {
                Err(PyNotADirectoryError::new_err(format!("{} is not a folder", path.display())))
            }
            _ => Ok(Tables { folder, held: Mutex::default() }),
        }
    }

    /// How the position ends with perfect play.
    fn probe(&self, game: &Bound<'_, Game>) -> PyResult<Verdict> {
        let (tables, position) = self.prepare(game)?;
        let verdict = tables.verdict(&position).map_err(not_covered)?;
        Ok(Verdict {
            winner: verdict.winner().map(side_name),
            stronger: verdict.forced.map(|forced| side_name(forced.winner)),
            plies: verdict.forced.map(|forced| forced.plies),
            is_mate: verdict.forced.is_some_and(|forced| forced.is_mate),
            plies_left: verdict.plies_left,
        })
    }

    /// The quickest way to a win, and the slowest to a loss, in UCI.
    fn best_move(&self, game: &Bound<'_, Game>) -> PyResult<String> {
        let (tables, position) = self.prepare(game)?;
        Ok(tables.moves(&position).map_err(not_covered)?.first().ok_or_else(no_move)?.mv.to_string())
    }
}
