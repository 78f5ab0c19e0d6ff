//! What happens to live games with no player asking: deadlines, deleted accounts, and changes by other processes.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::codes::Holder;
use super::faults::last_number;
use super::rooms::Room;
use super::{store, storing};
use crate::problem::Result;
use crate::{Server, Shared};

/// After each heartbeat, ends the games that are overdue, and tells of a new fault those whom it concerns.
pub async fn watch_deadlines(server: Shared) {
    let (mut play_time, mut known) = (server.live.play_time.clone(), server.live.moment());
    while play_time.changed().await.is_ok() {
        let moment = play_time.borrow_and_update().moment();
        if moment.era != known.era || last_number(&moment.faults) != last_number(&known.faults) {
            server.metrics.faults.inc();
            for room in server.live.rooms.all() {
                if moment.era != known.era || room.game().is_touched_by_faults(&moment) {
                    room.repeat();
                }
            }
            known = moment.clone();
        }
        // If this fails, so does the heartbeat, which logs it. The next heartbeat tries again.
        let mut endings = JoinSet::new();
        for id in store::overdue(&server.database, moment.settled).await.unwrap_or_default() {
            let server = server.clone();
            endings.spawn(async move { Room::enter(&server, &id).await?.change(&server, None, |_, _| Ok(())).await });
        }
        if let Some(error) = endings.join_all().await.into_iter().find_map(Result::err) {
            error.log();
        }
    }
}

/// Ends the unfinished games of an account that is about to be deleted.
pub async fn give_up_games(server: &Server, account: i64) -> Result<()> {
    let holder = Holder::Account(account);
    for game in store::of_holder(&server.database.pool, &holder, i64::MAX).await? {
        if let Some(side) = game.side_of(&holder).filter(|_| !game.is_over()) {
            Room::enter(server, &game.id)
                .await?
                .change(server, Some(side), |game, moment| game.give_up(side, moment.now))
                .await?;
        }
    }
    Ok(())
}

/// Keeps this process's rooms up with what the others store.
pub async fn listen(server: Shared) {
    loop {
        match listen_until_cut_off(&server).await {
            Ok(false) => std::future::pending().await,
            Ok(true) => tracing::warn!("the notifications from other processes were cut off"),
            Err(error) => {
                tracing::warn!(error = error.for_log(), "the notifications from other processes cannot be received")
            }
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Returns whether this kind of database has notifications at all.
async fn listen_until_cut_off(server: &Shared) -> Result<bool> {
    let Some(mut listener) = server.database.listen().await? else { return Ok(false) };
    let rooms = &server.live.rooms;
    refresh(server, rooms.all()).await?;
    let own = storing::signature(server.live.moment().process);
    while let Some(notification) = listener.next().await? {
        // It may come before the rooms have the change, and they would then load it for nothing.
        if notification.starts_with(&own) {
            continue;
        }
        server.live.inboxes.hear(&notification);
        let outdated = |(id, version)| rooms.find(id).filter(|room| room.game().version < version);
        refresh(server, storing::read_notification(&notification).filter_map(outdated).collect()).await?;
    }
    Ok(true)
}

async fn refresh(server: &Shared, rooms: Vec<Arc<Room>>) -> Result<()> {
    let ids: Vec<_> = rooms.iter().map(|room| room.game().id.clone()).collect();
    for game in store::load_many(&server.database, &ids).await? {
        if let Some(room) = server.live.rooms.find(&game.id) {
            room.publish(game);
        }
    }
    Ok(())
}
