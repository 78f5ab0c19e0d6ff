//! The search of one position, up to the point where its moves are tried.

use mekong_rules::{Move, Position, Role};
use multiversion::multiversion;

use super::Searcher;
use super::table::{self, Bound, Entry};
use crate::score::{DRAW, MATE_BOUND, is_mate, mated_at};

/// The scores that matter: at `alpha` or below a move is no use, and at `beta` or above the opponent avoids it.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The window that only asks whether a score reaches `beta`.
    pub fn at(beta: i32) -> Window {
        Window { alpha: beta - 1, beta }
    }

    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

pub struct Node<'p> {
    pub position: &'p Position,
    pub ply: usize,
    pub depth: i32,
    pub window: Window,
    /// Whether a cutoff is expected here.
    pub cut: bool,
    pub entry: Option<Entry>,
    pub excluded: Option<Move>,
    /// The static evaluation; none in check.
    pub eval: Option<i32>,
    /// Whether the evaluation is higher than on this side's last turn.
    pub improving: bool,
}

/// The search is compiled once more for newer processors, which count bits and copy a position faster.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn search_on_this_processor<const PV: bool>(
    searcher: &mut Searcher,
    position: &Position,
    window: Window,
    depth: i32,
    ply: usize,
    cut: bool,
) -> i32 {
    searcher.search_node::<PV>(position, window, depth, ply, cut)
}

impl Searcher<'_> {
    #[inline]
    pub(super) fn search<const PV: bool>(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
        cut: bool,
    ) -> i32 {
        search_on_this_processor::<PV>(self, position, window, depth, ply, cut)
    }

    #[inline(always)]
    fn search_node<const PV: bool>(
        &mut self,
        position: &Position,
        mut window: Window,
        depth: i32,
        ply: usize,
        cut: bool,
    ) -> i32 {
        // 1. Leaves, draws and mates that cannot beat one already found.
        if depth <= 0 {
            return self.quiesce::<PV>(position, window, ply);
        }
        if let Some(score) = self.settled::<PV>(position, ply) {
            return score;
        }
        window = Window { alpha: window.alpha.max(mated_at(ply)), beta: window.beta.min(-mated_at(ply + 1)) };
        if window.alpha >= window.beta {
            return window.alpha;
        }

        // 2. An earlier search may have the answer. Evaluating first gives the table's memory time to arrive.
        let (key, excluded) = (table::key(position), self.frames[ply].excluded);
        let eval = if excluded.is_some() { self.frames[ply].eval } else { self.static_eval(position, ply) };
        let entry = if excluded.is_none() { self.table.probe(key, position, ply) } else { None };
        if let Some(entry) = entry.filter(|entry| !PV && entry.depth >= depth && entry.decides(window)) {
            return entry.score;
        }

        // 3. See how the evaluation has moved.
        let earlier = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].eval);
        let improving = eval.is_some() && eval > earlier;
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        let mut node = Node { position, ply, depth, window, cut, entry, excluded, eval, improving };

        // 4. Give up on a position that is far too good or too bad.
        if !PV
            && excluded.is_none()
            && let Some(score) = self.prune(&node)
        {
            return score;
        }

        // 5. A position that no search has found a move for is seldom important.
        if depth >= 4 && (PV || cut) && excluded.is_none() && entry.is_none_or(|entry| entry.mv.is_none()) {
            node.depth -= 1;
        }

        // 6. Try the moves.
        let Some((score, best)) = self.search_moves::<PV>(&node) else {
            return if position.is_check() { mated_at(ply) } else { DRAW };
        };

        // 7. Remember.
        if !self.stopped && excluded.is_none() {
            let bound = Bound::of(score, window);
            self.learn_correction(&node, score, bound, best);
            self.table.store(key, ply, Entry { mv: best, score, depth: node.depth, bound });
        }
        score
    }

    #[inline(always)]
    pub(super) fn static_eval(&mut self, position: &Position, ply: usize) -> Option<i32> {
        (!position.is_check())
            .then(|| self.evaluator.evaluate(position, ply) + self.history.correction(&self.tuning, position))
    }

    #[inline(always)]
    fn prune(&mut self, node: &Node) -> Option<i32> {
        let Node { position, depth, window, ply, .. } = *node;
        let eval = node.entry.map_or(node.eval?, |entry| entry.refine(node.eval.unwrap_or(0)));
        if position.is_check() || is_mate(window.beta) || is_mate(eval) {
            return None;
        }
        let tuning = &self.tuning;
        // Reverse futility: so far ahead that no few moves will change it.
        let margin = 8 + tuning.reverse_futility_per_ply * (depth - i32::from(node.improving));
        if depth <= 8 && eval - margin >= window.beta {
            return Some(eval.midpoint(window.beta));
        }
        // Razoring: so far behind that only a capture could help.
        if depth <= 3 && eval + tuning.razoring + tuning.razoring_per_ply * depth < window.alpha {
            let score = self.quiesce::<false>(position, window, ply);
            return (score <= window.alpha).then_some(score);
        }
        if depth >= 3 && eval >= window.beta { self.try_passing(node, eval) } else { None }
    }

    /// Null move: if the opponent cannot hurt us with a free move, a real move will do at least as well.
    fn try_passing(&mut self, node: &Node, eval: i32) -> Option<i32> {
        let Node { position, depth, window, ply, .. } = *node;
        let board = position.board();
        // A king with one companion is too often in zugzwang, and a chase lives on zugzwang.
        let pieces = board.side(position.turn()) & !board.role(Role::Pawn) & !board.role(Role::King);
        if !pieces.several() || board.is_bare(!position.turn()) || self.frames[ply].trail.ends_in_pass() {
            return None;
        }
        let next = position.after_pass()?;
        self.step(ply, position, None, &next);
        let reduction = (self.tuning.pass_reduction + 256 * depth) / 1024 + ((eval - window.beta) / 160).min(3);
        let score = -self.search::<false>(&next, window.for_opponent(), depth - reduction, ply + 1, !node.cut);
        (score >= window.beta).then_some(if score >= MATE_BOUND { window.beta } else { score })
    }

    /// Teaches the evaluation how far off it was, when the score says so and no capture explains it.
    #[inline(always)]
    fn learn_correction(&mut self, node: &Node, score: i32, bound: Bound, best: Option<Move>) {
        let Some(eval) = node.eval else { return };
        let is_informative = match bound {
            Bound::Lower => score > eval,
            Bound::Upper => score < eval,
            Bound::Exact => true,
        };
        if is_informative && !is_mate(score) && best.is_none_or(|mv| super::picker::is_quiet(node.position, mv)) {
            self.history.learn_correction(&self.tuning, node.position, node.depth, score - eval);
        }
    }
}
