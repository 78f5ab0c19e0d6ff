//! Every move's result, and the best move.

use std::cmp::Reverse;

use mekong_rules::{Color, Counting, Move, Position, Reason, Setup};

use crate::deadline::Deadline;
use crate::material::Arranged;
use crate::{ProbeError, Tables, Verdict};

/// A legal move, and how the game ends after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub mv: Move,
    /// The verdict on the position that it leads to.
    pub verdict: Verdict,
}

impl Tables {
    /// The legal moves, the best first. That one keeps the result: it is the quickest way to a win and the slowest to a
    /// loss, also where the count will come first.
    pub fn moves(&self, position: &Position) -> Result<Vec<RatedMove>, ProbeError> {
        self.verdict(position)?;
        let position = &counted_automatically(position);
        let rate = |&mv| {
            let next = position.after(mv);
            let mut verdict = self.verdict(&next)?;
            // Where a bare king draws at once, how near its mate would have been is no merit.
            verdict.forced.take_if(|forced| forced.plies > 0 && next.draw_by_rule() == Some(Reason::BareKing));
            Ok((merit(position.turn(), verdict, brings_new_deadline(position, &next)), RatedMove { mv, verdict }))
        };
        let mut moves = position.legal_moves().iter().map(rate).collect::<Result<Vec<_>, ProbeError>>()?;
        moves.sort_by_key(|&(merit, _)| Reverse(merit));
        Ok(moves.into_iter().map(|(_, rated)| rated).collect())
    }

    /// `first`, and the best moves of both sides after it while one of them is winning, to at most this many plies.
    /// It stops where a table is missing, and is empty if `first` is not legal.
    pub fn line(&self, position: &Position, first: Move, plies: usize) -> Vec<Move> {
        if plies == 0 || !position.is_legal(first) {
            return Vec::new();
        }
        let (mut position, mut line) = (counted_automatically(position).after(first), vec![first]);
        while line.len() < plies
            && let Ok([best, ..]) = self.moves(&position).as_deref()
            && best.verdict.winner().is_some()
            && position.outcome().is_none()
        {
            position.play(best.mv);
            line.push(best.mv);
        }
        line
    }
}

/// Orders moves by their result, then by how soon the deadline in force is met, then by how soon the next is.
fn merit(mover: Color, after: Verdict, is_fresh: bool) -> (i32, i32, i32, i32) {
    let sign = |winner: Color| if winner == mover { 1 } else { -1 };
    let Some(forced) = after.forced else { return (0, 0, 0, 0) };
    let (lean, plies) = (sign(forced.winner), i32::from(forced.plies));
    let to_goal = if is_fresh && after.winner().is_some() { 0 } else { plies };
    (after.winner().map_or(0, sign), lean, -lean * to_goal, -lean * plies)
}

fn brings_new_deadline(position: &Position, next: &Position) -> bool {
    let [before, after] = [position, next].map(|position| Arranged::of(position.board()).material);
    before != after && Deadline::after(position.rules(), &before, &after, true) != Deadline::RunsOn
}

fn counted_automatically(position: &Position) -> Position {
    let mut setup = Setup::new(position.board().clone(), position.turn());
    setup.count = position.count().map(|count| (count.limit(), count.ply()));
    (setup.leaps, setup.quiet_plies) = (position.leaps(), position.quiet_plies());
    let mut automatic =
        Position::from_setup(position.rules(), Counting::Automatic, setup).unwrap_or_else(|_| position.clone());
    automatic.start_due_count();
    automatic
}
