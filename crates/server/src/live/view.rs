//! A live game as players and spectators are told it, with no secret of its seats.

use mekong_rules::Action;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::challenges::ChallengedView;
use super::daily::DailyTime;
use super::game::{Event, LiveGame, Offer, Outcome, Ruling, Said, Status};
use super::pairing::{Left, Moved};
use super::play_time::Moment;
use super::side::Side;
use crate::schemas::Variant;

/// An action that is written straight into a message, since each message has all of them.
struct Word(Action);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Serialize, ToSchema)]
struct Player {
    /// None for a guest, but in an event.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// In a rated game, the rating at its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    provisional: Option<bool>,
    /// What the result did to the rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<i64>,
    /// Whether the player is connected. In a daily game it is always true.
    here: bool,
    /// Set if the name is an account's. It never is in a round or an exhibition, where pupils play under their own names.
    #[serde(skip_serializing_if = "Option::is_none")]
    has_page: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct Players {
    #[serde(skip_serializing_if = "Option::is_none")]
    white: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<Player>,
}

/// The terms are in seconds, and the times left in milliseconds.
#[derive(Serialize, ToSchema)]
struct Clocks {
    initial: u32,
    increment: u32,
    white: i64,
    black: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    running: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = LiveGame)]
pub struct View {
    id: String,
    /// Rises with every change.
    version: i64,
    /// Rises whenever `actions` changes, by a take-back too.
    step: u32,
    variant: Variant,
    rated: bool,
    /// Set while anyone may take its free seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    listed: Option<bool>,
    status: Status,
    #[schema(value_type = Vec<String>)]
    actions: Vec<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    /// Whether the loss on time was for leaving.
    abandoned: bool,
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<DailyTime>,
    /// Who alone may take the free seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenged: Option<ChallengedView>,
    /// For how many milliseconds more its clocks stand, after a fault of the server.
    stands_for: i64,
    /// While the side to move is away: in how many milliseconds the other may claim the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim_in: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    /// The offer that the opponent has just declined, in words or by moving. It goes with the next step or offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<Offer>,
    /// Set if the tournament's organiser ended the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    ruling: Option<Ruling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    said: Option<Said>,
    /// In a game that the server paired: in how many milliseconds it is called off, unless the side to move makes its
    /// first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_move_in: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<Left>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<Moved>,
    /// The next game, with the colours changed. It also names the game of `moved`, for clients that know only this.
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<Event>,
    /// In Unix seconds.
    created_at: i64,
}

impl View {
    pub fn new(game: &LiveGame, moment: &Moment) -> View {
        let (game, moment) = &game.as_of(moment);
        let player = |side| {
            game.seats[side].as_ref().map(|seat| Player {
                name: seat.name.clone(),
                rating: seat.rating.map(|rating| rating.before),
                provisional: seat.rating.map(|rating| rating.provisional),
                change: seat.rating.and_then(|rating| rating.change),
                here: game.is_here(side, moment),
                has_page: game.has_page(side).then_some(true),
            })
        };
        let left = |side| game.time_left(side, moment.now).unwrap_or(0);
        View {
            id: game.id.clone(),
            version: game.version,
            step: game.step,
            variant: game.variant,
            rated: game.rated,
            listed: (game.listed && game.status == Status::Open).then_some(true),
            status: game.status,
            actions: game.actions.iter().copied().map(Word).collect(),
            outcome: game.outcome,
            abandoned: game.abandoned,
            players: Players { white: player(Side::White), black: player(Side::Black) },
            clock: game.clock.map(|clock| Clocks {
                initial: clock.control.initial,
                increment: clock.control.increment,
                white: left(Side::White),
                black: left(Side::Black),
                running: game.running_clock(),
            }),
            daily: game.daily_time(moment),
            challenged: game.challenged.as_ref().map(|to| to.view()),
            stands_for: moment.stands_for,
            claim_in: game
                .claim_at(moment)
                .map(|at| if at > moment.now { at - moment.now + moment.stands_for } else { 0 }),
            offer: game.offer,
            declined: game.declined,
            ruling: game.ruling,
            said: game.said,
            first_move_in: game.first_move_due().map(|due| (due - moment.now).max(0) + moment.stands_for),
            left: game.pairing.left,
            moved: game.pairing.moved.clone(),
            rematch: game.rematch.clone().or_else(|| Some(game.pairing.moved.as_ref()?.game.clone())),
            event: game.event.clone(),
            created_at: game.created_at / 1000,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = LiveGames)]
pub struct Views {
    games: Vec<View>,
}

impl Views {
    pub fn new<'a>(games: impl IntoIterator<Item = &'a LiveGame>, moment: &Moment) -> Views {
        Views { games: games.into_iter().map(|game| View::new(game, moment)).collect() }
    }
}
