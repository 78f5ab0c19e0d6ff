//! Play time, by which all clocks run. It stands still whenever a server process is down, asleep or unable to store.
//!
//! While any game is unfinished, each process stores a beat twice a second. Whichever finds a beat missing, its own
//! too, winds play time back to that process's last, and lets it resume when the players have had time to reconnect.

use std::time::Duration;

use sqlx::AnyConnection;

use crate::clock;
use crate::database::Writer;

pub const BEAT: Duration = Duration::from_millis(500);
/// A process that has been silent for this many milliseconds has failed.
const SILENCE: i64 = 1500;
/// After a fault the clocks stand for as long again, within these bounds: a laptop that wakes must first find its network.
const SHORTEST_STAND: i64 = 10_000;
const LONGEST_STAND: i64 = 60_000;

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
    newest_beat: i64,
    resumes_at: i64,
    stood: i64,
    era: i64,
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
            era: self.era,
            era_began: self.play_time(0),
        }
    }

    fn play_time(&self, real: i64) -> i64 {
        real.max(self.resumes_at) - self.stood
    }

    fn stand_from(&mut self, fault: i64) {
        let to_reconnect = (self.taken_at - fault).clamp(SHORTEST_STAND, LONGEST_STAND);
        let resumes_at = (self.taken_at + to_reconnect).max(self.resumes_at);
        self.stood += resumes_at - fault.max(self.resumes_at);
        self.resumes_at = resumes_at;
        self.era += 1;
    }

    /// Keeps play time where it was if the computer's clock has been set back. Returns whether it has.
    fn allow_for_clock_set_back(&mut self) -> bool {
        let by = self.newest_beat.max(self.resumes_at - LONGEST_STAND) - self.taken_at;
        if by > SILENCE {
            self.resumes_at -= by;
            self.stood -= by;
            self.oldest_beat = self.taken_at;
        }
        by > SILENCE
    }
}

/// Makes other processes that ask for their turn wait until this transaction ends.
pub async fn take_turn(transaction: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::query("UPDATE play_time SET era = era").execute(transaction).await.map(drop)
}

async fn read(connection: &mut AnyConnection) -> sqlx::Result<Pulse> {
    let select = sqlx::query_as(
        "SELECT resumes_at, stood, era, (SELECT MIN(beat_at) FROM processes), (SELECT MAX(beat_at) FROM processes)
         FROM play_time",
    );
    let (resumes_at, stood, era, oldest, newest): (_, _, _, Option<i64>, Option<i64>) =
        select.fetch_one(connection).await?;
    let now = clock::milliseconds();
    Ok(Pulse {
        taken_at: now,
        oldest_beat: oldest.unwrap_or(now),
        newest_beat: newest.unwrap_or(now),
        resumes_at,
        stood,
        era,
    })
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
    pub async fn beat_if_needed(&mut self, writer: &mut Writer) -> sqlx::Result<Pulse> {
        let select = sqlx::query_scalar("SELECT MIN(deadline) FROM live_games WHERE deadline IS NOT NULL");
        let deadline: Option<i64> = select.fetch_one(&mut writer.connection).await?;
        if deadline.is_some() {
            return self.beat(writer).await;
        }
        if self.is_beating {
            let delete = sqlx::query("DELETE FROM processes WHERE id = $1 OR beat_at < $2");
            delete.bind(self.id).bind(clock::milliseconds() - SILENCE).execute(&mut writer.connection).await?;
        }
        (self.is_beating, self.has_failed) = (false, false);
        let mut pulse = read(&mut writer.connection).await?;
        pulse.allow_for_clock_set_back();
        Ok(Pulse { oldest_beat: 0, ..pulse })
    }

    pub async fn beat(&mut self, writer: &mut Writer) -> sqlx::Result<Pulse> {
        let mut transaction = writer.begin().await?;
        take_turn(&mut transaction).await?;
        let mut pulse = read(&mut transaction).await?;
        let (was_set_back, silence) = (pulse.allow_for_clock_set_back(), pulse.taken_at - pulse.oldest_beat);
        if was_set_back || self.has_failed || silence > SILENCE {
            tracing::warn!(silence, was_set_back, "a process failed, so the live games' clocks stand");
            pulse.stand_from(pulse.oldest_beat);
            let update = sqlx::query("UPDATE play_time SET resumes_at = $1, stood = $2, era = $3");
            update.bind(pulse.resumes_at).bind(pulse.stood).bind(pulse.era).execute(&mut *transaction).await?;
            let delete = sqlx::query("DELETE FROM processes WHERE ABS(beat_at - $1) > $2");
            delete.bind(pulse.taken_at).bind(SILENCE).execute(&mut *transaction).await?;
        }
        let upsert = sqlx::query(
            "INSERT INTO processes (id, beat_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        );
        upsert.bind(self.id).bind(pulse.taken_at).execute(&mut *transaction).await?;
        pulse.oldest_beat = read(&mut transaction).await?.oldest_beat;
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
        let mut pulse = Pulse { taken_at: 8000, ..Pulse::default() };
        pulse.stand_from(5000);
        assert_eq!([8000, 18_000, 18_700].map(|real| pulse.play_time(real)), [5000, 5000, 5700]);

        // A second, long fault during the stand lengthens it, and gives nothing twice.
        pulse.taken_at = 900_000;
        pulse.stand_from(9000);
        assert_eq!([900_000, 960_000, 960_700].map(|real| pulse.play_time(real)), [5000, 5000, 5700]);
    }

    #[test]
    fn a_clock_that_is_set_back_neither_winds_play_time_back_nor_stops_it() {
        let (before, after) = (9_000_000, 5_400_000);
        let mut pulse = Pulse {
            taken_at: after,
            oldest_beat: before,
            newest_beat: before,
            resumes_at: before - 700,
            stood: 50,
            era: 1,
        };
        let played = pulse.play_time(before);
        assert!(pulse.allow_for_clock_set_back());
        assert_eq!([after, after + 300].map(|real| pulse.play_time(real)), [played, played + 300]);
    }
}
