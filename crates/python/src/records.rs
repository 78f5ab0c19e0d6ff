//! Reading and writing game records.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use mekong_rules::record::{self, Format, GameResult, Reader};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyString};

use crate::errors::{RecordError, value_error};
use crate::game::Game;
use crate::values::describe;

/// A game with its headers, comments and variations.
#[pyclass(module = "mekong")]
pub struct Record {
    record: record::Record,
    /// They stand in for the record's tags, so that Python can change them in place.
    #[pyo3(get)]
    headers: Py<PyDict>,
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game, headers = None))]
    fn new(py: Python<'_>, game: &Game, headers: Option<Bound<'_, PyDict>>) -> PyResult<Record> {
        let record = record::Record::from_game(&game.0).map_err(|cause| RecordError::new_err(cause.to_string()))?;
        let headers = headers.map_or_else(|| Ok(PyDict::new(py)), |given| given.copy())?.unbind();
        Ok(Record { record, headers, notes: Vec::new() })
    }

    #[getter]
    fn result(&self) -> &'static str {
        self.record.result.id()
    }

    #[setter]
    fn set_result(&mut self, text: &str) -> PyResult<()> {
        self.record.result = read_result(text)?;
        Ok(())
    }

    #[getter]
    fn comments(&self) -> Vec<String> {
        self.record.main_line().map(|index| self.record.turns()[index].comment.clone()).collect()
    }

    /// A new game, at the end of the main line.
    fn game(&self) -> Game {
        Game(self.record.to_game())
    }

    /// The record as `pgn`, `thai` or `json`.
    #[pyo3(signature = (format = "pgn"))]
    fn write(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let format = match format {
            "pgn" => Format::Pgn,
            "thai" => Format::Thai,
            "json" => Format::Json,
            other => return Err(value_error(format!("unknown format '{other}': choose pgn, thai or json"))),
        };
        let mut record = self.record.clone();
        let tag = |(name, value): (Bound<'_, PyAny>, Bound<'_, PyAny>)| match (name.extract(), value.extract()) {
            (Ok(name), Ok(value)) => Ok((name, value)),
            _ => Err(PyTypeError::new_err(format!("the header {name:?} must have a str for its name and its value"))),
        };
        record.tags = self.headers.bind(py).iter().map(tag).collect::<PyResult<_>>()?;
        // This is where python-chess keeps the result.
        if let Some((_, text)) = record.tags.iter().find(|(name, _)| name == "Result") {
            record.result = read_result(text)?;
        }
        record.check_limits().map_err(|cause| RecordError::new_err(cause.to_string()))?;
        Ok(record.write(format))
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.write(py, "pgn")
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["headers", "result"])
    }

    fn __getnewargs__(&self) -> (Game,) {
        (self.game(),)
    }

    fn __getstate__(&self, py: Python<'_>) -> PyResult<(String, Vec<String>)> {
        Ok((self.write(py, "json")?, self.notes.clone()))
    }

    fn __setstate__(&mut self, py: Python<'_>, state: (String, Vec<String>)) -> PyResult<()> {
        let read = RecordReader::new(Cursor::new(state.0), None, None)?.__next__(py)?;
        *self = Record { notes: state.1, ..read.ok_or_else(|| value_error("the state holds no game"))? };
        Ok(())
    }
}

fn read_result(text: &str) -> PyResult<GameResult> {
    GameResult::from_text(text).ok_or_else(|| value_error(record::Cause::BadResult(text.to_owned())))
}

/// The games of a file or a text, read one at a time.
#[pyclass(module = "mekong")]
pub struct RecordReader {
    reader: Reader<Box<dyn Read + Send + Sync>>,
    on_error: Option<Py<PyAny>>,
}

impl RecordReader {
    fn new(
        input: impl Read + Send + Sync + 'static,
        variant: Option<&str>,
        on_error: Option<Py<PyAny>>,
    ) -> PyResult<RecordReader> {
        let rules = variant.map(str::parse).transpose().map_err(value_error)?;
        Ok(RecordReader { reader: Reader::new(Box::new(input) as _, rules)?, on_error })
    }
}

#[pymethods]
impl RecordReader {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        for entry in &mut self.reader {
            match (entry.map_err(|cause| RecordError::new_err(cause.to_string())), &self.on_error) {
                (Ok(entry), _) => {
                    let headers = entry.record.tags.clone().into_py_dict(py)?.unbind();
                    let notes = entry.notes.iter().map(ToString::to_string).collect();
                    return Ok(Some(Record { record: entry.record, headers, notes }));
                }
                (Err(error), Some(on_error)) => _ = on_error.call1(py, (error,))?,
                (Err(error), None) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// The games in a file of PGN, Thai notation or JSON.
#[pyfunction]
#[pyo3(signature = (path, variant = None, *, on_error = None))]
pub fn read_games(path: PathBuf, variant: Option<&str>, on_error: Option<Py<PyAny>>) -> PyResult<RecordReader> {
    let named = |error: io::Error| io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()));
    RecordReader::new(File::open(&path).map_err(named)?, variant, on_error)
}

/// The games in a text, or in the bytes of a file.
#[pyfunction]
#[pyo3(signature = (text, variant = None, *, on_error = None))]
pub fn parse_games(
    text: &Bound<'_, PyAny>,
    variant: Option<&str>,
    on_error: Option<Py<PyAny>>,
) -> PyResult<RecordReader> {
    let bytes = match (text.cast::<PyString>(), text.cast::<PyBytes>()) {
        (Ok(text), _) => text.to_str()?.as_bytes().to_vec(),
        (_, Ok(bytes)) => bytes.as_bytes().to_vec(),
        _ => return Err(PyTypeError::new_err(format!("text must be str or bytes, not {}", text.get_type().name()?))),
    };
    RecordReader::new(Cursor::new(bytes), variant, on_error)
}
