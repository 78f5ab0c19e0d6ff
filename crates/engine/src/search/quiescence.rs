//! The search past the last depth: captures and promotions until the position is quiet.

use mekong_rules::Position;
use multiversion::multiversion;

use super::node::Window;
use super::picker::{Picker, is_quiet};
use super::table::{self, Bound, Entry};
use super::{Searcher, exchange};
use crate::score::{MATE_BOUND, mated_at};

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn quiesce_on_this_processor<const PV: bool>(
    searcher: &mut Searcher,
    position: &Position,
    window: Window,
    ply: usize,
) -> i32 {
    searcher.quiesce_node::<PV>(position, window, ply)
}

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn quiesce<const PV: bool>(&mut self, position: &Position, window: Window, ply: usize) -> i32 {
        quiesce_on_this_processor::<PV>(self, position, window, ply)
    }

    #[inline(always)]
    fn quiesce_node<const PV: bool>(&mut self, position: &Position, window: Window, ply: usize) -> i32 {
        if let Some(score) = self.settled::<PV>(position, ply) {
            return score;
        }
        // Evaluating first gives the table's memory longer to arrive.
        let eval = self.static_eval(position, ply);
        let key = table::key(position);
        let entry = self.table.probe(key, position, ply);
        if let Some(entry) = entry.filter(|entry| !PV && entry.decides(window)) {
            return entry.score;
        }

        // Out of check, the side to move need not capture at all.
        let mut best_score = eval.map_or(mated_at(ply), |eval| entry.map_or(eval, |entry| entry.refine(eval)));
        if best_score >= window.beta {
            return best_score;
        }
        let mut alpha = window.alpha.max(best_score);
        let mut best_move = None;

        let trail = self.frames[ply].trail;
        let hash_move = entry.and_then(|entry| entry.mv);
        let mut picker = if eval.is_some() { Picker::good_captures() } else { Picker::all(hash_move, None) };
        while let Some(mv) = picker.next(&self.tuning, position, self.history, trail) {
            if best_score > -MATE_BOUND && is_quiet(position, mv) {
                break;
            }
            let needs_material = eval.is_some_and(|eval| eval + self.tuning.quiescence_futility <= alpha);
            if needs_material && !exchange::wins_at_least(position, mv, 1) {
                continue;
            }
            let next = position.after(mv);
            self.step(ply, position, Some(mv), &next);
            let score = -self.quiesce::<PV>(&next, Window { alpha, ..window }.for_opponent(), ply + 1);
            if self.stopped {
                return 0;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.record_line(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }

        let bound = if best_score >= window.beta { Bound::Lower } else { Bound::Upper };
        self.table.store(key, ply, Entry { mv: best_move, score: best_score, depth: 0, bound });
        best_score
    }
}
