//! The requests that wait at this process, and the task that takes them through rounds of pairing.

use std::net::IpAddr;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::round::{self, Round};
use super::seeks::Request;
use crate::Shared;
use crate::cause::Cause;
use crate::live::side::Side;
use crate::problem::{Error, Result};
use crate::requests::HangUp;

/// While anyone waits, this is how soon a wider range counts, and a pairing by another process is heard of.
const ROUND_EVERY: Duration = Duration::from_millis(250);
/// While nobody does, listed challenges may still come to match.
const IDLE_LOOK_EVERY: Duration = Duration::from_secs(1);
/// Lets requests gather, and moves be stored in between.
const LEAST_BETWEEN_ROUNDS: Duration = Duration::from_millis(20);
/// How long past its time a request waits for a round.
const ROUND_TIMEOUT: Duration = Duration::from_secs(8);

pub enum Answer {
    Paired { game: String, color: Side },
    Waiting { held_for: i64 },
}

/// One open request for a seek.
pub struct Waiter {
    pub id: String,
    pub request: Request,
    pub address: IpAddr,
    /// When it is answered, paired or not.
    pub until: Instant,
    pub reply: oneshot::Sender<Result<Answer>>,
}

enum Arrival {
    Seek(Box<Waiter>),
    /// A listed challenge that has just been opened, so that its player is not connected to it yet.
    Challenge(String, oneshot::Sender<()>),
    Departure,
}

pub struct Queue(mpsc::UnboundedSender<Arrival>);
pub struct Queued(mpsc::UnboundedReceiver<Arrival>);

impl Queue {
    /// The limits on each address bound it.
    pub fn new() -> (Queue, Queued) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Queue(sender), Queued(receiver))
    }

    pub(super) async fn wait(
        &self,
        id: String,
        request: Request,
        address: IpAddr,
        wait: Duration,
        hang_up: HangUp,
    ) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send(Arrival::Seek(Box::new(Waiter { id, request, address, until: Instant::now() + wait, reply })));
        let answer = tokio::select! {
            answer = timeout(wait + ROUND_TIMEOUT, answer) => Some(answer),
            () = hang_up.wait() => None,
        };
        let Some(answer) = answer else {
            // Other processes must hear of it at once.
            _ = self.0.send(Arrival::Departure);
            return Ok(Answer::Waiting { held_for: 0 });
        };
        answer.ok().and_then(|answer| answer.ok()).unwrap_or(Err(Error::Unavailable))
    }

    /// Returns once a new listed challenge has had its first chance to be paired.
    pub async fn offer_challenge(&self, id: &str) {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send(Arrival::Challenge(id.to_owned(), reply));
        _ = timeout(ROUND_TIMEOUT, answer).await;
    }
}

pub async fn run(server: Shared, Queued(mut queue): Queued, process: i64) {
    let mut waiters = Vec::new();
    loop {
        let (mut arrivals, mut challenges) = (Vec::new(), Vec::new());
        let pause = if waiters.is_empty() { IDLE_LOOK_EVERY } else { ROUND_EVERY };
        _ = timeout(pause, queue.recv_many(&mut arrivals, usize::MAX)).await;
        // If this look fails, so does the heartbeat, which logs it.
        if arrivals.is_empty() && waiters.is_empty() && !round::may_pair_challenges(&server).await.unwrap_or(false) {
            continue;
        }
        for arrival in arrivals {
            match arrival {
                Arrival::Seek(waiter) => waiters.push(*waiter),
                Arrival::Challenge(id, reply) => challenges.push((id, reply)),
                Arrival::Departure => (),
            }
        }
        let new_challenges: Vec<_> = challenges.iter().map(|(id, _)| id.clone()).collect();
        let round = Round::run(&server, process, &mut waiters, &new_challenges);
        match timeout(ROUND_TIMEOUT, round).await.unwrap_or(Err(Error::Unavailable)) {
            Ok(answers) => {
                for (waiter, answer) in std::mem::take(&mut waiters).into_iter().zip(answers) {
                    match answer {
                        Some(answer) => _ = waiter.reply.send(answer),
                        None => waiters.push(waiter),
                    }
                }
            }
            // The clients ask again, perhaps at a process that can store, and keep their places.
            Err(error) => {
                error.log();
                let is_disk_full = error.cause() == Cause::DiskFull;
                for waiter in waiters.drain(..) {
                    _ = waiter.reply.send(Err(if is_disk_full { Error::DiskFull } else { Error::Unavailable }));
                }
            }
        }
        drop(challenges);
        sleep(LEAST_BETWEEN_ROUNDS).await;
    }
}
