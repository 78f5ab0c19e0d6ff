//! The loop over a position's moves: which to skip, which to extend and which to reduce.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use mekong_rules::{Move, Position};

use super::node::{Node, Window};
use super::picker::{Picker, is_quiet};
use super::table::Bound;
use super::{Searcher, Tuning, exchange};
use crate::score::{INFINITY, MATE_BOUND, is_mate};

/// 64 times the natural logarithm of each index, near enough: the binary logarithm, interpolated and scaled.
static LOG: [i32; 64] = {
    let mut table = [0; 64];
    let mut n = 1_i32;
    while n < 64 {
        let whole = n.ilog2();
        table[n as usize] = (whole as i32 * 256 + ((n << 8) >> whole) - 256) * 45 / 256;
        n += 1;
    }
    table
};

/// How much less deeply to search a move that comes late in the order, in 1024ths of a ply.
#[inline(always)]
pub fn late_move_reduction(tuning: &Tuning, depth: i32, tried: usize) -> i32 {
    tuning.late_reduction + LOG[depth.min(63) as usize] * LOG[(tried + 1).min(63)] * tuning.late_reduction_growth / 900
}

/// A move about to be searched.
struct Candidate {
    mv: Move,
    quiet: bool,
    history: i32,
    /// How many moves came before it.
    tried: usize,
}

impl Searcher<'_> {
    /// The best score, and the move if one beat alpha. `None` if there is no legal move.
    #[inline(always)]
    pub(super) fn search_moves<const PV: bool>(&mut self, node: &Node) -> Option<(i32, Option<Move>)> {
        let Node { position, ply, depth, mut window, .. } = *node;
        let trail = self.frames[ply].trail;
        let hash_move = node.entry.and_then(|entry| entry.mv);
        let mut picker = Picker::all(hash_move, self.frames[ply].killer);
        let mut failed = ArrayVec::<Move, 32>::new();
        let (mut best_score, mut best_move, mut tried) = (-INFINITY, None, 0);

        while let Some(mv) = picker.next(&self.tuning, position, self.history, trail) {
            if Some(mv) == node.excluded {
                continue;
            }
            let quiet = is_quiet(position, mv);
            let history = if quiet { self.history.quiet(position, trail, mv) } else { 0 };
            let candidate = Candidate { mv, quiet, history, tried };
            tried += 1;

            // 6a. Skip moves that are very unlikely to matter, once one is known that avoids mate. Only a quicker mate
            // can beat a mate, and no evaluation points to that.
            if best_score > -MATE_BOUND
                && window.alpha < MATE_BOUND
                && is_hopeless(&self.tuning, node, window, best_score, &candidate, &mut picker)
            {
                continue;
            }

            // 6b. Extend a hash move that is the only good one.
            let mut extension = 0;
            if Some(mv) == hash_move {
                match self.test_singular::<PV>(node, mv) {
                    ControlFlow::Continue(plies) => extension = plies,
                    ControlFlow::Break(score) => return Some((score, None)),
                }
            }

            // 6c. Search it, less deeply if it comes late.
            let next = position.after(mv);
            self.step(ply, position, Some(mv), &next);
            let reduction = self.reduction::<PV>(node, &candidate, &next);
            let (child_depth, first) = (depth - 1 + extension, candidate.tried == 0);
            let score = self.search_child::<PV>(&next, window, child_depth, reduction, ply + 1, first, node.cut);
            if self.stopped {
                return Some((0, None));
            }

            // 6d. Keep the best, and stop at a move that is too good for the opponent to allow.
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(mv);
                if PV {
                    self.record_line(ply, mv);
                }
                if score >= window.beta {
                    self.learn_from_cutoff(node, mv, &failed);
                    break;
                }
                window.alpha = score;
            } else {
                let _ = failed.try_push(mv);
            }
        }
        match tried {
            0 => node.excluded.map(|_| (window.alpha, None)),
            _ => Some((best_score, best_move)),
        }
    }

    /// Principal variation search: after the first move, only prove that each is no better, and look again if it is.
    #[inline(always)]
    #[allow(clippy::too_many_arguments)]
    pub(super) fn search_child<const PV: bool>(
        &mut self,
        child: &Position,
        window: Window,
        depth: i32,
        reduction: i32,
        ply: usize,
        first: bool,
        parent_cut: bool,
    ) -> i32 {
        let narrow = Window::at(-window.alpha);
        let reduced = (depth - reduction).max(1);
        let mut score = INFINITY;
        if reduced < depth {
            score = -self.search::<false>(child, narrow, reduced, ply, true);
        }
        if score > window.alpha && !(PV && first) {
            score = -self.search::<false>(child, narrow, depth, ply, !parent_cut);
        }
        if PV && score > window.alpha {
            score = -self.search::<true>(child, window.for_opponent(), depth, ply, false);
        }
        score
    }

    /// The plies to add for the hash move, or a score if other moves cut off too.
    #[inline(always)]
    fn test_singular<const PV: bool>(&mut self, node: &Node, mv: Move) -> ControlFlow<i32, i32> {
        let Node { position, depth, ply, window, cut, .. } = *node;
        let Some(entry) = node.entry.filter(|entry| {
            depth >= 6 && entry.depth >= depth - 3 && entry.bound != Bound::Upper && !is_mate(entry.score)
        }) else {
            return ControlFlow::Continue(0);
        };
        if ply as i32 >= 2 * self.root_depth {
            return ControlFlow::Continue(0);
        }

        let bar = entry.score - depth * self.tuning.singular_per_ply / 16;
        self.frames[ply].excluded = Some(mv);
        let others = self.search::<false>(position, Window::at(bar), (depth - 1) / 2, ply, cut);
        self.frames[ply].excluded = None;
        if others < bar {
            ControlFlow::Continue(1 + i32::from(!PV && others < bar - 24))
        } else if !PV && bar >= window.beta {
            ControlFlow::Break(bar)
        } else {
            ControlFlow::Continue(-i32::from(entry.score >= window.beta || cut))
        }
    }

    #[inline(always)]
    fn reduction<const PV: bool>(&self, node: &Node, candidate: &Candidate, next: &Position) -> i32 {
        if node.depth < 3 || candidate.tried <= usize::from(PV) {
            return 0;
        }
        let tuning = &self.tuning;
        let mut reduction = late_move_reduction(tuning, node.depth, candidate.tried);
        reduction += tuning.cut_node_reduction * i32::from(node.cut);
        reduction += tuning.not_improving_reduction * i32::from(!node.improving);
        reduction += tuning.many_cutoffs_reduction * i32::from(self.frames[node.ply + 1].cutoffs > 2);
        reduction -= tuning.history_extension * candidate.history / 1000;
        reduction -= tuning.pv_extension * i32::from(PV);
        reduction -= tuning.capture_extension * i32::from(!candidate.quiet);
        reduction -= tuning.check_extension * i32::from(next.is_check());
        reduction / 1024
    }

    fn learn_from_cutoff(&mut self, node: &Node, mv: Move, failed: &[Move]) {
        let frame = &mut self.frames[node.ply];
        frame.cutoffs += 1;
        if is_quiet(node.position, mv) {
            frame.killer = Some(mv);
        }
        self.history.learn_cutoff(&self.tuning, node.position, frame.trail, node.depth, mv, failed);
    }
}

#[inline(always)]
fn is_hopeless(
    tuning: &Tuning,
    node: &Node,
    window: Window,
    best_score: i32,
    candidate: &Candidate,
    picker: &mut Picker,
) -> bool {
    let Node { position, depth, .. } = *node;
    if !candidate.quiet {
        return depth <= 6 && !exchange::wins_at_least(position, candidate.mv, -tuning.losing_capture_per_ply * depth);
    }
    // The evaluation of a chase says little about which move mates.
    let Some(eval) = node.eval.filter(|_| !position.board().is_bare(!position.turn())) else { return false };
    let likely_depth = (depth - late_move_reduction(tuning, depth, candidate.tried) / 1024).max(0);

    // While every move so far loses material, the one that does not may come at any place in the order.
    let enough =
        (tuning.late_moves + tuning.late_moves_per_ply_squared * depth * depth) >> (5 - i32::from(node.improving));
    let is_too_late = best_score + 150 > eval && candidate.tried as i32 >= enough;
    let is_futile =
        likely_depth <= 6 && eval + tuning.futility + tuning.futility_per_ply * likely_depth <= window.alpha;
    if is_too_late || is_futile {
        picker.skip_quiets();
        return true;
    }
    let may_lose = 20 + tuning.losing_quiet_per_ply_squared * likely_depth * likely_depth;
    depth <= 4 && candidate.history < -tuning.bad_history_per_ply * depth
        || !exchange::wins_at_least(position, candidate.mv, -may_lose)
}
