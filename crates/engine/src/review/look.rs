//! Searches whose result depends on nothing but the game and the limits.

use std::time::Duration;

use mekong_rules::{Action, CountKind, Counting, Game, Move, Position, Role};
use mekong_tables::{Ending, Tables};

use super::severity::VISIBLE_MATE;
use crate::eval::Evaluator;
use crate::mate::mating_moves;
use crate::search::Tuning;
use crate::{Engine, Limits, Line, Observer, Score};

/// Small, since it is emptied for every search.
const HASH_BYTES: usize = 1 << 20;
/// With no pawn, even a phone makes the tables of so many men in a moment.
const MOST_TABLE_MEN: u32 = 4;

pub struct Looker<'a> {
    engine: Engine,
    /// The tables made so far. None if the engine has been given its own.
    made: Option<&'a mut Tables>,
    clock: &'a dyn Observer,
}

impl<'a> Looker<'a> {
    pub fn new(evaluator: Evaluator, tables: &'a mut Tables, clock: &'a dyn Observer) -> Looker<'a> {
        Looker { engine: Engine::with(evaluator, Tuning::STRONGEST, HASH_BYTES), made: Some(tables), clock }
    }

    /// If that engine has tables, they are used in every position, and none are made.
    pub fn with_tables_of(mut self, engine: &Engine) -> Looker<'a> {
        if self.engine.share_tables(engine) {
            self.made = None;
        }
        self
    }

    /// The best line, if there is a legal move.
    pub fn best_line(&mut self, game: &Game, limits: &Limits) -> Option<Line> {
        let game = without_declared_count(game.clone());
        if let Some(mate) = short_mate(&game) {
            return Some(mate);
        }
        if let Some(made) = &mut self.made {
            self.engine.set_tables(tables_for(game.position(), made));
        }
        self.engine.clear();
        let mut lap = Lap { clock: self.clock, began: self.clock.elapsed() };
        self.engine.search(&game, limits, &mut lap).lines.into_iter().next()
    }
}

/// All that a small ending needs, and none for any other position: what happens to be at hand must not matter.
fn tables_for(position: &Position, made: &mut Tables) -> Tables {
    let board = position.board();
    if board.occupied().len() > MOST_TABLE_MEN || board.role(Role::Pawn).any() {
        return Tables::default();
    }
    for ending in Ending::needed_for(position).unwrap_or_default() {
        if !made.has(&ending) {
            made.insert(made.solve(&ending, |_| {}).expect("each comes after those that it needs"));
        }
    }
    made.clone()
}

/// The first move of the quickest mate, if that is short. The search's pruning can hide one that begins quietly.
fn short_mate(game: &Game) -> Option<Line> {
    // One position does not tell whether a move repeats another.
    let is_drawn = |mv| after(game, mv).and_then(|next| next.outcome()).is_some_and(|end| end.winner.is_none());
    (1..=VISIBLE_MATE).find_map(|moves| {
        let mv = mating_moves(game.position(), moves as usize).find(|&mv| !is_drawn(mv))?;
        Some(Line { score: Score::Mate(moves), moves: vec![mv] })
    })
}

/// The moves that allow no short mate, or else the slowest.
pub fn toughest_moves(game: &Game) -> Vec<Move> {
    let danger = |mv| after(game, mv).and_then(|next| short_mate(&next)).map(|mate| mate.score.value());
    let rated: Vec<_> = game.position().legal_moves().into_iter().map(|mv| (danger(mv), mv)).collect();
    let least = rated.iter().map(|&(danger, _)| danger).min();
    rated.into_iter().filter(|&(danger, _)| Some(danger) == least).map(|(_, mv)| mv).collect()
}

/// The game after `mv`, if that is legal.
pub fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.apply_past_draws(Action::Move(mv)).ok().map(|()| next)
}

/// The line of `mv`, which leads from `game` to `next`, where `reply` is the best line.
pub fn line_through(game: &Game, mv: Move, next: &Game, reply: Option<&Line>) -> Line {
    let next = without_declared_count(next.clone());
    // Players who have gone past one draw by rule are taken to play on.
    match reply.filter(|_| next.outcome().is_none() || game.outcome().is_some()) {
        Some(reply) => Line { score: reply.score.a_ply_earlier(), moves: [&[mv], &reply.moves[..]].concat() },
        None => Line { score: final_score(&next).a_ply_earlier(), moves: vec![mv] },
    }
}

/// The score of the side to move in a game that a move has ended.
pub fn final_score(game: &Game) -> Score {
    game.outcome().and_then(|outcome| outcome.winner).map_or(Score::Centipawns(0), |_| Score::Mate(0))
}

/// The search heeds a declared board count on one side's turns only, which would make every move seem to gain or lose.
fn without_declared_count(game: Game) -> Game {
    let position = game.position();
    if position.counting() != Counting::Declared || position.count_kind() != Some(CountKind::Board) {
        return game;
    }
    let mut uncounted = Game::new(game.start().without_deadline());
    for (_, mv) in game.moves() {
        uncounted.apply_past_draws(Action::Move(mv)).expect("a count makes no move legal");
    }
    uncounted
}

/// The time of one search among many.
struct Lap<'a> {
    clock: &'a dyn Observer,
    began: Duration,
}

impl Observer for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed().saturating_sub(self.began)
    }
}
