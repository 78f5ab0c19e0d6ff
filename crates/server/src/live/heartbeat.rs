//! Notices when a server process fails.
//!
//! While any game is unfinished, each process stores a heartbeat twice a second. A process that finds a heartbeat
//! missing, even its own, winds play time back to the last one, and pauses it until the players could have reconnected.

use std::time::Duration;

use sqlx::AnyConnection;

use super::play_time::{LONGEST_SILENCE, PlayTime};
use crate::clock;
use crate::database::Writer;

pub const INTERVAL: Duration = Duration::from_millis(500);

/// Other processes that call this wait until the transaction ends.
pub async fn lock_play_time(transaction: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::query("UPDATE play_time SET era = era").execute(transaction).await.map(drop)
}

async fn read(connection: &mut AnyConnection) -> sqlx::Result<PlayTime> {
    let select = sqlx::query_as(
        "SELECT resumes_at, stood, era, (SELECT MIN(beat_at) FROM processes), (SELECT MAX(beat_at) FROM processes)
         FROM play_time",
    );
    let (resumes_at, stood, era, oldest, newest): (_, _, _, Option<i64>, Option<i64>) =
        select.fetch_one(connection).await?;
    let now = clock::milliseconds();
    Ok(PlayTime {
        read_at: now,
        oldest_beat: oldest.unwrap_or(now),
        newest_beat: newest.unwrap_or(now),
        resumes_at,
        stood,
        era,
    })
}

/// Stores this process's heartbeats.
pub struct Heartbeat {
    id: i64,
    is_beating: bool,
    has_failed: bool,
}

impl Heartbeat {
    pub fn new(id: i64) -> Heartbeat {
        Heartbeat { id, is_beating: false, has_failed: false }
    }

    pub fn is_beating(&self) -> bool {
        self.is_beating
    }

    /// Makes the next beat count as a fault, even if it comes in time.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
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
        let mut play_time = read(&mut writer.connection).await?;
        play_time.allow_for_clock_set_back();
        Ok(PlayTime { oldest_beat: 0, ..play_time })
    }

    pub async fn beat(&mut self, writer: &mut Writer) -> sqlx::Result<PlayTime> {
        let mut transaction = writer.begin().await?;
        lock_play_time(&mut transaction).await?;
        let mut play_time = read(&mut transaction).await?;
        let (was_set_back, silence) = (play_time.allow_for_clock_set_back(), play_time.read_at - play_time.oldest_beat);
        if was_set_back || self.has_failed || silence > LONGEST_SILENCE {
            tracing::warn!(silence, was_set_back, "a process failed, so the live games' clocks stand");
            play_time.pause_from(play_time.oldest_beat);
            let update = sqlx::query("UPDATE play_time SET resumes_at = $1, stood = $2, era = $3");
            update
                .bind(play_time.resumes_at)
                .bind(play_time.stood)
                .bind(play_time.era)
                .execute(&mut *transaction)
                .await?;
            let delete = sqlx::query("DELETE FROM processes WHERE ABS(beat_at - $1) > $2");
            delete.bind(play_time.read_at).bind(LONGEST_SILENCE).execute(&mut *transaction).await?;
        }
        let upsert = sqlx::query(
            "INSERT INTO processes (id, beat_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        );
        upsert.bind(self.id).bind(play_time.read_at).execute(&mut *transaction).await?;
        play_time.oldest_beat = read(&mut transaction).await?.oldest_beat;
        transaction.commit().await?;
        (self.is_beating, self.has_failed) = (true, false);
        Ok(play_time)
    }
}
