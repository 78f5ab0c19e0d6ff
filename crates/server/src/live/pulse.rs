//! Play time, by which all clocks run. It stands still whenever a server process is down, asleep or unable to store.
//!
//! While any game is unfinished, each process stores a beat twice a second. Whichever finds a beat missing, its own
//! too, winds play time back to that process's last, and lets it resume when the players have had time to reconnect.

use std::time::Duration;

use crate::{Database, clock};

pub const BEAT: Duration = Duration::from_millis(500);
/// A process that has been silent for this many milliseconds has failed.
const SILENCE: i64 = 1500;
const TIME_TO_RECONNECT: i64 = 10_000;

/// The time, for a live game. All are milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// In play time.
    pub now: i64,
    /// The play time up to which every process is known to have worked. Nobody runs out of time beyond it.
    pub settled: i64,
    /// Unix time.
    pub real: i64,
    pub stands_for: i64,
    /// Rises with each fault.
    pub era: i64,
    /// The play time at which the last fault began.
    pub era_began: i64,
}

/// What the last beat found. The times are Unix milliseconds.
#[derive(Clone, Copy, Default)]
pub struct Pulse {
    taken_at: i64,
    oldest_beat: i64,
    resumes_at: i64,
    stood: i64,
}

impl Pulse {
    /// If not, this process may be at fault, and the time that it would tell may yet be wound back.
    pub fn is_fresh(&self) -> bool {
        (clock::milliseconds() - self.taken_at).abs() <= SILENCE
    }

    pub fn doubt(&mut self) {
        self.taken_at = 0;
    }

    pub fn moment(&self) -> Moment {
        let real = clock::milliseconds();
        Moment {
            now: self.play_time(if self.is_fresh() { real } else { self.oldest_beat }),
            settled: self.play_time(self.oldest_beat),
            real,
            stands_for: (self.resumes_at - real).max(0),
            era: self.resumes_at,
            era_began: self.play_time(0),
        }
    }

    fn play_time(&self, real: i64) -> i64 {
        real.max(self.resumes_at) - self.stood
    }

    fn stand_from(&mut self, fault: i64) {
        let resumes_at = (self.taken_at + TIME_TO_RECONNECT).max(self.resumes_at + 1);
        self.stood += resumes_at - fault.max(self.resumes_at);
        self.resumes_at = resumes_at;
    }
}

/// This process's beats.
pub struct Heart {
    id: i64,
    is_beating: bool,
    has_failed: bool,
}

impl Heart {
    pub fn new(id: i64) -> Heart {
        Heart { id, is_beating: false, has_failed: false }
    }

    pub fn is_beating(&self) -> bool {
        self.is_beating
    }

    /// Makes the next beat count as a fault, even if it comes in time.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
    }

    /// An idle server writes nothing.
    pub async fn beat_if_needed(&mut self, database: &Database) -> sqlx::Result<Pulse> {
        let select = sqlx::query_as(
            "SELECT resumes_at, stood, (SELECT MIN(deadline) FROM live_games WHERE deadline IS NOT NULL) FROM play_time",
        );
        let (resumes_at, stood, deadline): (i64, i64, Option<i64>) = select.fetch_one(&database.pool).await?;
        if deadline.is_some() {
            return self.beat(database).await;
        }
        if self.is_beating {
            let delete = sqlx::query("DELETE FROM processes WHERE id = $1 OR beat_at < $2");
            delete.bind(self.id).bind(clock::milliseconds() - SILENCE).execute(&database.pool).await?;
        }
        (self.is_beating, self.has_failed) = (false, false);
        Ok(Pulse { taken_at: clock::milliseconds(), oldest_beat: 0, resumes_at, stood })
    }

    pub async fn beat(&mut self, database: &Database) -> sqlx::Result<Pulse> {
        let mut transaction = database.write().await?;
        // Updating the one row makes the processes take turns.
        sqlx::query("UPDATE play_time SET stood = stood").execute(&mut *transaction).await?;
        let select = sqlx::query_as("SELECT resumes_at, stood, (SELECT MIN(beat_at) FROM processes) FROM play_time");
        let (resumes_at, stood, oldest): (i64, i64, Option<i64>) = select.fetch_one(&mut *transaction).await?;
        let now = clock::milliseconds();
        let mut pulse = Pulse { taken_at: now, oldest_beat: oldest.unwrap_or(now), resumes_at, stood };

        if self.has_failed || now - pulse.oldest_beat > SILENCE {
            tracing::warn!(milliseconds = now - pulse.oldest_beat, "a process failed, so the live games' clocks stand");
            pulse.stand_from(pulse.oldest_beat);
            let update = sqlx::query("UPDATE play_time SET resumes_at = $1, stood = $2");
            update.bind(pulse.resumes_at).bind(pulse.stood).execute(&mut *transaction).await?;
            let delete = sqlx::query("DELETE FROM processes WHERE beat_at < $1");
            delete.bind(now - SILENCE).execute(&mut *transaction).await?;
        }
        let upsert = sqlx::query(
            "INSERT INTO processes (id, beat_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        );
        upsert.bind(self.id).bind(now).execute(&mut *transaction).await?;
        let select = sqlx::query_scalar("SELECT MIN(beat_at) FROM processes");
        pulse.oldest_beat = select.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        (self.is_beating, self.has_failed) = (true, false);
        Ok(pulse)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_time_stands_from_the_last_beat_until_players_could_reconnect() {
        let mut pulse = Pulse { taken_at: 900_000, ..Pulse::default() };
        pulse.stand_from(5000);
        assert_eq!([900_000, 910_000, 910_700].map(|real| pulse.play_time(real)), [5000, 5000, 5700]);

        // A second fault during the stand lengthens it, and gives nothing twice.
        pulse.taken_at = 904_000;
        pulse.stand_from(901_000);
        assert_eq!([904_000, 914_000, 914_700].map(|real| pulse.play_time(real)), [5000, 5000, 5700]);
    }
}
