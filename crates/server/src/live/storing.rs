//! Stores the changes to live games, many in one transaction, so that a thousand moves need not wait for the disk a
//! thousand times. The same task stores the heartbeats, so they stop whenever moves cannot be stored.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::game::LiveGame;
use super::heartbeat::{self, Heartbeat, lock_play_time};
use super::play_time::PlayTime;
use super::store;
use crate::cause::Cause;
use crate::database::Writer;
use crate::problem::{Error, Result};
use crate::{Database, Server, Shared};

/// The most changes in one transaction. After a stall, a few large ones catch up sooner than many small ones.
const BATCH: usize = 1000;
/// So many ids and versions fit in one PostgreSQL notification.
const ANNOUNCED_AT_ONCE: usize = 200;
/// Rented disks allow only so many writes a second, and then stall.
const LEAST_BETWEEN_BATCHES: Duration = Duration::from_millis(5);
/// How long a database may be silent before its connection is given up.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(25);

struct Change {
    before: Arc<LiveGame>,
    after: LiveGame,
    now: i64,
    reply: oneshot::Sender<Result<Option<LiveGame>>>,
}

pub struct ChangeQueue(mpsc::UnboundedSender<Change>);
pub struct QueuedChanges(mpsc::UnboundedReceiver<Change>);

impl ChangeQueue {
    /// Each game waits for its change before it sends another, which bounds the queue.
    pub fn new() -> (ChangeQueue, QueuedChanges) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (ChangeQueue(sender), QueuedChanges(receiver))
    }

    /// Returns the game once it is on the disk, or nothing if another process changed it first.
    pub async fn store(&self, before: Arc<LiveGame>, after: LiveGame, now: i64) -> Result<Option<LiveGame>> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Change { before, after, now, reply }).map_err(|_| Error::Unavailable)?;
        answer.await.map_err(|_| Error::Unavailable)?
    }
}

pub async fn run(
    server: Shared,
    QueuedChanges(mut queue): QueuedChanges,
    mut heartbeat: Heartbeat,
    play_time: watch::Sender<PlayTime>,
) {
    let (mut changes, mut next_beat) = (Vec::new(), Instant::now());
    let signature = signature(play_time.borrow().process);
    let (mut kept_writer, mut was_working) = (None, true);
    loop {
        _ = timeout_at(next_beat, queue.recv_many(&mut changes, BATCH)).await;
        let started = Instant::now();
        let is_beat_due = started >= next_beat;
        if is_beat_due {
            next_beat = started + heartbeat::INTERVAL;
        }
        let work = async {
            // After a failure it is dropped, and the next round connects again.
            let mut writer = match kept_writer.take() {
                Some(writer) => writer,
                None => server.database.writer().await?,
            };
            if is_beat_due || !heartbeat.is_beating() {
                let is_busy = !changes.is_empty();
                play_time.send_replace(if is_busy {
                    heartbeat.beat(&mut writer).await?
                } else {
                    heartbeat.beat_if_needed(&mut writer).await?
                });
            }
            write(&server, &mut writer, &signature, &mut changes).await?;
            kept_writer = Some(writer);
            Ok(())
        };
        let result: Result<()> = timeout(DATABASE_TIMEOUT, work)
            .await
            .unwrap_or_else(|_| Err(anyhow!("the database does not answer").into()));
        if let Err(error) = &result {
            if was_working {
                tracing::error!(error = error.for_log(), "live games cannot be stored");
            }
            heartbeat.note_failure();
            server.health.note_failure();
            // Nobody may run out of time until the next heartbeat has paused the clocks.
            play_time.send_modify(PlayTime::mark_stale);
            let is_disk_full = error.cause() == Cause::DiskFull;
            for change in changes.drain(..) {
                _ = change.reply.send(Err(if is_disk_full { Error::DiskFull } else { Error::Unavailable }));
            }
        }
        was_working = result.is_ok();
        sleep_until(started + LEAST_BETWEEN_BATCHES).await;
    }
}

async fn write(
    Server { database, metrics, .. }: &Server,
    writer: &mut Writer,
    signature: &str,
    changes: &mut Vec<Change>,
) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    // Processes that lock rows in the same order cannot wait for each other.
    changes.sort_by(|one, other| one.after.id.cmp(&other.after.id));
    let started = Instant::now();
    let mut transaction = writer.begin().await?;
    // Ratings are locked in no order, so only one process at a time may change them.
    if changes.iter().any(|change| change.after.rated && change.after.is_over()) {
        lock_play_time(&mut transaction).await?;
    }
    for change in changes.iter_mut() {
        change.after.version = change.before.version + 1;
    }
    let games: Vec<_> = changes.iter().map(|change| &change.after).collect();
    let outdated = store::replace_many(database, &mut transaction, &games).await?;
    let mut stored = Vec::new();
    for Change { before, after, now, .. } in changes.iter_mut() {
        let is_stored = !outdated.contains(&after.id);
        if is_stored {
            store::follow_up(&mut transaction, before, after, *now).await?;
        }
        stored.push(is_stored);
    }
    let changed = changes.iter().zip(&stored).filter_map(|(change, is_stored)| is_stored.then_some(&change.after));
    announce(database, &mut transaction, signature, changed.collect()).await?;
    transaction.commit().await?;
    metrics.storing.observe(started.elapsed().as_secs_f64());
    metrics.changes.inc_by(stored.iter().map(|&is_stored| u64::from(is_stored)).sum());
    for (change, is_stored) in changes.drain(..).zip(stored) {
        _ = change.reply.send(Ok(is_stored.then_some(change.after)));
    }
    Ok(())
}

/// Tells every process of these versions, once the transaction is committed. The one whose signature it is ignores it.
pub async fn announce(
    database: &Database,
    transaction: &mut AnyConnection,
    signature: &str,
    games: Vec<&LiveGame>,
) -> sqlx::Result<()> {
    for some in games.chunks(ANNOUNCED_AT_ONCE) {
        let versions: String = some.iter().map(|game| format!("{}:{} ", game.id, game.version)).collect();
        database.notify(transaction, &format!("{signature}{versions}")).await?;
    }
    Ok(())
}

/// How a process's notifications begin.
pub fn signature(process: i64) -> String {
    format!("#{process} ")
}

/// The ids and versions of the games that a process has announced.
pub fn read_notification(notification: &str) -> impl Iterator<Item = (&str, i64)> {
    notification
        .split_whitespace()
        .filter_map(|item| item.split_once(':'))
        .filter_map(|(id, version)| Some((id, version.parse().ok()?)))
}
