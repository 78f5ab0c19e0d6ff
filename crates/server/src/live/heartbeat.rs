//! Notices when a server process fails.
//!
//! While any game is unfinished, each process stores a heartbeat twice a second. A process that finds a heartbeat
//! missing, even its own, stands clocks from the last one until the players could have reconnected. If no process has
//! worked meanwhile, it pauses play time. Otherwise it stores a fault, which stands only some games.

use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyConnection;

use super::faults::{Fault, last_number};
use super::play_time::{LONGEST_SILENCE, PlayTime};
use crate::clock;
use crate::database::{Writer, from_row};

pub const INTERVAL: Duration = Duration::from_millis(500);
/// In play time. By then each unfinished game has met a deadline, and has allowed for the fault.
const FAULTS_KEPT: i64 = 3 * clock::DAY * 1000;

from_row!(Fault: number, process, noticed_at, began, ends);

/// Other processes that call this wait until the transaction ends.
pub async fn lock_play_time(transaction: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::query("UPDATE play_time SET era = era").execute(transaction).await.map(drop)
}

/// Stores this process's heartbeats.
pub struct Heartbeat {
    id: i64,
    is_beating: bool,
    has_failed: bool,
    faults: Arc<[Fault]>,
}

impl Heartbeat {
    pub fn new(id: i64) -> Heartbeat {
        Heartbeat { id, is_beating: false, has_failed: false, faults: Arc::default() }
    }

    pub fn is_beating(&self) -> bool {
        self.is_beating
    }

    /// Makes the next beat count as a fault, even if it comes in time.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
        // The last that were read may not have been committed.
        self.faults = Arc::default();
    }

    /// Stores a heartbeat only while a game is unfinished, so that an idle server writes nothing.
    pub async fn beat_if_needed(&mut self, writer: &mut Writer) -> sqlx::Result<PlayTime> {
        let select = sqlx::query_scalar("SELECT MIN(deadline) FROM live_games WHERE deadline IS NOT NULL");
        let deadline: Option<i64> = select.fetch_one(&mut writer.connection).await?;
        if deadline.is_some() {
            return self.beat(writer).await;
        }
        if self.is_beating {
            let delete = sqlx::query("DELETE FROM processes WHERE id = $1 OR beat_at < $2");
            delete.bind(self.id).bind(clock::milliseconds() - LONGEST_SILENCE).execute(&mut writer.connection).await?;
        }
        (self.is_beating, self.has_failed) = (false, false);
        let mut play_time = self.read(&mut writer.connection).await?;
        play_time.allow_for_clock_set_back();
        Ok(PlayTime { oldest_beat: 0, ..play_time })
    }

    pub async fn beat(&mut self, writer: &mut Writer) -> sqlx::Result<PlayTime> {
        let mut transaction = writer.begin().await?;
        lock_play_time(&mut transaction).await?;
        let mut play_time = self.read(&mut transaction).await?;
        let was_set_back = play_time.allow_for_clock_set_back();
        let read_at = play_time.read_at;
        if was_set_back || self.has_failed || read_at - play_time.oldest_beat > LONGEST_SILENCE {
            self.store_faults(&mut transaction, play_time, was_set_back).await?;
            let delete = sqlx::query("DELETE FROM processes WHERE ABS(beat_at - $1) > $2");
            delete.bind(read_at).bind(LONGEST_SILENCE).execute(&mut *transaction).await?;
        }
        let upsert = sqlx::query(
            "INSERT INTO processes (id, beat_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        );
        upsert.bind(self.id).bind(read_at).execute(&mut *transaction).await?;
        let play_time = PlayTime { read_at, ..self.read(&mut transaction).await? };
        transaction.commit().await?;
        (self.is_beating, self.has_failed) = (true, false);
        Ok(play_time)
    }

    async fn read(&mut self, connection: &mut AnyConnection) -> sqlx::Result<PlayTime> {
        let select = sqlx::query_as(
            "SELECT resumes_at, stood, era, (SELECT MIN(beat_at) FROM processes), (SELECT MAX(beat_at) FROM processes),
             (SELECT MAX(number) FROM process_faults) FROM play_time",
        );
        let (resumes_at, stood, era, oldest, newest, last_fault): (_, _, _, Option<i64>, Option<i64>, Option<i64>) =
            select.fetch_one(&mut *connection).await?;
        if last_fault.unwrap_or(0) != last_number(&self.faults) {
            let select = sqlx::query_as("SELECT * FROM process_faults ORDER BY number");
            self.faults = select.fetch_all(connection).await?.into();
        }
        let now = clock::milliseconds();
        Ok(PlayTime {
            read_at: now,
            oldest_beat: oldest.unwrap_or(now),
            newest_beat: newest.unwrap_or(now),
            resumes_at,
            stood,
            era,
            process: self.id,
            faults: self.faults.clone(),
        })
    }

    async fn store_faults(
        &mut self,
        connection: &mut AnyConnection,
        mut play_time: PlayTime,
        was_set_back: bool,
    ) -> sqlx::Result<()> {
        let beats = sqlx::query_as("SELECT id, beat_at FROM processes ORDER BY beat_at").fetch_all(&mut *connection);
        let (mut failed, well): (Vec<(i64, i64)>, Vec<_>) = beats.await?.into_iter().partition(|&(id, beat_at)| {
            play_time.read_at - beat_at > LONGEST_SILENCE || id == self.id && self.has_failed
        });
        let silence = play_time.read_at - play_time.oldest_beat;
        if was_set_back || well.is_empty() {
            tracing::warn!(silence, was_set_back, "no process worked, so the clocks of all live games stand");
            play_time.pause_from(play_time.oldest_beat);
            let update = sqlx::query("UPDATE play_time SET resumes_at = $1, stood = $2, era = $3");
            let update = update.bind(play_time.resumes_at).bind(play_time.stood).bind(play_time.era);
            return update.execute(connection).await.map(drop);
        }
        tracing::warn!(silence, "a process failed, so the clocks of the live games that it could have harmed stand");
        // Another process has already noticed this one's silence, but some players may have stayed with it.
        if self.has_failed && failed.iter().all(|&(id, _)| id != self.id) {
            failed.push((self.id, play_time.read_at));
        }
        for (process, beat_at) in failed {
            let Fault { number, process, noticed_at, began, ends } = play_time.fault_of(process, beat_at);
            let insert = sqlx::query("INSERT INTO process_faults VALUES ($1, $2, $3, $4, $5)");
            insert.bind(number).bind(process).bind(noticed_at).bind(began).bind(ends).execute(&mut *connection).await?;
            let delete = sqlx::query("DELETE FROM process_faults WHERE ends < $1");
            delete.bind(began - FAULTS_KEPT).execute(&mut *connection).await?;
            play_time = PlayTime { read_at: noticed_at, ..self.read(connection).await? };
        }
        Ok(())
    }
}
