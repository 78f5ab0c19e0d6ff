//! The exceptions. Each is a `ValueError`.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, create_exception};

create_exception!(mekong, FenError, PyValueError, "A FEN is malformed, or its position is impossible.");
create_exception!(mekong, IllegalMoveError, PyValueError, "A move is malformed, ambiguous or illegal.");
create_exception!(mekong, NotCoveredError, PyValueError, "No table that is at hand or quick to make holds a position.");
create_exception!(mekong, RecordError, PyValueError, "A game cannot be read or written.");

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
