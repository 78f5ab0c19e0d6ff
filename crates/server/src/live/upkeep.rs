//! What happens to live games with no player asking: deadlines, and news from other processes.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::rooms::Room;
use super::{scribe, store};
use crate::Shared;
use crate::problem::Result;

/// After each beat, ends the games that are overdue, and tells everyone of a new fault.
pub async fn watch_deadlines(server: Shared) {
    let (mut pulse, mut era) = (server.live.pulse.clone(), server.live.moment().era);
    while pulse.changed().await.is_ok() {
        let moment = pulse.borrow_and_update().moment();
        if std::mem::replace(&mut era, moment.era) != moment.era {
            server.metrics.faults.inc();
            server.live.rooms.all().iter().for_each(|room| room.repeat());
        }
        // A failure here is the scribe's too, which logs it. The next beat tries again.
        let mut endings = JoinSet::new();
        for id in store::overdue(&server.database, moment.settled).await.unwrap_or_default() {
            let server = server.clone();
            endings.spawn(async move { Room::enter(&server, &id).await?.change(&server, |_, _| Ok(())).await });
        }
        endings.join_all().await;
    }
}

/// Keeps this process's rooms up with what the others store.
pub async fn listen(server: Shared) {
    loop {
        match listen_until_cut_off(&server).await {
            Ok(false) => std::future::pending().await,
            Ok(true) => tracing::warn!("the news from other processes was cut off"),
            Err(error) => tracing::warn!(error = error.cause(), "the news from other processes cannot be heard"),
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Returns whether this kind of database has news at all.
async fn listen_until_cut_off(server: &Shared) -> Result<bool> {
    let Some(mut listener) = server.database.listen().await? else { return Ok(false) };
    let rooms = &server.live.rooms;
    refresh(server, rooms.all()).await?;
    while let Some(news) = listener.next().await? {
        let outdated = |(id, version)| rooms.find(id).filter(|room| room.game().version < version);
        refresh(server, scribe::read_news(&news).filter_map(outdated).collect()).await?;
    }
    Ok(true)
}

async fn refresh(server: &Shared, rooms: Vec<Arc<Room>>) -> Result<()> {
    for some in rooms.chunks(store::LOADED_AT_ONCE) {
        let ids: Vec<_> = some.iter().map(|room| room.game().id.clone()).collect();
        for game in store::load_many(&server.database, &ids).await? {
            if let Some(room) = server.live.rooms.find(&game.id) {
                room.publish(game);
            }
        }
    }
    Ok(())
}
