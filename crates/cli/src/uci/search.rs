//! Runs searches in the background and prints what they find.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mekong_engine::{Engine, Level, Limits, Network, Observer, Opponent, Report};
use mekong_rules::{Game, Move};

use super::say;
use crate::stopwatch::Stopwatch;

struct Running {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    /// Whether only `stop` will end it.
    is_endless: bool,
}

/// The engine, which is either idle here or lent to a running search.
pub struct Search {
    idle: Option<Engine>,
    running: Option<Running>,
}

impl Search {
    pub fn new(engine: Engine) -> Search {
        Search { idle: Some(engine), running: None }
    }

    pub fn start(&mut self, game: Game, limits: Limits, waits_for_stop: bool) {
        self.finish();
        let mut engine = self.idle.take().expect("a finished search gives the engine back");
        let mut printer = Printer { stopwatch: Stopwatch::start(), stop: Arc::default() };
        let is_limited =
            limits.depth.is_some() || limits.nodes.is_some() || limits.move_time.is_some() || limits.clock.is_some();
        let stop = printer.stop.clone();
        let thread = thread::spawn(move || {
            let report = engine.search(&game, &limits, &mut printer);
            if report.lines.is_empty() {
                say(if game.position().is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
            }
            printer.progress(&report);
            while waits_for_stop && !printer.should_stop() {
                thread::park();
            }
            say_best(report.best_move());
            engine
        });
        self.running = Some(Running { thread, stop, is_endless: waits_for_stop || !is_limited });
    }

    pub fn stop(&self) {
        if let Some(running) = &self.running {
            running.stop.store(true, Relaxed);
            running.thread.thread().unpark();
        }
    }

    /// Waits for the search to reach its limit, or stops it if it has none.
    pub fn finish(&mut self) -> &mut Engine {
        if self.running.as_ref().is_some_and(|running| running.is_endless) {
            self.stop();
        }
        if let Some(running) = self.running.take() {
            self.idle = Some(running.thread.join().expect("the search does not panic"));
        }
        self.idle.as_mut().expect("the engine is idle when no search runs")
    }
}

/// Plays a ranked level's turn, which is short enough to need no thread.
pub fn play_level(game: &Game, level: Level, seed: u64) {
    let turn = Opponent::new(Network::levels(), level, seed).turn(game);
    if let Some(turn) = turn {
        say(&format!("info nodes {}", turn.nodes));
        turn.count.inspect(|count| say(&format!("info string {count}")));
    }
    say_best(turn.map(|turn| turn.mv));
}

fn say_best(best: Option<Move>) {
    say(&best.map_or("bestmove (none)".to_owned(), |mv| format!("bestmove {mv}")));
}

struct Printer {
    stopwatch: Stopwatch,
    stop: Arc<AtomicBool>,
}

impl Observer for Printer {
    fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn progress(&mut self, report: &Report) {
        let Report { depth, selective_depth, nodes, .. } = *report;
        let (nps, time) = (self.stopwatch.nodes_per_second(nodes), self.elapsed().as_millis());
        for (rank, line) in (1..).zip(&report.lines) {
            let moves: String = line.moves.iter().map(|mv| format!(" {mv}")).collect();
            say(&format!(
                "info depth {depth} seldepth {selective_depth} multipv {rank} score {} nodes {nodes} nps {nps} time {time} pv{moves}",
                line.score
            ));
        }
    }
}
