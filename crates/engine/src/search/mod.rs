//! Alpha-beta search, in integers only. `root` deepens, `node` and `moves` search one position in numbered steps, and
//! `quiescence` settles the captures at the leaves.

pub mod exchange;
mod history;
mod moves;
mod node;
mod picker;
mod quiescence;
mod root;
mod table;
mod time;
mod tuning;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use mekong_rules::{CheckRule, CountKind, Counting, Draws, Game, Move, Position, Reason};

pub use history::History;
use history::Trail;
pub use table::Table;
use time::Budget;
pub use tuning::Tuning;

use crate::endgame::Endgames;
use crate::eval::Evaluator;
use crate::mate::checking_move;
use crate::score::{DRAW, MAX_PLY, mated_at};
use crate::{Limits, Observer};

const NODES_BETWEEN_CHECKS: u64 = 512;

/// At a deadline every move scores a draw, and any blunder looks as good as the best move. So one that may not hold is
/// left out: one that play has already gone past, and a declared board count, which its owner can stop. The
/// opponent's stays in while its end is far off, to press for progress.
pub fn position_to_search(position: &Position) -> Position {
    let is_past = matches!(position.draw_by_rule(), Some(Reason::Count | Reason::NoProgress));
    let may_be_stopped = position.counting() == Counting::Declared
        && position.count_kind() == Some(CountKind::Board)
        && position.count().is_some_and(|count| count.side() == position.turn() || count.moves_left() < 16);
    if is_past || may_be_stopped { position.without_deadline() } else { position.clone() }
}

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub tuning: Tuning,
    pub table: &'a Table,
    pub signals: &'a Signals,
    pub endgames: Option<&'a dyn Endgames>,
}

/// What the threads tell each other.
#[derive(Default)]
pub struct Signals {
    stopped: AtomicBool,
    nodes: AtomicU64,
}

impl Signals {
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }
}

/// What the search knows about one ply of its current line.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The moves that led here.
    trail: Trail,
    /// How many earlier positions this one could repeat.
    reversible: usize,
    /// The static evaluation; none in check.
    eval: Option<i32>,
    /// The quiet move that last refuted a position at this ply.
    killer: Option<Move>,
    /// The move left out while testing whether it is the only good one.
    excluded: Option<Move>,
    /// The cutoffs at this ply since its grandparent was entered.
    cutoffs: u32,
}

/// One thread's search of one position.
pub struct Searcher<'a> {
    root: Position,
    limits: &'a Limits,
    tuning: Tuning,
    table: &'a Table,
    signals: &'a Signals,
    endgames: Option<&'a dyn Endgames>,
    evaluator: &'a mut Evaluator,
    history: &'a mut History,
    observer: &'a mut dyn Observer,
    budget: Budget,
    /// The hashes of the game's positions, then of the current line's.
    hashes: Vec<u64>,
    game_plies: usize,
    frames: [Frame; MAX_PLY + 3],
    /// The best line found from each ply.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
    root_depth: i32,
    deepest_ply: usize,
    nodes: u64,
    nodes_shared: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        game: &'a Game,
        limits: &'a Limits,
        Shared { tuning, table, signals, endgames }: Shared<'a>,
        evaluator: &'a mut Evaluator,
        history: &'a mut History,
        observer: &'a mut dyn Observer,
    ) -> Searcher<'a> {
        let root = position_to_search(game.position());
        evaluator.set_root(&root);
        let mut hashes: Vec<u64> = game.moves().map(|(position, _)| position.repetition_hash()).collect();
        hashes.resize(game.plies() + MAX_PLY + 1, root.repetition_hash());
        let mut frames = [Frame::default(); MAX_PLY + 3];
        frames[0].reversible = game.plies().min(root.quiet_plies().into());
        Searcher {
            root,
            limits,
            tuning,
            table,
            signals,
            endgames,
            evaluator,
            history,
            observer,
            budget: Budget::new(limits),
            hashes,
            game_plies: game.plies(),
            frames,
            lines: vec![ArrayVec::new(); MAX_PLY + 1],
            root_depth: 0,
            deepest_ply: 0,
            nodes: 0,
            nodes_shared: 0,
            next_check: 0,
            stopped: false,
        }
    }

    /// Extends the current line from `position` at `ply` to `next`, by a move or a pass.
    /// Positions are copied and everything else is kept by ply, so there is nothing to undo.
    #[inline(always)]
    fn step(&mut self, ply: usize, position: &Position, mv: Option<Move>, next: &Position) {
        self.table.prefetch(table::key(next));
        self.evaluator.follow(ply, position, mv);
        self.hashes[self.game_plies + ply + 1] = next.repetition_hash();

        let Frame { trail, reversible, .. } = self.frames[ply];
        self.frames[ply + 1].trail = trail.then(position, mv);
        self.frames[ply + 1].reversible = if mv.is_none() || next.quiet_plies() == 0 { 0 } else { reversible + 1 };

        // A search that is unwinding may make a move that it does not look at.
        self.nodes += u64::from(mv.is_some() && !self.stopped);
        if self.nodes >= self.next_check {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let nodes = self.total_nodes();
        let nodes_left = self.limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(nodes));
        self.next_check = self.nodes + nodes_left.min(NODES_BETWEEN_CHECKS);
        // The first depth is always finished, so that there is a move to play.
        self.stopped = self.root_depth > 1
            && (nodes_left == 0
                || self.signals.stopped.load(Relaxed)
                || self.observer.should_stop()
                || self.budget.is_spent(self.observer.elapsed()));
    }

    /// Adds this thread's new nodes to those of all threads, and returns the sum.
    fn total_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.signals.nodes.fetch_add(new, Relaxed) + new
    }

    /// The score of a position that needs no search: the search has ended, the game has, or a table knows.
    #[inline(always)]
    fn settled<const PV: bool>(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if PV {
            self.lines[ply].clear();
            self.deepest_ply = self.deepest_ply.max(ply);
        }
        if self.stopped || self.is_repetition(position, ply) {
            Some(DRAW)
        } else if position.draw_by_rule().is_some() || self.game_plies + ply == Game::MAX_PLIES {
            Some(if position.is_check() && position.legal_move_count() == 0 { mated_at(ply) } else { DRAW })
        } else if ply >= MAX_PLY - 1 {
            Some(self.evaluator.evaluate(position, ply))
        } else if position.rules().check() == CheckRule::FirstCheckWins {
            self.win_by_check::<PV>(position, ply)
        } else {
            // Only a capture or a promotion leads into a table.
            self.endgames.filter(|_| position.quiet_plies() == 0)?.value(position, ply)
        }
    }

    /// Where the first check wins, a check that can be given settles the position.
    #[inline(never)]
    fn win_by_check<const PV: bool>(&mut self, position: &Position, ply: usize) -> Option<i32> {
        let check = (self.root_depth > 2 || !self.limits.overlooks_checks).then(|| checking_move(position))??;
        if PV {
            self.lines[ply].push(check);
        }
        Some(-mated_at(ply + 1))
    }

    /// One repetition inside the search is a draw, since it could be repeated; the game's positions need two. So does a
    /// placing that had the other side to move, where that counts.
    #[inline(always)]
    fn is_repetition(&self, position: &Position, ply: usize) -> bool {
        let now = self.game_plies + ply;
        let stride = if position.rules().draws() == Draws::Competition { 1 } else { 2 };
        let mut seen_before = false;
        let mut back = 4;
        while back <= self.frames[ply].reversible {
            if self.hashes[now - back] == self.hashes[now] {
                if back < ply && back.is_multiple_of(2) || seen_before {
                    return true;
                }
                seen_before = true;
            }
            back += stride;
        }
        false
    }

    fn record_line(&mut self, ply: usize, mv: Move) {
        let (line, deeper) = self.lines[ply..].split_first_mut().expect("there is a line for every ply");
        line.clear();
        line.push(mv);
        line.extend(deeper[0].iter().copied());
    }
}
