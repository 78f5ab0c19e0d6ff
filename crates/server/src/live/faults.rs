//! What the fault of one process, while another works, does to a game.
//!
//! It stands the clock of each game whose players it could have harmed. Nothing is written to the games when it is
//! noticed: each allows for the faults that it has not yet seen whenever it is next shown or changed.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::game::{LiveGame, Presence, Seat};
use super::play_time::Moment;

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// From 1.
    pub number: i64,
    pub process: i64,
    /// In Unix milliseconds.
    pub noticed_at: i64,
    /// The play times between which the clocks of harmed games stand.
    pub began: i64,
    pub ends: i64,
}

pub fn last_number(faults: &[Fault]) -> i64 {
    faults.last().map_or(0, |fault| fault.number)
}

/// How far a game has allowed for faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    /// The number of the last one.
    seen: i64,
    /// The play time until which its clock stands.
    stands_until: i64,
}

impl Allowance {
    pub fn is_unused(&self) -> bool {
        *self == Allowance::default()
    }
}

impl Fault {
    /// Only a player who has been at another process all along is safe. One who is away may be trying to get back.
    fn could_harm(&self, seat: &Seat) -> bool {
        !matches!(seat.presence, Presence::Here { process: Some(process), since, .. }
            if process != self.process && since <= self.began)
    }
}

impl LiveGame {
    /// The game with every fault allowed for, and the moment by its own clock.
    pub fn as_of(&self, moment: &Moment) -> (Cow<'_, LiveGame>, Moment) {
        let mut game = Cow::Borrowed(self);
        let is_new = |fault: &&Fault| fault.number > self.faults.seen && fault.noticed_at >= self.created_at;
        let unseen = moment.faults.iter().rev().take_while(is_new).count();
        for fault in &moment.faults[moment.faults.len() - unseen..] {
            game.to_mut().allow_for(fault);
        }
        let now = moment.now.max(game.faults.stands_until);
        let (settled, stands_for) =
            (moment.settled.max(game.faults.stands_until), moment.stands_for + now - moment.now);
        (game, Moment { now, settled, stands_for, ..moment.clone() })
    }

    /// Whether its followers have something to learn from the faults.
    pub fn is_touched_by_faults(&self, moment: &Moment) -> bool {
        let (game, own) = self.as_of(moment);
        own.now != moment.now || game.seats != self.seats
    }

    fn allow_for(&mut self, fault: &Fault) {
        self.faults.seen = fault.number;
        let is_harmed = [&self.seats.white, &self.seats.black].into_iter().flatten().any(|seat| fault.could_harm(seat));
        let from = fault.began.max(self.faults.stands_until);
        let stands = is_harmed && self.deadline().is_some() && from < fault.ends;
        // No time has passed for the game between `from` and the fault's end.
        let postponed = |time: i64| if stands { time + (fault.ends - time.max(from)).max(0) } else { time };
        self.turn_began = postponed(self.turn_began);
        for seat in [&mut self.seats.white, &mut self.seats.black].into_iter().flatten() {
            seat.presence = match seat.presence {
                Presence::Away { since } => Presence::Away { since: postponed(since) },
                Presence::Here { process, .. } if process.is_none_or(|process| process == fault.process) => {
                    Presence::Away { since: fault.ends }
                }
                here => here,
            };
        }
        if stands {
            self.faults.stands_until = fault.ends;
        }
    }
}

#[cfg(test)]
mod tests {
    use mekong_rules::RuleSet;

    use super::super::codes::Holder;
    use super::super::commands::Command;
    use super::super::game::{Clock, TimeControl};
    use super::super::side::{BySide, Side};
    use super::*;

    const FAILING: i64 = 1;
    const WELL: i64 = 2;

    fn at(process: i64, since: i64) -> Presence {
        Presence::Here { era: 0, process: Some(process), since }
    }

    /// White's minute began to run at play time 0.
    fn game(white: Presence, black: Presence) -> LiveGame {
        let presences = BySide { white, black };
        let seats = BySide::new(|side| Some(Seat { presence: presences[side], ..Seat::new(Holder::Nobody, None) }));
        let clock = Clock::new(TimeControl { initial: 60, increment: 0 }).ok();
        let mut game = LiveGame { created_at: 0, ..LiveGame::new("A".into(), RuleSet::MAKRUK, seats, clock, 0) };
        play(&mut game, "e3e4", &Moment::default());
        play(&mut game, "d6d5", &Moment::default());
        game
    }

    fn play(game: &mut LiveGame, action: &str, moment: &Moment) {
        game.execute(game.turn(), &Command::Play { step: game.step, action: action.into() }, moment).unwrap();
    }

    fn moment(now: i64, faults: &[(i64, i64)]) -> Moment {
        let fault = |(number, &(began, ends))| Fault { number, process: FAILING, noticed_at: began, began, ends };
        Moment { now, faults: (1..).zip(faults).map(fault).collect(), ..Moment::default() }
    }

    /// The time left to the side to move, and how long the clock still stands.
    fn shown(game: &LiveGame, moment: &Moment) -> (i64, i64) {
        let (game, moment) = game.as_of(moment);
        (game.time_left(game.turn(), moment.now).unwrap(), moment.stands_for)
    }

    #[test]
    fn only_a_game_whose_players_were_both_at_another_process_all_along_runs_on() {
        let during = moment(8000, &[(5000, 17_000)]);
        assert_eq!(shown(&game(at(WELL, 0), at(WELL, 0)), &during), (52_000, 0));
        let of_release_0_1 = serde_json::from_str(r#"{"here": {"era": 0}}"#).unwrap();
        for harmed in [at(FAILING, 0), at(WELL, 5500), Presence::Away { since: 0 }, of_release_0_1] {
            assert_eq!(shown(&game(harmed, at(WELL, 0)), &during), (55_000, 9000), "{harmed:?}");
            assert_eq!(shown(&game(at(WELL, 0), harmed), &during), (55_000, 9000), "{harmed:?}");
        }
        let later = LiveGame { created_at: 7000, ..game(at(WELL, 7000), at(WELL, 7000)) };
        assert_eq!(shown(&later, &during).1, 0);
    }

    #[test]
    fn faults_that_overlap_give_nothing_twice_however_late_they_are_seen() {
        let faults = [(5000, 17_000), (9000, 21_000), (30_000, 42_000)];
        let unseen = game(at(FAILING, 0), at(WELL, 0));
        let seen = unseen.as_of(&moment(8000, &faults[..1])).0.into_owned();
        for game in [unseen, seen] {
            assert_eq!(shown(&game, &moment(43_000, &faults)), (60_000 - 5000 - 9000 - 1000, 0));
        }
    }

    #[test]
    fn a_move_while_the_clock_stands_costs_neither_side_and_an_absence_counts_from_its_end() {
        let before = game(at(WELL, 0), at(FAILING, 0));
        let (game, during) = before.as_of(&moment(8000, &[(5000, 17_000)]));
        let mut game = game.into_owned();
        play(&mut game, "e4d5", &during);
        assert_eq!(game.time_left(Side::White, 0), Some(55_000));
        assert_eq!(shown(&game, &moment(18_000, &[(5000, 17_000)])), (59_000, 0));
        assert_eq!(game.claim_at(&during), Some(17_000 + 180_000));
    }
}
