//! Stores the changes to live games, many in one transaction, so that a thousand moves need not wait for the disk a
//! thousand times. It also stores the beats: so when it cannot store moves, the beats stop too.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::game::LiveGame;
use super::pulse::{BEAT, Heart, Pulse, take_turn};
use super::store;
use crate::database::Writer;
use crate::problem::{Error, Result};
use crate::{Server, Shared};

/// The changes in one transaction. Their ids and versions fit in one PostgreSQL notification.
const BATCH: usize = 200;
/// Rented disks allow only so many writes a second, and then stall.
const LEAST_BETWEEN_BATCHES: Duration = Duration::from_millis(5);
/// How long a database may be silent before its connection is given up.
const PATIENCE: Duration = Duration::from_secs(25);

struct Change {
    before: Arc<LiveGame>,
    after: LiveGame,
    now: i64,
    reply: oneshot::Sender<Option<LiveGame>>,
}

pub struct Scribe(mpsc::UnboundedSender<Change>);
pub struct Inbox(mpsc::UnboundedReceiver<Change>);

impl Scribe {
    /// Each game waits for its change before it sends another, which bounds the queue.
    pub fn new() -> (Scribe, Inbox) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Scribe(sender), Inbox(receiver))
    }

    /// Returns the game once it is on the disk, or nothing if another process changed it first.
    pub async fn store(&self, before: Arc<LiveGame>, after: LiveGame, now: i64) -> Result<Option<LiveGame>> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Change { before, after, now, reply }).map_err(|_| Error::CannotStore)?;
        answer.await.map_err(|_| Error::CannotStore)
    }
}

pub async fn run(server: Shared, Inbox(mut inbox): Inbox, mut heart: Heart, pulse: watch::Sender<Pulse>) {
    let (mut changes, mut next_beat) = (Vec::new(), Instant::now());
    let (mut kept_writer, mut was_working) = (None, true);
    loop {
        _ = timeout_at(next_beat, inbox.recv_many(&mut changes, BATCH)).await;
        let started = Instant::now();
        let is_beat_due = started >= next_beat;
        if is_beat_due {
            next_beat = started + BEAT;
        }
        let work = async {
            // After a failure it is dropped, and the next round connects again.
            let mut writer = match kept_writer.take() {
                Some(writer) => writer,
                None => server.database.writer().await?,
            };
            if is_beat_due || !heart.is_beating() {
                let is_busy = !changes.is_empty();
                pulse.send_replace(if is_busy {
                    heart.beat(&mut writer).await?
                } else {
                    heart.beat_if_needed(&mut writer).await?
                });
            }
            write(&server, &mut writer, &mut changes).await?;
            kept_writer = Some(writer);
            Ok(())
        };
        let result: Result<()> =
            timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(anyhow!("the database does not answer").into()));
        if let Err(error) = &result {
            if was_working {
                tracing::error!(error = error.cause(), "live games cannot be stored");
            }
            heart.note_failure();
            // Nobody may run out of time until a beat has made up for this.
            pulse.send_modify(Pulse::doubt);
            changes.clear();
        }
        was_working = result.is_ok();
        sleep_until(started + LEAST_BETWEEN_BATCHES).await;
    }
}

async fn write(
    Server { database, metrics, .. }: &Server,
    writer: &mut Writer,
    changes: &mut Vec<Change>,
) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    // Processes that lock rows in the same order cannot wait for each other.
    changes.sort_by(|one, other| one.after.id.cmp(&other.after.id));
    let started = Instant::now();
    let mut transaction = writer.begin().await?;
    // Ratings are locked in no order, so the processes take turns at them.
    if changes.iter().any(|change| change.after.rated && change.after.is_over()) {
        take_turn(&mut transaction).await?;
    }
    let (mut stored, mut news) = (Vec::new(), String::new());
    for Change { before, after, now, .. } in changes.iter_mut() {
        let is_stored = store::update(&mut transaction, before, after, *now).await?;
        if is_stored {
            news += &format!("{}:{} ", after.id, after.version);
        }
        stored.push(is_stored);
    }
    database.notify(&mut transaction, &news).await?;
    transaction.commit().await?;
    metrics.storing.observe(started.elapsed().as_secs_f64());
    metrics.changes.inc_by(stored.iter().map(|&is_stored| u64::from(is_stored)).sum());
    for (change, is_stored) in changes.drain(..).zip(stored) {
        _ = change.reply.send(is_stored.then_some(change.after));
    }
    Ok(())
}

/// The ids and versions of the games that a process has announced.
pub fn read_news(news: &str) -> impl Iterator<Item = (&str, i64)> {
    news.split_whitespace()
        .filter_map(|item| item.split_once(':'))
        .filter_map(|(id, version)| Some((id, version.parse().ok()?)))
}
