//! Play time, by which all clocks run. It is real time, less the pauses while every process was down, asleep or
//! unable to store. The fault of only some is left to `faults`.

use std::sync::Arc;

use super::faults::{Fault, last_number};
use crate::clock;

/// A process that has been silent for this many milliseconds has failed.
pub const LONGEST_SILENCE: i64 = 1500;
/// After a fault the clocks stay paused for as long as it lasted, within these bounds, so that players can reconnect.
const SHORTEST_PAUSE: i64 = 10_000;
const LONGEST_PAUSE: i64 = 60_000;

/// The time, for a live game. All are milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    /// In play time.
    pub now: i64,
    /// The play time up to which every process is known to have worked. Nobody runs out of time beyond it.
    pub settled: i64,
    /// Unix time.
    pub real: i64,
    /// How much longer play time is paused.
    pub stands_for: i64,
    /// Rises with each pause.
    pub era: i64,
    /// The play time at which the last pause began.
    pub era_began: i64,
    /// This one's id.
    pub process: i64,
    /// Those of single processes, the earliest first.
    pub faults: Arc<[Fault]>,
}

/// Play time as the last heartbeat read it from the database. The times are Unix milliseconds.
#[derive(Clone, Default)]
pub struct PlayTime {
    pub read_at: i64,
    /// Of the last heartbeats of all processes.
    pub oldest_beat: i64,
    pub newest_beat: i64,
    /// When the latest pause ends.
    pub resumes_at: i64,
    /// The length of all pauses together.
    pub stood: i64,
    /// The number of pauses so far.
    pub era: i64,
    pub process: i64,
    pub faults: Arc<[Fault]>,
}

impl PlayTime {
    /// Whether it was read recently. If not, this process may be failing, and play time may yet be wound back.
    pub fn is_fresh(&self) -> bool {
        (clock::milliseconds() - self.read_at).abs() <= LONGEST_SILENCE
    }

    pub fn mark_stale(&mut self) {
        self.read_at = 0;
    }

    pub fn moment(&self) -> Moment {
        let real = clock::milliseconds();
        Moment {
            now: self.at(if self.is_fresh() { real } else { self.oldest_beat }),
            settled: self.at(self.oldest_beat),
            real,
            stands_for: (self.resumes_at - real).max(0),
            era: self.era,
            era_began: self.at(0),
            process: self.process,
            faults: self.faults.clone(),
        }
    }

    fn at(&self, real: i64) -> i64 {
        real.max(self.resumes_at) - self.stood
    }

    /// When the players could have reconnected after a fault that began at this Unix time.
    fn recovered_at(&self, fault: i64) -> i64 {
        self.read_at + (self.read_at - fault).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
    }

    /// The fault, just noticed, of a process whose last heartbeat was at this Unix time.
    pub fn fault_of(&self, process: i64, beat_at: i64) -> Fault {
        let (began, ends) = (self.at(beat_at), self.at(self.recovered_at(beat_at)));
        Fault { number: last_number(&self.faults) + 1, process, noticed_at: self.read_at, began, ends }
    }

    /// Pauses play time from the Unix time at which a fault began.
    pub fn pause_from(&mut self, fault: i64) {
        let resumes_at = self.recovered_at(fault).max(self.resumes_at);
        self.stood += resumes_at - fault.max(self.resumes_at);
        self.resumes_at = resumes_at;
        self.era += 1;
    }

    /// Keeps play time where it was if the computer's clock has been set back. Returns whether it has.
    pub fn allow_for_clock_set_back(&mut self) -> bool {
        let by = self.newest_beat.max(self.resumes_at - LONGEST_PAUSE) - self.read_at;
        if by > LONGEST_SILENCE {
            self.resumes_at -= by;
            self.stood -= by;
            self.oldest_beat = self.read_at;
        }
        by > LONGEST_SILENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_time_stands_from_the_last_beat_until_players_could_reconnect() {
        let mut play_time = PlayTime { read_at: 8000, ..PlayTime::default() };
        play_time.pause_from(5000);
        assert_eq!([8000, 18_000, 18_700].map(|real| play_time.at(real)), [5000, 5000, 5700]);

        // A second, long fault during the pause lengthens it, and gives nothing twice.
        play_time.read_at = 900_000;
        play_time.pause_from(9000);
        assert_eq!([900_000, 960_000, 960_700].map(|real| play_time.at(real)), [5000, 5000, 5700]);
    }

    #[test]
    fn a_clock_that_is_set_back_neither_winds_play_time_back_nor_stops_it() {
        let (before, after) = (9_000_000, 5_400_000);
        let mut play_time = PlayTime {
            read_at: after,
            oldest_beat: before,
            newest_beat: before,
            resumes_at: before - 700,
            stood: 50,
            era: 1,
            ..PlayTime::default()
        };
        let played = play_time.at(before);
        assert!(play_time.allow_for_clock_set_back());
        assert_eq!([after, after + 300].map(|real| play_time.at(real)), [played, played + 300]);
    }
}
