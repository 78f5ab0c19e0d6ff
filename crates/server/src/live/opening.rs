//! What opening a game, an exhibition and a round have in common.

use mekong_rules::RuleSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::codes::{Holder, Key};
use super::game::{LiveGame, Seat};
use super::side::Side;
use super::store;
use crate::Server;
use crate::accounts::{Account, secrets};
use crate::problem::{Error, Result};
use crate::requests::Client;

pub fn rules(variant: &str) -> Result<RuleSet> {
    variant.parse().map_err(|error: mekong_rules::UnknownRuleSet| Error::Invalid(error.to_string()))
}

/// Someone who asks for a seat.
pub struct Newcomer {
    pub seat: Seat,
    /// A guest's.
    pub code: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct Seated {
    game: String,
    color: Side,
    /// Whoever has it holds a guest's seat. An account's seat has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

impl Newcomer {
    pub fn new(account: Option<&Account>, key: &Key) -> Newcomer {
        let Some(account) = account else {
            let code = key.code("seat");
            return Newcomer { seat: Seat::new(Holder::of_code(&code), None), code: Some(code) };
        };
        Newcomer { seat: Seat::new(Holder::Account(account.id), Some(account.name.clone())), code: None }
    }

    pub fn seated_in(&self, game: &LiveGame) -> Result<Seated> {
        let color = game.side_of(&self.seat.holder).ok_or(Error::SeatTaken)?;
        Ok(Seated { game: game.id.clone(), color, code: self.code.clone() })
    }
}

/// Stores all of the games or none. Those that the same key opened before are returned as they stand.
pub async fn open(server: &Server, client: &Client, mut games: Vec<LiveGame>) -> Result<Vec<LiveGame>> {
    let opener = secrets::digest(&client.address.to_string());
    let mut transaction = server.database.write().await?;
    let mut opened = 0;
    for game in &mut games {
        if store::insert(&mut transaction, game, Some(&opener)).await? {
            opened += 1;
        } else {
            let is_same = |stored: &LiveGame| game.holders().all(|holder| stored.side_of(holder).is_some());
            *game = store::load(&mut *transaction, &game.id).await?.filter(is_same).ok_or(Error::KeyUsed)?;
        }
    }
    if opened > 0 {
        if store::count_unfinished(&mut transaction, &opener).await? > server.limits.unfinished_games {
            return Err(Error::TooManyGames(server.limits.unfinished_games));
        }
        server.limits.openings.spend(&client.address, opened)?;
    }
    transaction.commit().await?;
    Ok(games)
}
