//! Iterative deepening, with aspiration windows and several lines.

use mekong_rules::Move;

use super::Searcher;
use super::moves::late_move_reduction;
use super::node::Window;
use super::time::Confidence;
use crate::score::{INFINITY, MATE, MAX_PLY, is_mate, shifted};
use crate::{Line, Report, Score};

/// Even a forced move is searched this deep, because its score is shown and decides draws and resignations.
const FORCED_MOVE_DEPTH: i32 = 8;

struct RootMove {
    /// Its line, which begins with the move itself.
    line: Vec<Move>,
    /// Exact or a lower bound; `-INFINITY` if another move proved better in this depth.
    score: i32,
    nodes: u64,
}

impl Searcher<'_> {
    pub fn deepen(mut self) -> Report {
        let mut moves = self.root_moves();
        let wanted = self.limits.lines.max(1).min(moves.len());
        let last_depth = self.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 8);
        let mut report = Report::default();
        let mut stable_depths = 0;
        if moves.is_empty() {
            return report;
        }
        self.frames[0].eval = (!self.root.is_check()).then(|| self.evaluator.evaluate(&self.root, 0));

        for depth in 1..=last_depth {
            self.root_depth = depth as i32;
            for rank in 0..wanted {
                let expected = report.lines.get(rank).map_or(0, |line| line.score.value());
                self.aspire(&mut moves[rank..], expected);
            }
            if self.stopped {
                // An unfinished depth still counts if it has proved a move at least as good as the last best.
                if wanted == 1 && moves[0].score > -INFINITY {
                    report.lines = vec![line_of(&moves[0])];
                }
                break;
            }
            moves[..wanted].sort_by_key(|root| -root.score);

            let best = &moves[0];
            stable_depths = if report.best_move() == Some(best.line[0]) { stable_depths + 1 } else { 0 };
            let confidence = Confidence {
                stable_depths,
                best_share: (best.nodes * 100 / self.nodes.max(1)) as u32,
                score_drop: report.lines.first().map_or(0, |line| line.score.value() - best.score),
                is_forced: self.root_depth >= FORCED_MOVE_DEPTH && self.root.legal_move_count() == 1,
                is_settled: is_mate(best.score) && self.root_depth > MATE - best.score.abs() + 8,
            };
            let lines = moves[..wanted].iter().map(line_of).collect();
            report = Report { depth, selective_depth: self.deepest_ply as u32, nodes: self.total_nodes(), lines };
            self.observer.progress(&report);

            let has_enough_nodes = self.limits.soft_nodes.is_some_and(|enough| report.nodes >= enough);
            self.check_limits();
            let is_at_limit = self.stopped || self.limits.nodes.is_some_and(|limit| report.nodes >= limit);
            if is_at_limit || has_enough_nodes || self.budget.is_enough(self.observer.elapsed(), confidence) {
                break;
            }
        }
        Report { nodes: self.total_nodes(), ..report }
    }

    fn root_moves(&self) -> Vec<RootMove> {
        let moves = self.limits.first_moves(&self.root);
        moves.into_iter().map(|mv| RootMove { line: vec![mv], score: -INFINITY, nodes: 0 }).collect()
    }

    /// Brings the best of `moves` to the front, searching a narrow window round `expected` and widening it as needed.
    fn aspire(&mut self, moves: &mut [RootMove], expected: i32) {
        let mut margin =
            if self.root_depth < 4 { 2 * INFINITY } else { self.tuning.aspiration + expected.abs().min(2000) / 32 };
        let mut window = Window { alpha: (expected - margin).max(-INFINITY), beta: (expected + margin).min(INFINITY) };
        let mut depth = self.root_depth;
        while !self.stopped {
            let score = self.search_root(moves, window, depth);
            if score <= window.alpha {
                window = Window { alpha: (score - margin).max(-INFINITY), beta: window.alpha.midpoint(window.beta) };
                depth = self.root_depth;
            } else if score >= window.beta {
                window.beta = (score + margin).min(INFINITY);
                depth = (depth - 1).max(self.root_depth - 3).max(1);
            } else {
                break;
            }
            margin += margin / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut window: Window, depth: i32) -> i32 {
        let (root, mut best) = (self.root.clone(), -INFINITY);
        moves.iter_mut().for_each(|other| other.score = -INFINITY);
        for index in 0..moves.len() {
            let (mv, nodes_before) = (moves[index].line[0], self.nodes);
            let next = root.after(mv);
            self.step(0, &root, Some(mv), &next);
            let is_late = depth >= 3 && index >= 3 && !root.board().occupied().contains(mv.to());
            let reduction = if is_late { late_move_reduction(&self.tuning, depth, index) / 1024 - 1 } else { 0 };
            let appeal = self.limits.appeal_of(mv);
            let plain = Window { alpha: shifted(window.alpha, -appeal), beta: shifted(window.beta, -appeal) };
            let score = self.search_child::<true>(&next, plain, depth - 1, reduction, 1, index == 0, false);
            let score = shifted(score, appeal);
            moves[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                self.record_line(0, mv);
                moves[index].line = self.lines[0].to_vec();
                moves[index].score = score;
                moves[..=index].rotate_right(1);
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        best
    }
}

fn line_of(root: &RootMove) -> Line {
    Line { score: Score::from_value(root.score), moves: root.line.clone() }
}
