//! A live game as it is stored. Its times are in milliseconds of play time.
//!
//! Old JSON must stay readable, so a new field needs a default. It also needs a migration, if only an empty one, so
//! that an older release refuses the database instead of dropping the field.

use anyhow::Context;
use mekong_rules::{Action, Counting, Game, Position, RuleSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::challenges::Challenged;
use super::codes::Holder;
use super::daily::Daily;
use super::faults::Allowance;
use super::pairing::Pairing;
use super::play_time::Moment;
use super::side::{BySide, Side};
use crate::cause::Cause;
use crate::clock;
use crate::problem::{Error, Result};
use crate::schemas::{Reason, Variant};

/// How long a game waits for a move, or for its second player, before it ends by itself.
const LONGEST_WAIT: i64 = clock::DAY * 1000;
/// How long each side has for its first move, if the server paired them.
const FIRST_MOVE_WAIT: i64 = 30_000;
/// How long the side to move may be away before the other can claim the game.
const LONGEST_ABSENCE: i64 = 3 * 60 * 1000;

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct TimeControl {
    #[schema(minimum = 1, maximum = 10_800)]
    pub initial: u32,
    #[schema(maximum = 180)]
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// As this turn began.
    pub left: BySide<i64>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Result<Clock> {
        if !(1..=10_800).contains(&control.initial) || control.increment > 180 {
            return Err(Error::Invalid(
                Cause::BadClock,
                "a clock has 1 to 10,800 seconds, and an increment of up to 180".into(),
            ));
        }
        Ok(Clock { control, left: BySide::new(|_| i64::from(control.initial) * 1000) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// It holds only until its process fails, since one that dies cannot mark its players as away.
    Here {
        era: i64,
        /// Release 0.1 did not store this or the next.
        #[serde(default)]
        process: Option<i64>,
        #[serde(default)]
        since: i64,
    },
    Away {
        since: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRating {
    pub before: i64,
    pub provisional: bool,
    pub change: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    pub name: Option<String>,
    pub rating: Option<SeatRating>,
    pub presence: Presence,
    /// What this side has offered since the last step.
    pub offered: Vec<OfferKind>,
    /// In Unix milliseconds, since play time may be standing still.
    pub spoke_at: Option<i64>,
}

impl Seat {
    pub fn new(holder: Holder, name: Option<String>) -> Seat {
        Seat { holder, name, rating: None, presence: Presence::Away { since: 0 }, offered: Vec::new(), spoke_at: None }
    }

    pub fn away_since(&self, moment: &Moment) -> Option<i64> {
        match self.presence {
            Presence::Here { era, .. } => (era < moment.era).then_some(moment.era_began),
            Presence::Away { since } => Some(since),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Offer {
    pub by: Side,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Said {
    pub by: Side,
    pub phrase: Phrase,
    /// Rises with each phrase.
    pub number: u32,
}

/// A game's place in a tournament round, an arena or, if there is a host, a simultaneous exhibition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Event {
    pub id: String,
    /// From 1. In an arena, among the games that began together.
    pub board: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<Side>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub arena: bool,
}

/// Why a tournament's organiser ended a game. One side's forfeit is played as its resignation. The others call it off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    WhiteForfeits,
    BlackForfeits,
    BothForfeit,
    ColorsSwapped,
    PairingsTakenBack,
    RulesChanged,
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Open,
    Playing,
    Ended,
    CalledOff,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: String,
    pub version: i64,
    /// Rises whenever the actions change.
    pub step: u32,
    pub variant: Variant,
    pub rated: bool,
    pub listed: bool,
    pub status: Status,
    #[serde(with = "words")]
    pub actions: Vec<Action>,
    /// This and the next follow from the actions.
    pub plies: usize,
    pub outcome: Option<Outcome>,
    pub abandoned: bool,
    pub seats: BySide<Option<Seat>>,
    pub clock: Option<Clock>,
    pub turn_began: i64,
    #[serde(default, skip_serializing_if = "Allowance::is_unused")]
    pub faults: Allowance,
    pub offer: Option<Offer>,
    /// The offer that was last declined, until the next step or offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    pub said: Option<Said>,
    pub rematch: Option<String>,
    pub event: Option<Event>,
    #[serde(default, skip_serializing_if = "Pairing::is_unused")]
    pub pairing: Pairing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenged: Option<Challenged>,
    /// In Unix milliseconds.
    pub created_at: i64,
}

/// Actions are stored as one text, with spaces between them.
mod words {
    use std::fmt::Write;

    use mekong_rules::Action;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(actions: &[Action], serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity(6 * actions.len());
        for action in actions {
            _ = write!(text, "{action} ");
        }
        serializer.serialize_str(text.trim_end())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Action>, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.split_whitespace().map(|word| word.parse().map_err(D::Error::custom)).collect()
    }
}

impl LiveGame {
    pub fn new(id: String, rules: RuleSet, seats: BySide<Option<Seat>>, clock: Option<Clock>, now: i64) -> LiveGame {
        LiveGame {
            id,
            version: 1,
            step: 0,
            variant: Variant(rules),
            rated: false,
            listed: false,
            status: if seats.white.is_some() && seats.black.is_some() { Status::Playing } else { Status::Open },
            actions: Vec::new(),
            plies: 0,
            outcome: None,
            abandoned: false,
            seats,
            clock,
            turn_began: now,
            faults: Allowance::default(),
            offer: None,
            declined: None,
            ruling: None,
            said: None,
            rematch: None,
            event: None,
            pairing: Pairing::default(),
            daily: None,
            challenged: None,
            created_at: clock::milliseconds(),
        }
    }

    /// The game that `rematch` names: the same players and terms, with the colours changed.
    pub fn next(&self, id: String, now: i64) -> Result<LiveGame> {
        let again = |seat: &Seat| Seat {
            rating: seat.rating.map(|old| SeatRating {
                before: old.before + old.change.unwrap_or(0),
                change: None,
                ..old
            }),
            ..Seat::new(seat.holder.clone(), seat.name.clone())
        };
        let seats = BySide::new(|side| self.seats[!side].as_ref().map(again));
        let clock = self.clock.map(|clock| Clock::new(clock.control)).transpose()?;
        let daily = self.daily.map(Daily::restarted);
        Ok(LiveGame { rated: self.rated, daily, ..LiveGame::new(id, self.variant.0, seats, clock, now) })
    }

    /// Replaying takes microseconds, so no position is kept in memory.
    pub fn replay(&self) -> Result<Game> {
        let mut game = Game::new(Position::start(self.variant.0, Counting::Declared));
        for &action in &self.actions {
            game.apply(action).context("a stored game is illegal")?;
        }
        Ok(game)
    }

    pub fn holders(&self) -> impl Iterator<Item = &Holder> {
        Side::BOTH.into_iter().filter_map(|side| Some(&self.seats[side].as_ref()?.holder))
    }

    /// Whether this side plays under an account's name. In a round or an exhibition, pupils play under their own.
    pub fn has_page(&self, side: Side) -> bool {
        let is_account = self.seats[side].as_ref().is_some_and(|seat| seat.holder.account().is_some());
        is_account && self.event.as_ref().is_none_or(|event| event.arena)
    }

    pub fn accounts(&self) -> impl Iterator<Item = i64> {
        self.holders().filter_map(Holder::account)
    }

    pub fn side_of(&self, holder: &Holder) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].as_ref().is_some_and(|seat| seat.holder == *holder))
    }

    /// Nobody counts as away from a daily game.
    pub fn is_here(&self, side: Side, moment: &Moment) -> bool {
        self.as_of(moment).0.seats[side]
            .as_ref()
            .is_some_and(|seat| self.daily.is_some() || seat.away_since(moment).is_none())
    }

    /// Whether it has a free seat, and its player is connected.
    pub fn is_waiting(&self, moment: &Moment) -> bool {
        self.status == Status::Open && Side::BOTH.iter().any(|&side| self.is_here(side, moment))
    }

    /// Whether strangers may be led to it. Whoever has a game's id can read it, an invitation is private, and an
    /// event's games bear pupils' real names.
    pub fn is_public(&self) -> bool {
        (self.listed || self.pairing.is_automatic) && self.event.is_none()
    }

    /// Whether someone's time is running out. A game with no clock may have been left long ago.
    fn is_under_way(&self) -> bool {
        self.running_clock().is_some() || self.first_move_due().is_some()
    }

    /// Whether its players cannot be given another game. An invitation that has just been taken counts too.
    pub fn keeps_players_busy(&self, now: i64) -> bool {
        let is_starting =
            self.status == Status::Playing && self.clock.is_some() && now < self.turn_began + FIRST_MOVE_WAIT;
        self.is_under_way() || is_starting
    }

    /// As in `live_games`.
    pub fn watch_rank(&self) -> Option<i64> {
        let ratings = Side::BOTH.into_iter().filter_map(|side| Some(self.seats[side].as_ref()?.rating?.before.max(0)));
        self.is_under_way().then(|| if self.is_public() { ratings.sum() } else { -1 })
    }

    /// When a game that the server paired is called off, unless the side to move makes its first move.
    pub fn first_move_due(&self) -> Option<i64> {
        (self.pairing.is_automatic && self.status == Status::Playing && !self.has_begun())
            .then_some(self.turn_began + FIRST_MOVE_WAIT)
    }

    /// The id of its arena.
    pub fn arena(&self) -> Option<&str> {
        self.event.as_ref().filter(|event| event.arena).map(|event| &*event.id)
    }

    pub fn has_host(&self) -> bool {
        self.event.as_ref().is_some_and(|event| event.host.is_some())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended | Status::CalledOff)
    }

    pub fn turn(&self) -> Side {
        Side::BOTH[self.plies % 2]
    }

    /// Whether both sides have moved. Until then no clock runs, and no result is rated.
    pub fn has_begun(&self) -> bool {
        self.plies >= 2
    }

    pub fn running_clock(&self) -> Option<Side> {
        (self.clock.is_some() && self.status == Status::Playing && self.has_begun()).then(|| self.turn())
    }

    pub fn time_left(&self, side: Side, now: i64) -> Option<i64> {
        let used = if self.running_clock() == Some(side) { (now - self.turn_began).max(0) } else { 0 };
        self.clock.map(|clock| (clock.left[side] - used).max(0))
    }

    /// When it ends if nobody moves. A daily game has `due_at` instead.
    pub fn deadline(&self) -> Option<i64> {
        let left = self.running_clock().and_then(|side| self.time_left(side, self.turn_began));
        self.first_move_due()
            .or((!self.is_over() && self.daily.is_none()).then(|| self.turn_began + left.unwrap_or(LONGEST_WAIT)))
    }

    /// From when the side that waits may claim the game.
    pub fn claim_at(&self, moment: &Moment) -> Option<i64> {
        let may_claim = self.event.as_ref().is_none_or(|event| event.host == Some(!self.turn()));
        let away_since = self.seats[self.turn()].as_ref()?.away_since(moment)?;
        (may_claim && self.daily.is_none() && self.status == Status::Playing && self.has_begun())
            .then(|| away_since.max(self.turn_began) + LONGEST_ABSENCE)
    }
}
