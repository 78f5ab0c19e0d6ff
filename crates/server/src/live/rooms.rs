//! A room is this process's copy of a game that someone follows. Where processes disagree, the database is right.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::watch;

use super::game::LiveGame;
use super::play_time::Moment;
use super::side::Side;
use super::{inbox, store};
use crate::Server;
use crate::problem::{Error, Result};

pub struct Room {
    /// Followers see only the latest, so a slow one holds nobody up.
    latest: watch::Sender<Arc<LiveGame>>,
    changing: tokio::sync::Mutex<()>,
    /// One queue each for White, Black and everyone else, so that a flood of commands cannot delay a player's move.
    queues: [tokio::sync::Mutex<()>; 3],
}

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, Weak<Room>>>);

impl Rooms {
    fn map(&self) -> MutexGuard<'_, HashMap<String, Weak<Room>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(&self, id: &str) -> Option<Arc<Room>> {
        self.map().get(id)?.upgrade()
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        self.map().values().filter_map(Weak::upgrade).collect()
    }

    pub fn forget_empty(&self) {
        self.map().retain(|_, room| room.strong_count() > 0);
    }

    fn find_or_add(&self, game: LiveGame) -> Arc<Room> {
        let mut rooms = self.map();
        let slot = rooms.entry(game.id.clone()).or_default();
        slot.upgrade().unwrap_or_else(|| {
            let room = Arc::new(Room {
                latest: watch::Sender::new(Arc::new(game)),
                changing: Default::default(),
                queues: Default::default(),
            });
            *slot = Arc::downgrade(&room);
            room
        })
    }
}

impl Room {
    pub async fn enter(server: &Server, id: &str) -> Result<Arc<Room>> {
        let rooms = &server.live.rooms;
        let room = match rooms.find(id) {
            Some(room) => room,
            None => rooms.find_or_add(store::load(&server.database, id).await?),
        };
        // Another process may have changed the game before this room was there to be notified.
        room.refresh(server).await?;
        Ok(room)
    }

    pub fn game(&self) -> Arc<LiveGame> {
        self.latest.borrow().clone()
    }

    pub fn follow(&self) -> watch::Receiver<Arc<LiveGame>> {
        self.latest.subscribe()
    }

    /// Has the game sent to its followers again.
    pub fn repeat(&self) {
        self.latest.send_modify(|_| ());
    }

    pub async fn refresh(&self, server: &Server) -> Result<()> {
        self.publish(store::load(&server.database, &self.game().id).await?);
        Ok(())
    }

    pub fn publish(&self, game: LiveGame) {
        self.latest.send_if_modified(|latest| {
            let is_newer = game.version > latest.version;
            if is_newer {
                *latest = Arc::new(game);
            }
            is_newer
        });
    }

    /// Edits the game, after ending it if it is overdue. Nobody hears of a change before it is stored.
    pub async fn change(
        &self,
        server: &Server,
        by: Option<Side>,
        edit: impl Fn(&mut LiveGame, &Moment) -> Result<()>,
    ) -> Result<Arc<LiveGame>> {
        let _first_in_queue = self.queues[by.map_or(2, |side| side as usize)].lock().await;
        let _turn = self.changing.lock().await;
        loop {
            let before = self.game();
            let (mut after, moment) = server.live.bring_up_to_date(&before).await?;
            let is_due = before.due_at().is_some_and(|due_at| due_at <= moment.real);
            let is_overdue = is_due || after.deadline().is_some_and(|deadline| deadline <= moment.now);
            let edited = if is_due {
                after.lapse(&moment)
            } else if is_overdue {
                after.expire(moment.now)
            } else {
                edit(&mut after, &moment)
            };
            if let Err(refusal) = edited {
                // The player may have seen more, at another process, than this one has heard of.
                self.refresh(server).await?;
                if self.game().version == before.version {
                    return Err(refusal);
                }
            } else if after == *before {
                return Ok(before);
            } else if let Some(stored) = server.live.changes.store(before.clone(), after, moment.now).await? {
                self.publish(stored);
                inbox::announce(server, &before, &self.game()).await;
                if !is_overdue {
                    return Ok(self.game());
                }
            } else {
                let stored = store::load(&server.database, &before.id).await?;
                // A database that was restored, or a replica that lagged, has less than this process remembers.
                if stored.version <= before.version {
                    self.latest.send_replace(Arc::new(stored));
                    return Err(Error::Busy);
                }
                self.publish(stored);
            }
        }
    }
}
