//! Runs searches in the background and prints what they find.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mekong_engine::{Engine, Limits, Observer, Opponent, Report, Rung};
use mekong_rules::{Game, Move};

use super::go::{Go, is_endless};
use super::say;
use super::settings::Settings;
use crate::stopwatch::Stopwatch;

/// What answers a `go`.
pub enum Task {
    Search(Game, Limits),
    Rung(Game, Rung),
    /// There is no position, so no move is named.
    Decline,
}

/// What the GUI has said since `go`.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    is_pondering: AtomicBool,
}

struct Running {
    thread: JoinHandle<Engine>,
    signals: Arc<Signals>,
    /// Whether only `stop` will end it, even after `ponderhit`.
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

    pub fn start(&mut self, task: Task, go: &Go, settings: &Settings) {
        self.finish();
        let mut engine = self.idle.take().expect("a finished search gives the engine back");
        let signals = Arc::new(Signals { is_pondering: go.ponder.into(), ..Signals::default() });
        let mut printer =
            Printer { stopwatch: Stopwatch::start(), signals: signals.clone(), shows_wdl: settings.shows_wdl };
        let is_endless = go.infinite || matches!(&task, Task::Search(_, limits) if is_endless(limits));
        let (is_infinite, names_reply, seed) = (go.infinite, settings.ponders || go.ponder, settings.seed);
        let thread = thread::spawn(move || {
            let line = match task {
                Task::Search(game, limits) => search(&mut engine, &game, &limits, &mut printer),
                Task::Rung(game, rung) => play_rung(&game, rung, seed),
                Task::Decline => Vec::new(),
            };
            while (is_infinite || printer.is_pondering()) && !printer.should_stop() {
                thread::park();
            }
            say(&match line[..] {
                [] => "bestmove (none)".to_owned(),
                [best, reply, ..] if names_reply => format!("bestmove {best} ponder {reply}"),
                [best, ..] => format!("bestmove {best}"),
            });
            engine
        });
        self.running = Some(Running { thread, signals, is_endless });
    }

    pub fn stop(&self) {
        self.signal(|signals| signals.stop.store(true, Relaxed));
    }

    pub fn ponder_hit(&self) {
        self.signal(|signals| signals.is_pondering.store(false, Relaxed));
    }

    fn signal(&self, change: impl FnOnce(&Signals)) {
        if let Some(running) = &self.running {
            change(&running.signals);
            running.thread.thread().unpark();
        }
    }

    /// Waits for the search to reach its limit, or stops it if it would not end by itself.
    pub fn finish(&mut self) -> &mut Engine {
        if self.running.as_ref().is_some_and(|running| running.is_endless || running.signals.is_pondering.load(Relaxed))
        {
            self.stop();
        }
        if let Some(running) = self.running.take() {
            self.idle = Some(running.thread.join().expect("the search does not panic"));
        }
        self.idle.as_mut().expect("the engine is idle when no search runs")
    }
}

fn search(engine: &mut Engine, game: &Game, limits: &Limits, printer: &mut Printer) -> Vec<Move> {
    let report = engine.search(game, limits, printer);
    if report.lines.is_empty() {
        say(if game.position().is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    printer.progress(&report);
    report.lines.into_iter().next().map(|line| line.moves).unwrap_or_default()
}

fn play_rung(game: &Game, rung: Rung, seed: u64) -> Vec<Move> {
    let Some(turn) = Opponent::on_rung(rung.network(), rung, seed).turn(game) else { return Vec::new() };
    say(&format!("info nodes {}", turn.nodes));
    turn.count.inspect(|count| say(&format!("info string {count}")));
    vec![turn.mv]
}

struct Printer {
    stopwatch: Stopwatch,
    signals: Arc<Signals>,
    shows_wdl: bool,
}

impl Printer {
    fn is_pondering(&self) -> bool {
        self.signals.is_pondering.load(Relaxed)
    }
}

impl Observer for Printer {
    /// No time runs out while pondering. After a hit the time pondered counts as thought, which spares the clock.
    fn elapsed(&self) -> Duration {
        if self.is_pondering() { Duration::ZERO } else { self.stopwatch.elapsed() }
    }

    fn should_stop(&self) -> bool {
        self.signals.stop.load(Relaxed)
    }

    fn progress(&mut self, report: &Report) {
        let Report { depth, selective_depth, nodes, .. } = *report;
        let (nps, time) = (self.stopwatch.nodes_per_second(nodes), self.stopwatch.elapsed().as_millis());
        for (rank, line) in (1..).zip(&report.lines) {
            let moves: String = line.moves.iter().map(|mv| format!(" {mv}")).collect();
            let wdl = if self.shows_wdl { format!(" wdl {}", line.score.wdl()) } else { String::new() };
            say(&format!(
                "info depth {depth} seldepth {selective_depth} multipv {rank} score {}{wdl} nodes {nodes} nps {nps} time {time} pv{moves}",
                line.score
            ));
        }
    }
}
