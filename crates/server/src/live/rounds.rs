//! The requests that wait at this process for an opponent, and the task that takes them through rounds of pairing.
//!
//! Quick pairing and arenas each have one such queue. A round is one transaction under a lock that both, and all
//! processes, share. So nobody is put into two games, and nobody is told of a game that is not on the disk.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::game::LiveGame;
use super::inbox;
use super::play_time::Moment;
use super::side::Side;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::{Server, Shared};

/// In seconds.
const LONGEST_WAIT: u64 = 20;
/// While anyone waits, this is how soon a wider range counts, and a pairing by another process is heard of.
const ROUND_EVERY: Duration = Duration::from_millis(250);
const IDLE_LOOK_EVERY: Duration = Duration::from_secs(1);
/// How long past its time a request waits for a round.
const ROUND_TIMEOUT: Duration = Duration::from_secs(8);

/// One way to pair people.
pub trait Pairer: 'static {
    type Request: Send + Sync;
    /// Lets requests gather, and moves be stored in between.
    const LEAST_BETWEEN_ROUNDS: Duration;

    /// Whether a round is needed although no request waits here.
    fn has_work(_: &Server) -> impl Future<Output = bool> + Send {
        async { false }
    }

    /// `gone` have hung up since the last round.
    fn pair(
        server: &Server,
        transaction: &mut AnyConnection,
        moment: &Moment,
        waiters: &[Waiter<Self::Request>],
        gone: &[Waiter<Self::Request>],
    ) -> impl Future<Output = Result<Outcome>> + Send;
}

pub enum Answer {
    Paired { game: String, color: Side },
    Waiting { held_for: i64 },
}

/// The answer for someone who may simply ask again.
pub const NOBODY_YET: Answer = Answer::Waiting { held_for: 0 };

pub struct Outcome {
    /// For each waiter, unless it goes on waiting.
    pub answers: Vec<Option<Result<Answer>>>,
    /// The games that were there before the round, and that it changed.
    pub changed: Vec<LiveGame>,
}

/// One open request.
pub struct Waiter<Request> {
    pub request: Request,
    until: Instant,
    reply: oneshot::Sender<Result<Answer>>,
}

impl<Request> Waiter<Request> {
    /// Whether it must be answered now, paired or not.
    pub fn is_due(&self) -> bool {
        self.until <= Instant::now()
    }
}

/// Nothing in place of a waiter says that one has hung up.
pub struct Queue<P: Pairer>(mpsc::UnboundedSender<Option<Waiter<P::Request>>>);
pub struct Queued<P: Pairer>(mpsc::UnboundedReceiver<Option<Waiter<P::Request>>>);

impl<P: Pairer> Queue<P> {
    /// The limits on each address bound it.
    pub fn new() -> (Queue<P>, Queued<P>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Queue(sender), Queued(receiver))
    }

    /// Waits for at least one round, and then for 20 seconds unless `seconds` says less.
    pub async fn wait(
        &self,
        request: P::Request,
        seconds: Option<u64>,
        hang_up: impl Future<Output = ()>,
    ) -> Result<Answer> {
        let wait = Duration::from_secs(seconds.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT));
        let (reply, answer) = oneshot::channel();
        _ = self.0.send(Some(Waiter { request, until: Instant::now() + wait, reply }));
        let answer = tokio::select! {
            answer = timeout(wait + ROUND_TIMEOUT, answer) => Some(answer),
            () = hang_up => None,
        };
        let Some(answer) = answer else {
            // Other processes must hear of it at once.
            _ = self.0.send(None);
            return Ok(NOBODY_YET);
        };
        answer.ok().and_then(|answer| answer.ok()).unwrap_or(Err(Error::Unavailable))
    }
}

pub async fn run<P: Pairer>(server: Shared, Queued(mut queue): Queued<P>) {
    let mut waiters = Vec::new();
    loop {
        let (mut arrivals, pause) = (Vec::new(), if waiters.is_empty() { IDLE_LOOK_EVERY } else { ROUND_EVERY });
        _ = timeout(pause, queue.recv_many(&mut arrivals, usize::MAX)).await;
        if arrivals.is_empty() && waiters.is_empty() && !P::has_work(&server).await {
            continue;
        }
        waiters.extend(arrivals.into_iter().flatten());
        match timeout(ROUND_TIMEOUT, round::<P>(&server, &mut waiters)).await.unwrap_or(Err(Error::Unavailable)) {
            Ok(Outcome { answers, changed }) => {
                publish(&server, changed).await;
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
        sleep(P::LEAST_BETWEEN_ROUNDS).await;
    }
}

/// Takes those who have hung up out of `waiters`.
async fn round<P: Pairer>(server: &Server, waiters: &mut Vec<Waiter<P::Request>>) -> Result<Outcome> {
    let (moment, database) = (server.live.time().await?, &server.database);
    let mut transaction = database.write().await?;
    database.lock_pairing(&mut transaction).await?;
    let gone: Vec<_> = waiters.extract_if(.., |waiter| waiter.reply.is_closed()).collect();
    let outcome = P::pair(server, &mut transaction, &moment, waiters, &gone).await?;
    transaction.commit().await?;
    Ok(outcome)
}

/// Tells this process's followers, and the inboxes of those who have a new daily game.
async fn publish(server: &Server, games: Vec<LiveGame>) {
    for game in games {
        inbox::announce(server, &game, &game).await;
        if let Some(room) = server.live.rooms.find(&game.id) {
            room.publish(game);
        }
    }
}
