//! The changes to a live game: what its players and its organiser may do, and what follows.

use mekong_rules::{Action, Color, Game};
use serde::Deserialize;
use utoipa::ToSchema;

use super::codes::Key;
use super::daily::Daily;
use super::game::{LiveGame, Offer, OfferKind, Outcome, Phrase, Presence, Ruling, Said, Seat, Status};
use super::pairing::Left;
use super::play_time::Moment;
use super::side::{BySide, Side};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::schemas::Reason;

const LEAST_AFTER_TAKE_BACK: i64 = 3000;
const PAUSE_BETWEEN_PHRASES: i64 = 2000;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Play {
        step: u32,
        /// A move in UCI, `count-start` or `count-stop`.
        action: String,
    },
    Offer {
        step: u32,
        kind: OfferKind,
    },
    Accept {
        step: u32,
        kind: OfferKind,
    },
    Decline,
    Resign,
    CallOff,
    Claim,
    Say {
        phrase: Phrase,
    },
}

fn require(condition: bool, cause: Cause, why: &'static str) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::NotAllowed(cause, why)) }
}

/// After a refusal the game may be half changed, and must be thrown away.
impl LiveGame {
    /// Gives the free seat to a player who has none.
    pub fn sit(&mut self, seat: &Seat, now: i64) -> Result<()> {
        if self.side_of(&seat.holder).is_some() {
            return Ok(());
        }
        if self.status == Status::CalledOff {
            return Err(Error::NoSeat(Cause::CalledOff, "this game has been called off"));
        }
        if self.challenged.take().is_some_and(|to| seat.holder.account() != Some(to.account)) {
            return Err(Error::SeatTaken);
        }
        let free = Side::BOTH.into_iter().find(|&side| self.seats[side].is_none() && self.status == Status::Open);
        self.seats[free.ok_or(Error::SeatTaken)?] = Some(seat.clone());
        self.status = Status::Playing;
        self.daily = self.daily.map(Daily::restarted);
        self.turn_began = now;
        Ok(())
    }

    pub fn set_presence(&mut self, side: Side, is_here: bool, moment: &Moment) {
        let was_here = self.is_here(side, moment);
        let Some(seat) = self.seats[side].as_mut() else { return };
        let (era, process) = (moment.era, Some(moment.process));
        let was_elsewhere = matches!(seat.presence, Presence::Here { process: was, .. } if was != process);
        if is_here && (!was_here || was_elsewhere) {
            seat.presence = Presence::Here { era, process, since: moment.now };
        } else if was_here && !is_here {
            seat.presence = Presence::Away { since: moment.now };
            // Whoever has left may be in another game by the time that a rematch is accepted.
            if self.offer.take_if(|offer| *offer == Offer { by: side, kind: OfferKind::Rematch }).is_some() {
                seat.offered.clear();
            }
        }
    }

    /// Ends a game whose deadline has passed.
    pub fn expire(&mut self, now: i64) -> Result<()> {
        if !self.has_begun() {
            self.leave(Left { by: self.turn(), no_show: true });
            return Ok(());
        }
        self.abandoned = self.clock.is_none();
        self.apply(Action::RunOutOfTime(self.turn().color()), now)
    }

    /// Ends it, if it is not over, for a player who leaves for good.
    pub fn give_up(&mut self, side: Side, now: i64) -> Result<()> {
        match self.status {
            Status::Playing if self.has_begun() => self.apply(Action::Resign(side.color()), now)?,
            Status::Playing | Status::Open => self.leave(Left { by: side, no_show: false }),
            Status::Ended | Status::CalledOff => (),
        }
        Ok(())
    }

    /// Ends it, if it is not over, as its organiser has ruled.
    pub fn rule(&mut self, ruling: Ruling, now: i64) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        match ruling {
            Ruling::WhiteForfeits => self.apply(Action::Resign(Color::White), now)?,
            Ruling::BlackForfeits => self.apply(Action::Resign(Color::Black), now)?,
            _ => {
                self.charge_clock(now);
                self.call_off();
            }
        }
        self.ruling = Some(ruling);
        Ok(())
    }

    pub fn execute(&mut self, side: Side, command: &Command, moment: &Moment) -> Result<()> {
        if let Command::Play { step, .. } | Command::Offer { step, .. } | Command::Accept { step, .. } = command
            && *step != self.step
        {
            return Err(Error::Stale);
        }
        let now = moment.now;
        match *command {
            Command::Play { ref action, .. } => self.play(side, action, now)?,
            Command::Offer { kind, .. } => self.make_offer(side, kind, now)?,
            Command::Accept { kind, .. } => self.accept(side, kind, now)?,
            Command::Decline => self.declined = self.offer.take().filter(|offer| offer.by != side).or(self.declined),
            Command::Resign => self.apply(Action::Resign(side.color()), now)?,
            Command::CallOff => {
                let is_in_charge = self.event.as_ref().is_none_or(|event| event.host == Some(side));
                require(is_in_charge, Cause::HostOnly, "only its host can call off a game of an event")?;
                require(
                    !self.is_over() && !self.has_begun(),
                    Cause::TooLateToCallOff,
                    "it is too late to call this game off",
                )?;
                self.leave(Left { by: side, no_show: false });
            }
            Command::Claim => {
                let is_due = side != self.turn() && self.claim_at(moment).is_some_and(|at| at <= now);
                require(is_due, Cause::TooEarlyToClaim, "the opponent has not been away long enough")?;
                self.abandoned = true;
                self.apply(Action::RunOutOfTime(self.turn().color()), now)?;
            }
            Command::Say { phrase } => self.say(side, phrase, moment.real)?,
        }
        Ok(())
    }

    fn seat(&mut self, side: Side) -> Result<&mut Seat> {
        self.seats[side].as_mut().ok_or(Error::NotAPlayer)
    }

    fn play(&mut self, side: Side, text: &str, now: i64) -> Result<()> {
        let action = text
            .parse()
            .ok()
            .filter(|action| matches!(action, Action::Move(_) | Action::StartCount | Action::StopCount));
        let action =
            action.ok_or_else(|| Error::Illegal("an action is a move like e3e4, count-start or count-stop".into()))?;
        require(self.is_over() || side == self.turn(), Cause::NotYourTurn, "it is the other side's turn")?;
        // A draw offer stands until the side that it was made to moves.
        let kept = self.offer.filter(|&offer| offer == Offer { by: side, kind: OfferKind::Draw });
        let passed_over = self.offer.filter(|offer| offer.by != side);
        let earns_increment = self.has_begun() && matches!(action, Action::Move(_));
        self.apply(action, now)?;
        if self.status == Status::Playing {
            (self.offer, self.declined) = (kept, passed_over);
            if let Some(clock) = self.clock.as_mut().filter(|_| earns_increment) {
                clock.left[side] += i64::from(clock.control.increment) * 1000;
            }
        }
        Ok(())
    }

    fn make_offer(&mut self, side: Side, kind: OfferKind, now: i64) -> Result<()> {
        if self.offer == Some(Offer { by: side, kind }) {
            return Ok(());
        }
        // When both ask for a take-back, each means their own move, so that is no agreement.
        if self.offer == Some(Offer { by: !side, kind }) && kind != OfferKind::TakeBack {
            return self.accept(side, kind, now);
        }
        let is_playing = self.status == Status::Playing;
        let is_possible = match kind {
            // In an arena, a draw before any move would be a point for nothing.
            OfferKind::Draw => is_playing && self.first_move_due().is_none(),
            OfferKind::TakeBack => {
                is_playing && self.plies > side as usize && (self.event.is_none() || self.has_host())
            }
            OfferKind::Rematch => {
                self.is_over() && self.holders().count() == 2 && self.event.is_none() && self.rematch.is_none()
            }
        };
        require(is_possible, Cause::CannotOffer, "that cannot be offered here")?;
        let offered = &mut self.seat(side)?.offered;
        require(!offered.contains(&kind), Cause::AlreadyOffered, "that has just been offered")?;
        offered.push(kind);
        (self.offer, self.declined) = (Some(Offer { by: side, kind }), None);
        Ok(())
    }

    fn accept(&mut self, side: Side, kind: OfferKind, now: i64) -> Result<()> {
        let is_counting = kind == OfferKind::Draw && side == self.turn() && self.replay()?.is_draw_offered();
        require(
            is_counting || self.offer == Some(Offer { by: !side, kind }),
            Cause::NoSuchOffer,
            "there is no such offer",
        )?;
        match kind {
            OfferKind::Draw => self.apply(Action::AgreeDraw, now)?,
            OfferKind::TakeBack => self.take_back(if self.turn() == side { 1 } else { 2 }, now)?,
            OfferKind::Rematch => {
                self.offer = None;
                self.rematch = Some(Key::random()?.code("game"));
            }
        }
        Ok(())
    }

    /// The time that was used stays used, and the increments go back with the moves.
    fn take_back(&mut self, plies: usize, now: i64) -> Result<()> {
        let (mut game, undone) = (self.replay()?, self.plies - plies..self.plies);
        while game.plies() > undone.start && game.undo() {}
        self.record(&game, now);
        if let Some(clock) = &mut self.clock {
            for ply in undone.filter(|&ply| ply >= 2) {
                let left = &mut clock.left[Side::BOTH[ply % 2]];
                *left = (*left - i64::from(clock.control.increment) * 1000).max(LEAST_AFTER_TAKE_BACK.min(*left));
            }
        }
        Ok(())
    }

    fn say(&mut self, side: Side, phrase: Phrase, now: i64) -> Result<()> {
        let last = self.seat(side)?.spoke_at.replace(now);
        require(
            last.is_none_or(|last| (now - last).abs() >= PAUSE_BETWEEN_PHRASES),
            Cause::TooManyPhrases,
            "wait a moment between phrases",
        )?;
        self.said = Some(Said { by: side, phrase, number: self.said.map_or(1, |said| said.number + 1) });
        Ok(())
    }

    /// Calls it off because of one side.
    fn leave(&mut self, left: Left) {
        self.pairing.left = self.pairing.is_automatic.then_some(left);
        self.call_off();
    }

    fn call_off(&mut self) {
        self.status = Status::CalledOff;
        (self.offer, self.declined) = (None, None);
    }

    fn apply(&mut self, action: Action, now: i64) -> Result<()> {
        require(self.status == Status::Playing, Cause::NotPlaying, "this game is not being played")?;
        let mut game = self.replay()?;
        game.apply(action).map_err(|why| Error::Illegal(why.to_string()))?;
        self.record(&game, now);
        Ok(())
    }

    /// Takes the time since the last step from the side that has the move.
    fn charge_clock(&mut self, now: i64) {
        let left = BySide::new(|side| self.time_left(side, now).unwrap_or(0));
        if let Some(clock) = &mut self.clock {
            clock.left = left;
        }
        self.turn_began = now;
    }

    /// Takes a step to `game`.
    fn record(&mut self, game: &Game, now: i64) {
        self.charge_clock(now);
        self.step += 1;
        self.actions = game.actions().to_vec();
        if self.plies != game.plies() {
            self.daily = self.daily.map(Daily::restarted);
        }
        self.plies = game.plies();
        if let Some(outcome) = game.outcome() {
            self.status = Status::Ended;
            self.outcome = Some(Outcome { winner: outcome.winner.map(Side::of), reason: Reason(outcome.reason) });
        }
        (self.offer, self.declined) = (None, None);
        for seat in [&mut self.seats.white, &mut self.seats.black].into_iter().flatten() {
            seat.offered.clear();
        }
    }
}
