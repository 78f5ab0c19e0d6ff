use std::time::{Duration, Instant};

use mekong_engine::Observer;

/// An observer that only tells the time.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch(Instant::now())
    }

    pub fn nodes_per_second(&self, nodes: u64) -> u64 {
        (nodes as f64 / self.elapsed().as_secs_f64().max(1e-6)) as u64
    }
}

impl Observer for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
