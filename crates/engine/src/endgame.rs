//! The search's use of endgame tables.

use std::time::Duration;

use mekong_rules::{Color, Game, Move, Position};
use mekong_tables::{RatedMove, Tables, Verdict};

use crate::score::{DRAW, TABLE_WIN};
use crate::search::position_to_search;
use crate::{Limits, Line, Observer, Report, Score};

/// The longest line that is reported from the tables.
const LINE_PLIES: usize = 24;
/// Enough to see a short mate, or a way to press in a draw.
const CHOOSING_NODES: u64 = 50_000;

/// The tables behind a pointer, so that a program which sets none holds none of their code.
pub trait Endgames: Send + Sync {
    /// The score of a position at this ply, if it is known.
    fn value(&self, position: &Position, ply: usize) -> Option<i32>;

    /// The report on a position that the tables know. `search` searches without them.
    fn report(&self, game: &Game, limits: &Limits, search: &mut dyn FnMut(&Limits) -> Report) -> Option<Report>;
}

pub struct Known {
    tables: Tables,
    most_men: u32,
}

impl Known {
    pub fn new(tables: Tables) -> Known {
        Known { most_men: tables.most_men() as u32, tables }
    }
}

impl Endgames for Known {
    fn value(&self, position: &Position, ply: usize) -> Option<i32> {
        (position.board().occupied().len() <= self.most_men).then_some(())?;
        Some(value(self.tables.estimate(position).ok()?, position.turn(), ply))
    }

    fn report(&self, game: &Game, limits: &Limits, search: &mut dyn FnMut(&Limits) -> Report) -> Option<Report> {
        let position = &position_to_search(game.position());
        let mut rated = self.tables.moves(position).ok()?;
        let considered = limits.first_moves(position);
        rated.retain(|rated| considered.contains(&rated.mv));
        let line_of = |rated: &RatedMove| Line {
            score: score(rated.verdict, position.turn()),
            moves: self.tables.line(position, rated.mv, LINE_PLIES),
        };
        let lines = rated.iter().take(limits.lines.max(1)).map(line_of).collect();
        let mut report = Report { depth: 1, selective_depth: 1, nodes: rated.len() as u64, lines };

        if let Some(moves) = worth_searching(self.tables.verdict(position).ok()?, &rated, position.turn()) {
            let nodes = Some(limits.nodes.map_or(CHOOSING_NODES, |nodes| nodes.min(CHOOSING_NODES)));
            let searched = search(&Limits { nodes, moves, lines: 1, ..limits.clone() });
            report.nodes += searched.nodes;
            let (mut line, is_drawn) = (searched.lines.into_iter().next()?, rated[0].verdict.winner().is_none());
            if is_drawn || matches!(line.score, Score::Mate(1..)) {
                line.score = if is_drawn { Score::Centipawns(DRAW) } else { line.score };
                let wanted = report.lines.len();
                report.lines.retain(|other| other.moves[0] != line.moves[0]);
                report.lines.insert(0, line);
                report.lines.truncate(wanted);
            }
        }
        Some(report)
    }
}

/// The moves that keep the result, where a search can choose among them better than the tables' order does: that order
/// has no preference in a plain draw, and would take a piece rather than mate in two.
fn worth_searching(verdict: Verdict, rated: &[RatedMove], us: Color) -> Option<Vec<Move>> {
    let best = rated.first()?.verdict;
    let is_plain_draw = best.forced.is_none();
    let may_mate_sooner = best.winner() == Some(us) && verdict.forced.is_some_and(|forced| !forced.is_mate);
    let keeps_result = |rated: &&RatedMove| rated.verdict.winner() == best.winner();
    (is_plain_draw || may_mate_sooner).then(|| rated.iter().filter(keeps_result).map(|rated| rated.mv).collect())
}

fn value(verdict: Verdict, us: Color, ply: usize) -> i32 {
    let (Some(winner), Some(forced)) = (verdict.winner(), verdict.forced) else { return DRAW };
    (TABLE_WIN - ply as i32 - i32::from(forced.plies)) * if winner == us { 1 } else { -1 }
}

/// The score for `mover` of a move that leads to this verdict.
fn score(after: Verdict, mover: Color) -> Score {
    match after.forced.filter(|forced| forced.is_mate && after.winner().is_some()) {
        Some(forced) if forced.winner == mover => Score::Mate(i32::from(forced.moves()) + 1),
        Some(forced) => Score::Mate(-i32::from(forced.moves())),
        None => Score::Centipawns(value(after, mover, 1)),
    }
}

/// Passes on the time and the stop, but not the progress of a search whose scores the tables will replace.
pub struct Muted<'a>(pub &'a dyn Observer);

impl Observer for Muted<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}
