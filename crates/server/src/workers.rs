use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::Semaphore;

use crate::problem::{Error, Result};

/// How long work waits for its turn before the client is told to come back.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);

/// Heavy work, done off the request threads and only so much at once.
pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new(at_once: usize) -> Workers {
        Workers(Arc::new(Semaphore::new(at_once.min(Semaphore::MAX_PERMITS))))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let Ok(Ok(turn)) = tokio::time::timeout(QUEUE_TIMEOUT, self.0.clone().acquire_owned()).await else {
            return Err(Error::Busy);
        };
        // The work holds the turn, so a client that hangs up does not free it early.
        let running = tokio::task::spawn_blocking(move || (work(), turn).0);
        running.await.context("a worker panicked")?
    }
}
