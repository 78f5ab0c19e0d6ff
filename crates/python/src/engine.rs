//! The search at full strength, and the opponents made for people.

use std::cell::{Cell, OnceCell};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use mekong_engine::{Level, Limits, Network, Observer, Report, Rung, Score};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::game::{Game, in_uci};
use crate::tables::Tables;
use crate::values::value_class;

const MOST_THREADS: usize = 256;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Tells a search the time, and stops it at Ctrl-C.
struct Watch {
    started: Instant,
    last_check: Cell<Instant>,
    interruption: OnceCell<PyErr>,
}

impl Observer for Watch {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn should_stop(&self) -> bool {
        if self.last_check.get().elapsed() >= SIGNAL_INTERVAL {
            // Python may be shutting down while a daemon thread searches.
            if let Some(Err(interruption)) = Python::try_attach(|py| py.check_signals()) {
                _ = self.interruption.set(interruption);
            }
            self.last_check.set(Instant::now());
        }
        self.interruption.get().is_some()
    }
}

fn limits(depth: Option<i32>, nodes: Option<i64>, time: Option<f64>) -> PyResult<Limits> {
    if depth.is_none() && nodes.is_none() && time.is_none() {
        return Err(value_error("a search needs a limit: give depth, nodes or time"));
    }
    let move_time = time.map(Duration::try_from_secs_f64).transpose();
    let mut limits = Limits::default();
    limits.depth = depth.map(u32::try_from).transpose().map_err(|_| value_error("depth must not be negative"))?;
    limits.nodes = nodes.map(u64::try_from).transpose().map_err(|_| value_error("nodes must not be negative"))?;
    limits.move_time = move_time.map_err(|_| value_error("time must be a number of seconds, and not negative"))?;
    Ok(limits)
}

pub fn no_move() -> PyErr {
    value_error("there is no legal move: the game is over")
}

value_class! {
    /// A first move with the play that the engine expects after it. Its scores are for the side to move.
    Line {
        moves: Vec<String>,
        centipawns: Option<i32>,
        mate: Option<i32>,
        wdl: (u16, u16, u16),
    }
}

impl From<&mekong_engine::Line> for Line {
    fn from(line: &mekong_engine::Line) -> Line {
        let (centipawns, mate) = match line.score {
            Score::Centipawns(value) => (Some(value), None),
            Score::Mate(moves) => (None, Some(moves)),
        };
        let wdl = line.score.wdl();
        Line { moves: in_uci(&line.moves), centipawns, mate, wdl: (wdl.win, wdl.draw, wdl.loss) }
    }
}

value_class! {
    /// What a search has found.
    Analysis {
        depth: u32,
        nodes: u64,
        lines: Vec<Line>,
    }
}

/// The search at full strength, with what it remembers between moves.
#[pyclass(module = "mekong", frozen)]
pub struct Engine {
    engine: Mutex<mekong_engine::Engine>,
    tables: Option<Py<Tables>>,
}

impl Engine {
    /// Other Python threads run meanwhile, and may change the game, so a copy of it is searched.
    fn search(&self, game: &Bound<'_, Game>, limits: &Limits) -> PyResult<Report> {
        let (py, game) = (game.py(), game.borrow().0.clone());
        let tables = self.tables.as_ref().map(|tables| tables.get().at_hand_for(py, game.position())).transpose()?;
        py.detach(|| {
            let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
            engine.set_tables(tables.unwrap_or_default());
            let now = Instant::now();
            let mut watch = Watch { started: now, last_check: Cell::new(now), interruption: OnceCell::new() };
            let report = engine.search(&game, limits, &mut watch);
            watch.interruption.into_inner().map_or(Ok(report), Err)
        })
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, threads = 1, hash_mb = 16, tables = None))]
    fn new(threads: usize, hash_mb: usize, tables: Option<Py<Tables>>) -> PyResult<Engine> {
        if !(1..=MOST_THREADS).contains(&threads) {
            return Err(value_error(format!("threads must be from 1 to {MOST_THREADS}")));
        }
        let mut engine = mekong_engine::Engine::new(Network::strongest());
        engine.set_threads(threads);
        engine.set_hash_mb(hash_mb).map_err(|_| PyMemoryError::new_err(format!("no room for {hash_mb} MB of hash")))?;
        Ok(Engine { engine: Mutex::new(engine), tables })
    }

    /// The best lines, within the first limit that is reached. `time` is in seconds.
    #[pyo3(signature = (game, *, depth = None, nodes = None, time = None, lines = 1))]
    fn analyse(
        &self,
        game: &Bound<'_, Game>,
        depth: Option<i32>,
        nodes: Option<i64>,
        time: Option<f64>,
        lines: usize,
    ) -> PyResult<Analysis> {
        let mut limits = limits(depth, nodes, time)?;
        limits.lines = NonZeroUsize::new(lines).ok_or_else(|| value_error("lines must be at least 1"))?.get();
        let report = self.search(game, &limits)?;
        Ok(Analysis { depth: report.depth, nodes: report.nodes, lines: report.lines.iter().map(Line::from).collect() })
    }

    /// The best move in UCI, within the first limit that is reached. `time` is in seconds.
    #[pyo3(signature = (game, *, depth = None, nodes = None, time = None))]
    fn best_move(
        &self,
        game: &Bound<'_, Game>,
        depth: Option<i32>,
        nodes: Option<i64>,
        time: Option<f64>,
    ) -> PyResult<String> {
        Ok(self.search(game, &limits(depth, nodes, time)?)?.best_move().ok_or_else(no_move)?.to_string())
    }

    /// Forgets earlier searches.
    fn clear(&self, py: Python<'_>) {
        py.detach(|| self.engine.lock().unwrap_or_else(PoisonError::into_inner).clear());
    }
}

/// One of the app's opponents. Its move depends only on the game and the seed.
#[pyclass(module = "mekong", frozen)]
pub struct Opponent(mekong_engine::Opponent);

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (level, seed = 0))]
    fn new(level: &Bound<'_, PyAny>, seed: u64) -> PyResult<Opponent> {
        let rung = match level.extract::<&str>() {
            Ok(id) => id.parse::<Level>().map_err(value_error)?.into(),
            Err(_) => level.extract().ok().and_then(Rung::new).ok_or_else(|| {
                value_error(format!(
                    "there is no opponent {level}: give a level, or a number from 1 to {}",
                    Rung::COUNT
                ))
            })?,
        };
        Ok(Opponent(mekong_engine::Opponent::on_rung(rung.network(), rung, seed)))
    }

    /// Its move in UCI. The game is not changed.
    fn choose_move(&self, game: &Bound<'_, Game>) -> PyResult<String> {
        let (py, game) = (game.py(), game.borrow().0.clone());
        Ok(py.detach(|| self.0.turn(&game)).ok_or_else(no_move)?.mv.to_string())
    }
}
