//! The requests that wait at this process for arenas' games, and the task that takes them through rounds.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::round;
use crate::Shared;
use crate::live::side::Side;
use crate::problem::{Error, Result};

/// Long enough for those who finish together to be sorted by score. It is also how soon a pairing by another process
/// is heard of.
const ROUND_EVERY: Duration = Duration::from_millis(500);
const ROUND_TIMEOUT: Duration = Duration::from_secs(8);

/// A game and a colour, or nothing if the request's time is up.
pub type Answer = Result<Option<(String, Side)>>;

pub struct Waiter {
    pub arena: String,
    pub holder: String,
    /// As in `arena_players`.
    pub rating: Option<String>,
    pub until: Instant,
}

type Request = (Waiter, oneshot::Sender<Answer>);

pub struct Queue(mpsc::UnboundedSender<Request>);
pub struct Queued(mpsc::UnboundedReceiver<Request>);

impl Queue {
    /// The limit on each address's connections bounds it.
    pub fn new() -> (Queue, Queued) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Queue(sender), Queued(receiver))
    }

    /// The player waits until this returns or is dropped.
    pub(super) async fn wait(&self, waiter: Waiter) -> Answer {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send((waiter, reply));
        answer.await.unwrap_or(Err(Error::Unavailable))
    }
}

pub async fn run(server: Shared, Queued(mut queue): Queued) {
    let mut requests: Vec<Request> = Vec::new();
    loop {
        if requests.is_empty() {
            queue.recv_many(&mut requests, usize::MAX).await;
        }
        let next_round = Instant::now() + ROUND_EVERY;
        requests.extend(std::iter::from_fn(|| queue.try_recv().ok()));
        let (gone, waiting): (Vec<_>, Vec<_>) = requests.drain(..).partition(|(_, reply)| reply.is_closed());
        let [gone_waiters, waiters] =
            [&gone, &waiting].map(|requests| Vec::from_iter(requests.iter().map(|request| &request.0)));
        match timeout(ROUND_TIMEOUT, round::run(&server, &waiters, &gone_waiters))
            .await
            .unwrap_or(Err(Error::Unavailable))
        {
            Ok(answers) => {
                for ((waiter, reply), answer) in waiting.into_iter().zip(answers) {
                    match answer {
                        Ok(None) if Instant::now() < waiter.until => requests.push((waiter, reply)),
                        answer => _ = reply.send(answer),
                    }
                }
            }
            // The requests are dropped, so their clients ask again, perhaps at a process that can store.
            Err(error) => {
                error.log();
                drop(waiting);
            }
        }
        sleep_until(next_round).await;
    }
}
