//! Games between devices.
//!
//! A move takes this path:
//!
//! 1. `socket` reads the command and passes it to the game's room (`rooms`), which holds the latest state.
//! 2. The room applies it to a copy of the game (`commands`).
//! 3. `storing` writes the copy to the database, unless another process has changed the game meanwhile.
//! 4. Only then does the room send the new state to everyone who follows the game.

mod arenas;
mod batches;
mod challenges;
mod codes;
mod commands;
mod daily;
mod events;
mod faults;
mod followed;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod game;
mod heartbeat;
mod inbox;
mod lobby;
mod messages;
mod old_app;
mod opening;
mod pairing;
mod play_time;
mod ratings;
mod results;
mod rooms;
mod rounds;
mod rulings;
mod side;
mod socket;
mod store;
mod storing;
mod upkeep;
mod view;

use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use arenas::{ArenaView, delete_old as delete_old_arenas, of_account as arenas_of};
pub use challenges::forget_challenges;
pub use codes::Key;
use game::LiveGame;
use heartbeat::Heartbeat;
use inbox::Inboxes;
pub use inbox::wake as wake_inboxes;
pub use lobby::{Played, find_players, played_by, summary};
pub use messages::{Message, Request};
pub use pairing::{PairingRecord, delete_old as delete_old_seeks, record_of as pairing_record_of};
use play_time::{Moment, PlayTime};
pub use ratings::{Rating, of_account as ratings_of};
pub use results::{
    RatingGraph, RecentGame, ResultCounts, count_results, note_older_results, rating_graphs, recent_games,
};
use rooms::Rooms;
use rounds::{Queue, Queued};
pub use side::Side;
pub use store::{delete_old as delete_old_games, forget_account};
use storing::{ChangeQueue, QueuedChanges};
pub use upkeep::give_up_games;

use crate::accounts::secrets;
use crate::problem::{Error, Result};
use crate::{Database, Shared};

/// How long a command waits for a failing process to recover.
const RECOVERY_TIMEOUT: Duration = Duration::from_secs(3);

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(events::open_round))
        .routes(routes!(rulings::rule_on_games))
        .layer(DefaultBodyLimit::max(events::LARGEST_ROUND))
        .routes(routes!(events::open_simul))
        .routes(routes!(events::join_simul))
        .routes(routes!(events::show_event))
        .routes(routes!(lobby::open_game, lobby::show_own_games))
        .routes(routes!(lobby::show_game))
        .routes(routes!(lobby::join_game))
        .routes(routes!(lobby::show_challenges))
        .routes(routes!(challenges::close_challenge))
        .routes(routes!(daily::send_command))
        .routes(routes!(inbox::show_inbox))
        .routes(routes!(lobby::look_up_code))
        .routes(routes!(ratings::show_ratings))
        .routes(routes!(socket::open_socket))
        .merge(pairing::routes())
        .merge(arenas::routes())
}

pub struct Live {
    rooms: Rooms,
    pub inboxes: Inboxes,
    changes: ChangeQueue,
    seeks: Queue<pairing::QuickPairing>,
    arenas: Queue<arenas::Arenas>,
    /// Games are opened one request at a time, so that moves can be stored in between.
    opening: Mutex<()>,
    play_time: watch::Receiver<PlayTime>,
}

/// What the background tasks of live games need. They are started once the server has been built.
pub struct LiveTasks {
    queued: QueuedChanges,
    seeks: Queued<pairing::QuickPairing>,
    arenas: Queued<arenas::Arenas>,
    heartbeat: Heartbeat,
    play_time: watch::Sender<PlayTime>,
}

impl Live {
    pub async fn new(database: &Database) -> anyhow::Result<(Live, LiveTasks)> {
        let mut heartbeat = Heartbeat::new(i64::from_le_bytes(secrets::random()?));
        // Before anyone is served, so that nobody is shown a clock that ran while the server was down.
        let (sender, play_time) = watch::channel(heartbeat.beat_if_needed(&mut database.writer().await?).await?);
        let (changes, queued) = ChangeQueue::new();
        let (seeks, queued_seeks) = Queue::new();
        let (arenas, queued_arenas) = Queue::new();
        Ok((
            Live {
                rooms: Rooms::default(),
                inboxes: Inboxes::default(),
                changes,
                seeks,
                arenas,
                opening: Mutex::default(),
                play_time,
            },
            LiveTasks { queued, seeks: queued_seeks, arenas: queued_arenas, heartbeat, play_time: sender },
        ))
    }

    pub fn forget_empty_rooms(&self) {
        self.rooms.forget_empty();
    }

    /// Fails if moves cannot be stored just now, so that players are sent to another process.
    pub async fn require_health(&self) -> Result<()> {
        if self.play_time.borrow().is_fresh() { Ok(()) } else { self.time().await.map(drop) }
    }

    /// The time to show in a game. It may yet be wound back, so nothing is decided by it.
    fn moment(&self) -> Moment {
        self.play_time.borrow().moment()
    }

    /// The time for a change to a game. It waits while this process is failing.
    async fn time(&self) -> Result<Moment> {
        self.once_certain(|moment| Some(moment.clone())).await
    }

    /// A copy of a game to change, and the time by its clock. Past its deadline this also waits until every process is
    /// known to have worked up to the deadline, so that nobody loses on time through a fault of the server.
    async fn bring_up_to_date(&self, game: &LiveGame) -> Result<(LiveGame, Moment)> {
        self.once_certain(|moment| {
            let (game, own) = game.as_of(moment);
            let is_certain = game.deadline().is_none_or(|deadline| own.now < deadline || deadline <= own.settled);
            is_certain.then(|| (game.into_owned(), own))
        })
        .await
    }

    /// Waits until this process is well and `decide` gives an answer.
    async fn once_certain<T>(&self, decide: impl Fn(&Moment) -> Option<T>) -> Result<T> {
        let (mut play_time, mut answer) = (self.play_time.clone(), None);
        let certain = play_time.wait_for(|play_time| {
            let moment = play_time.moment();
            answer = play_time.is_fresh().then(|| decide(&moment)).flatten();
            answer.is_some()
        });
        _ = tokio::time::timeout(RECOVERY_TIMEOUT, certain).await;
        answer.ok_or(Error::Unavailable)
    }
}

impl LiveTasks {
    /// The tasks stop when the set is dropped.
    pub fn start(self, server: &Shared) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(storing::run(server.clone(), self.queued, self.heartbeat, self.play_time));
        tasks.spawn(upkeep::watch_deadlines(server.clone()));
        tasks.spawn(daily::watch_calendar(server.clone()));
        tasks.spawn(rounds::run(server.clone(), self.seeks));
        tasks.spawn(rounds::run(server.clone(), self.arenas));
        tasks.spawn(upkeep::listen(server.clone()));
        tasks
    }
}
