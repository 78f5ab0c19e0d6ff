//! One game, as one client follows it.

use std::net::IpAddr;
use std::sync::Arc;

use super::codes::Holder;
use super::commands::Command;
use super::game::{LiveGame, OfferKind};
use super::rooms::Room;
use super::side::Side;
use super::{opening, store};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::{Server, blocks};

pub struct Followed {
    pub room: Arc<Room>,
    /// Who the client has shown itself to be. A code comes first, since a device may be shared.
    pub holders: Vec<Holder>,
}

impl Followed {
    pub fn side_in(&self, game: &LiveGame) -> Option<Side> {
        self.holders.iter().find_map(|holder| game.side_of(holder))
    }

    pub fn side(&self) -> Option<Side> {
        self.side_in(&self.room.game())
    }

    /// Stores whether the player is connected. A failure is ignored, since after a fault every socket reports again.
    pub async fn report(&self, server: &Server, is_here: bool) {
        let Some(side) = self.side().filter(|_| self.room.game().daily.is_none()) else { return };
        let change = self.room.change(server, Some(side), |game, moment| {
            game.set_presence(side, is_here, moment);
            Ok(())
        });
        _ = change.await;
    }

    pub async fn command(&self, server: &Server, address: IpAddr, command: &Command) -> Result<()> {
        let side = self.side().ok_or(Error::NotAPlayer)?;
        let asks_for_rematch = matches!(
            command,
            Command::Offer { kind: OfferKind::Rematch, .. } | Command::Accept { kind: OfferKind::Rematch, .. }
        );
        let mut opener = None;
        if asks_for_rematch {
            let accounts: Vec<_> = self.room.game().accounts().collect();
            if let [one, other] = accounts[..]
                && blocks::between(&server.database.pool, one, other).await?
            {
                return Err(Error::NotAllowed(Cause::CannotOffer, "that cannot be offered here"));
            }
            opener = Some(opening::spend(server, address, opening::payer(&self.room.game(), side), 1).await?);
        }
        let game = self.room.change(server, Some(side), |game, moment| game.execute(side, command, moment)).await?;
        if let Some((next, opener)) = game.rematch.as_ref().zip(opener) {
            store::charge(&server.database, next, &opener).await?;
        }
        Ok(())
    }
}
