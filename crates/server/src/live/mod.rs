//! Games between devices.
//!
//! A command comes in by a `socket`, and the game's room has the `referee` apply it to a copy. The `scribe` stores the
//! copy if the game has not changed meanwhile, and only then does the room show it to those who follow the game.

mod codes;
mod events;
mod followed;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod game;
mod lobby;
mod messages;
mod opening;
mod pulse;
mod ratings;
mod referee;
mod rooms;
mod scribe;
mod side;
mod socket;
mod store;
mod upkeep;
mod view;

use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use lobby::{Played, played_by};
use pulse::{Heart, Moment, Pulse};
pub use ratings::{Rating, of_account as ratings_of};
use rooms::Rooms;
use scribe::{Inbox, Scribe};
pub use store::forget_account;
pub use upkeep::give_up_games;

use crate::accounts::secrets;
use crate::problem::{Error, Result};
use crate::{Database, Server, Shared};

/// How long a command waits for a process that is at fault.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(events::open_round))
        .layer(DefaultBodyLimit::max(events::LARGEST_ROUND))
        .routes(routes!(events::open_simul))
        .routes(routes!(events::join_simul))
        .routes(routes!(events::show_event))
        .routes(routes!(lobby::open_game, lobby::show_own_games))
        .routes(routes!(lobby::show_game))
        .routes(routes!(lobby::join_game))
        .routes(routes!(lobby::show_challenges))
        .routes(routes!(lobby::look_up_code))
        .routes(routes!(ratings::show_ratings))
        .routes(routes!(socket::open_socket))
}

pub struct Live {
    rooms: Rooms,
    scribe: Scribe,
    /// Games are opened one request at a time, so that moves can be stored in between.
    opening: Mutex<()>,
    pulse: watch::Receiver<Pulse>,
}

/// The work that goes on behind live games, once there is a server to do it for.
pub struct Backstage {
    inbox: Inbox,
    heart: Heart,
    pulse: watch::Sender<Pulse>,
}

impl Live {
    pub async fn new(database: &Database) -> Result<(Live, Backstage)> {
        let mut heart = Heart::new(i64::from_le_bytes(secrets::random()?));
        // Before anyone is served, so that nobody is shown a clock that ran while the server was down.
        let (sender, pulse) = watch::channel(heart.beat_if_needed(&mut database.writer().await?).await?);
        let (scribe, inbox) = Scribe::new();
        Ok((
            Live { rooms: Rooms::default(), scribe, opening: Mutex::default(), pulse },
            Backstage { inbox, heart, pulse: sender },
        ))
    }

    /// Fails if moves cannot be stored just now, so that players are sent to another process.
    pub async fn require_health(&self) -> Result<()> {
        if self.pulse.borrow().is_fresh() { Ok(()) } else { self.time().await.map(drop) }
    }

    /// The time to show.
    fn moment(&self) -> Moment {
        self.pulse.borrow().moment()
    }

    /// The time to act by.
    async fn time(&self) -> Result<Moment> {
        self.time_for(None).await
    }

    /// A time that is either before the deadline, or past it with no fault that could excuse that.
    async fn time_for(&self, deadline: Option<i64>) -> Result<Moment> {
        let (mut pulses, mut moment) = (self.pulse.clone(), Moment::default());
        let certain = pulses.wait_for(|pulse| {
            moment = pulse.moment();
            pulse.is_fresh() && deadline.is_none_or(|deadline| moment.now < deadline || deadline <= moment.settled)
        });
        let is_certain = matches!(tokio::time::timeout(PATIENCE, certain).await, Ok(Ok(_)));
        if is_certain { Ok(moment) } else { Err(Error::CannotStore) }
    }
}

impl Backstage {
    /// The tasks stop when the set is dropped.
    pub fn start(self, server: &Shared) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(scribe::run(server.clone(), self.inbox, self.heart, self.pulse));
        tasks.spawn(upkeep::watch_deadlines(server.clone()));
        tasks.spawn(upkeep::listen(server.clone()));
        tasks
    }
}

pub async fn keep_house(server: &Server) -> sqlx::Result<()> {
    server.live.rooms.forget_empty();
    store::delete_old(&server.database).await
}
