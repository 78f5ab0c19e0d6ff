use std::collections::TryReserveError;
use std::fmt;
use std::sync::Arc;
use std::thread;

use mekong_rules::{Counting, Game, RuleSet};
use mekong_tables::Tables;

use crate::endgame::{Endgames, Known, Muted};
use crate::eval::Evaluator;
use crate::search::{History, Searcher, Shared, Signals, Table, Tuning};
use crate::{Limits, Network, Observer, Report, Unobserved};

/// A full-strength search, with what it remembers between moves.
pub struct Engine {
    tuning: Tuning,
    table: Table,
    /// What each thread keeps for itself. There is always one.
    threads: Vec<(Evaluator, Box<History>)>,
    endgames: Option<Arc<dyn Endgames>>,
    /// The rules that the remembered scores hold under.
    rules: Option<(RuleSet, Counting)>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads.len()).finish_non_exhaustive()
    }
}

impl Engine {
    /// The size of a new engine's hash table.
    pub const DEFAULT_HASH_MB: usize = 16;

    /// An engine with one thread.
    pub fn new(network: Arc<Network>) -> Engine {
        Engine::with(Evaluator::new(network), Tuning::STRONGEST, Engine::DEFAULT_HASH_MB << 20)
    }

    /// An engine that evaluates by hand, to make the first network's data.
    #[cfg(feature = "lab")]
    #[doc(hidden)]
    pub fn without_network() -> Engine {
        Engine::with(Evaluator::by_hand(), Tuning::STRONGEST, Engine::DEFAULT_HASH_MB << 20)
    }

    #[cfg(feature = "lab")]
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    pub(crate) fn with(evaluator: Evaluator, tuning: Tuning, table_bytes: usize) -> Engine {
        let table = Table::new(table_bytes).expect("a table of a few megabytes fits in memory");
        Engine { tuning, table, threads: vec![(evaluator, History::new())], endgames: None, rules: None }
    }

    pub(crate) fn evaluator(&self) -> Evaluator {
        self.threads[0].0.clone()
    }

    /// Takes the other's tables, and says whether it has any.
    pub(crate) fn share_tables(&mut self, other: &Engine) -> bool {
        self.endgames = other.endgames.clone();
        self.endgames.is_some()
    }

    /// Replaces the hash table with an empty one of this size. If memory is short, the old one stays.
    pub fn set_hash_mb(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table = Table::new(megabytes.max(1).saturating_mul(1 << 20))?;
        Ok(())
    }

    /// Sets how many threads search. In a browser it must stay at one.
    pub fn set_threads(&mut self, threads: usize) {
        let evaluator = self.evaluator();
        self.threads.resize_with(threads.max(1), || (evaluator.clone(), History::new()));
    }

    /// Has it play perfectly where these tables reach, and see such endings coming.
    pub fn set_tables(&mut self, tables: Tables) {
        self.endgames = (tables.most_men() > 0).then(|| Arc::new(Known::new(tables)) as _);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        for (_, history) in &mut self.threads {
            *history = History::new();
        }
    }

    /// Searches the game's current position, even if a rule has drawn it.
    pub fn search(&mut self, game: &Game, limits: &Limits, observer: &mut dyn Observer) -> Report {
        let rules = (game.position().rules(), game.position().counting());
        if self.rules.replace(rules).is_some_and(|earlier| earlier != rules) {
            self.clear();
        }
        self.table.age();

        let endgames = self.endgames.clone();
        let mut without_tables = |limits: &Limits| self.search_with(None, game, limits, &mut Muted(observer));
        let known = endgames.as_ref().and_then(|endgames| endgames.report(game, limits, &mut without_tables));
        known.unwrap_or_else(|| self.search_with(endgames.as_deref(), game, limits, observer))
    }

    fn search_with(
        &mut self,
        endgames: Option<&dyn Endgames>,
        game: &Game,
        limits: &Limits,
        observer: &mut dyn Observer,
    ) -> Report {
        let signals = &Signals::default();
        let shared = Shared { tuning: self.tuning, table: &self.table, signals, endgames };
        let ((evaluator, history), helpers) = self.threads.split_first_mut().expect("there is always one thread");
        let mut lead = || Searcher::new(game, limits, shared, evaluator, history, observer).deepen();
        if helpers.is_empty() {
            return lead();
        }

        // Lazy SMP: helpers search the same position, and help only through the table that they fill.
        let endless = &Limits { moves: limits.moves.clone(), ..Limits::default() };
        thread::scope(|scope| {
            for (evaluator, history) in helpers {
                let help = || Searcher::new(game, endless, shared, evaluator, history, &mut Unobserved).deepen();
                // A thread that the system refuses only makes the search slower.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let report = lead();
            signals.stop();
            report
        })
    }
}
