//! A game that is played move by move.

use std::collections::BTreeMap;

use mekong_rules::{Action, Color, Counting, Move, Position, Square};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::errors::{FenError, IllegalMoveError, value_error};
use crate::state::{Count, Outcome};
use crate::svg;
use crate::values::describe;

/// A start and the moves since, under one rule set.
#[pyclass(module = "mekong", eq)]
#[derive(PartialEq)]
pub struct Game(pub mekong_rules::Game);

pub fn in_uci(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// The class, the arguments that make the start, and the actions: how `pickle` and `copy` take a game apart.
type Parts<'py> = (Bound<'py, PyType>, (&'static str, String, &'static str), Vec<String>);

impl Game {
    fn read(&self, text: &str) -> PyResult<Move> {
        self.0.read_any_notation(text).map_err(|cause| {
            let shown: String = text.chars().take(40).collect();
            IllegalMoveError::new_err(format!("'{shown}' cannot be played in {}: {cause}", self.0.position()))
        })
    }

    fn apply(&mut self, action: Action) -> PyResult<()> {
        self.0.apply_past_draws(action).map_err(|cause| IllegalMoveError::new_err(cause.to_string()))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant, fen = None, counting = "automatic"))]
    fn new(variant: &str, fen: Option<&str>, counting: &str) -> PyResult<Game> {
        let rules = variant.parse().map_err(value_error)?;
        let counting = match counting {
            "automatic" => Counting::Automatic,
            "declared" => Counting::Declared,
            other => return Err(value_error(format!("unknown counting '{other}': choose automatic or declared"))),
        };
        let start = match fen {
            Some(fen) => Position::from_fen(rules, counting, fen).map_err(|why| FenError::new_err(why.to_string()))?,
            None => Position::start(rules, counting),
        };
        Ok(Game(mekong_rules::Game::new(start)))
    }

    #[getter]
    fn variant(&self) -> &'static str {
        self.0.start().rules().id()
    }

    #[getter]
    fn counting(&self) -> &'static str {
        if self.0.start().counting() == Counting::Automatic { "automatic" } else { "declared" }
    }

    #[getter]
    fn start_fen(&self) -> String {
        self.0.start().to_string()
    }

    #[getter]
    fn fen(&self) -> String {
        self.0.position().to_string()
    }

    #[getter]
    fn turn(&self) -> &'static str {
        self.0.position().turn().id()
    }

    #[getter]
    fn moves(&self) -> Vec<String> {
        self.0.moves().map(|(_, mv)| mv.to_string()).collect()
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome::from)
    }

    /// The count that is running, or None.
    #[getter]
    fn count(&self) -> Option<Count> {
        Count::of(self.0.position())
    }

    fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    fn is_game_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    fn result(&self) -> String {
        self.outcome().map_or("*".into(), |outcome| outcome.result)
    }

    /// The legal moves in UCI. After a draw by rule there still are some.
    fn legal_moves<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyString>> {
        self.0.position().legal_moves().iter().map(|mv| PyString::new(py, &mv.to_string())).collect()
    }

    fn is_legal(&self, r#move: &str) -> bool {
        self.0.read_any_notation(r#move).is_ok()
    }

    /// A legal move in UCI.
    fn uci(&self, r#move: &str) -> PyResult<String> {
        Ok(self.read(r#move)?.to_string())
    }

    /// A legal move in SAN.
    fn san(&self, r#move: &str) -> PyResult<String> {
        Ok(self.0.position().san(self.read(r#move)?))
    }

    /// Plays a move given in UCI, SAN, or Thai or Khmer notation. Raises `IllegalMoveError` if it is not legal.
    fn play(&mut self, r#move: &str) -> PyResult<()> {
        if let Some(outcome) = self.0.outcome().filter(|_| self.0.position().legal_move_count() == 0) {
            return Err(IllegalMoveError::new_err(format!("the game is over: {outcome}")));
        }
        self.apply(Action::Move(self.read(r#move)?))
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<String> {
        let last = self.0.actions().last().ok_or_else(|| PyIndexError::new_err("there is nothing to undo"))?;
        let undone = last.to_string();
        self.0.undo();
        Ok(undone)
    }

    /// With declared counting, the side to move starts a board count.
    fn start_count(&mut self) -> PyResult<()> {
        self.apply(Action::StartCount)
    }

    fn stop_count(&mut self) -> PyResult<()> {
        self.apply(Action::StopCount)
    }

    /// The FEN letter of the piece on a square such as `e4`, or None.
    fn piece_at(&self, square: &str) -> PyResult<Option<char>> {
        let square = square.parse().map_err(value_error)?;
        Ok(self.0.position().board().piece_at(square).map(|piece| piece.letter()))
    }

    fn piece_map(&self) -> BTreeMap<String, char> {
        self.0.position().board().pieces().map(|(square, piece)| (square.to_string(), piece.letter())).collect()
    }

    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// The board as a picture. A notebook shows it by itself.
    #[pyo3(signature = (*, orientation = "white", size = 400))]
    fn svg(&self, orientation: &str, size: u32) -> PyResult<String> {
        let viewer = Color::ALL.into_iter().find(|color| color.id() == orientation);
        let viewer =
            viewer.ok_or_else(|| value_error(format!("unknown side '{orientation}': choose white or black")))?;
        Ok(svg::board(&self.0, viewer, size))
    }

    fn _repr_svg_(&self) -> String {
        svg::board(&self.0, Color::White, 400)
    }

    fn __str__(&self) -> String {
        let board = self.0.position().board();
        let letter = |file, rank| board.piece_at(Square::at(file, rank)).map_or('.', |piece| piece.letter());
        let row = |rank| (0..8).map(|file| letter(file, rank).to_string()).collect::<Vec<_>>().join(" ");
        (0..8).rev().map(row).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        describe(this, &["variant", "fen"])
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let actions = self.0.actions().iter().map(Action::to_string).collect();
        (py.get_type::<Game>(), (self.variant(), self.start_fen(), self.counting()), actions)
    }

    fn __setstate__(&mut self, actions: Vec<String>) -> PyResult<()> {
        actions.iter().try_for_each(|action| self.apply(action.parse().map_err(value_error)?))
    }
}
