//! What opening a game, an exhibition and a round have in common.

use std::net::IpAddr;

use mekong_rules::RuleSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::codes::{Holder, Key};
use super::game::{LiveGame, Seat, Status};
use super::pairing::Moved;
use super::side::Side;
use super::{inbox, store};
use crate::Server;
use crate::accounts::{Account, secrets};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::Client;

/// The unfinished daily games and challenges that one account may have opened.
const MOST_FOR_ACCOUNT: i64 = 50;

pub fn rules(variant: &str) -> Result<RuleSet> {
    variant
        .parse()
        .map_err(|error: mekong_rules::UnknownRuleSet| Error::Invalid(Cause::UnknownVariant, error.to_string()))
}

/// Someone who asks for a seat.
pub struct Newcomer {
    pub seat: Seat,
    /// A guest's.
    pub code: Option<String>,
}

/// A seat that has been taken.
#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct Seated {
    pub game: String,
    pub color: Side,
    /// Whoever has it holds a guest's seat. An account's seat has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

impl Seated {
    /// The holder's seat in the first of these games that was not called off.
    pub fn among(games: &[LiveGame], holder: &Holder, code: Option<String>) -> Option<Seated> {
        let mut games = games.iter().filter(|game| game.status != Status::CalledOff);
        let (game, color) = games.find_map(|game| Some((game.id.clone(), game.side_of(holder)?)))?;
        Some(Seated { game, color, code })
    }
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
        let Moved { game, color } = game.pairing.moved.clone().unwrap_or(Moved { game: game.id.clone(), color });
        Ok(Seated { game, color, code: self.code.clone() })
    }
}

/// The account that a game counts against instead of an address. Daily games last long, and would fill a school's allowance.
pub fn payer(game: &LiveGame, side: Side) -> Option<i64> {
    game.seats[side].as_ref().filter(|_| game.is_for_inbox())?.holder.account()
}

/// How an address is kept with the games that it opened.
pub fn opener(address: IpAddr) -> String {
    secrets::digest(&address.to_string())
}

/// Takes this many new games from the payer's allowance, or else the address's. Returns the opener to keep with them.
pub async fn spend(server: &Server, address: IpAddr, payer: Option<i64>, games: usize) -> Result<String> {
    let opener = payer.map_or_else(|| opener(address), |account| account.to_string());
    let unfinished = store::count_unfinished(&server.database, &opener).await? + games as i64;
    if payer.is_some() && unfinished > MOST_FOR_ACCOUNT {
        let why = "an account has at most 50 unfinished daily games and challenges that it opened";
        return Err(Error::NotAllowed(Cause::TooManyDailyGames, why));
    }
    if payer.is_none() && unfinished > server.limits.unfinished_games {
        return Err(Error::TooManyGames(server.limits.unfinished_games));
    }
    server.limits.openings.spend(&address, games as u32)?;
    Ok(opener)
}

fn is_same_request(asked: &LiveGame, stored: &LiveGame) -> bool {
    let terms = |game: &LiveGame| {
        (game.variant, game.rated, game.clock.map(|clock| clock.control), game.daily.map(|daily| daily.days))
    };
    let player = |game: &LiveGame, holder| game.seats[game.side_of(holder)?].as_ref().map(|seat| seat.name.clone());
    asked.id == stored.id
        && terms(asked) == terms(stored)
        && asked.event == stored.event
        && asked.holders().all(|holder| player(asked, holder) == player(stored, holder))
}

/// Stores all of the games or none. If the same key opened them before, they are returned as they stand.
pub async fn open(server: &Server, client: &Client, games: Vec<LiveGame>) -> Result<Vec<LiveGame>> {
    let _turn = server.live.opening.lock().await;
    let stored = match &games[0].event {
        Some(event) => store::of_event(&server.database, &event.id).await?,
        None => store::find(&server.database, &games[0].id).await?.into_iter().collect(),
    };
    if !stored.is_empty() {
        let is_same = stored.len() == games.len()
            && games.iter().all(|asked| stored.iter().any(|stored| is_same_request(asked, stored)));
        return if is_same { Ok(stored) } else { Err(Error::KeyUsed) };
    }
    let payer = Side::BOTH.into_iter().find_map(|side| payer(&games[0], side));
    let opener = spend(server, client.address, payer, games.len()).await?;
    let mut transaction = server.database.write().await?;
    for game in &games {
        // Another process has been sent the same request, and the next try will find its games.
        if !store::insert(&mut transaction, game, Some(&opener)).await? {
            return Err(Error::Busy);
        }
    }
    transaction.commit().await?;
    inbox::announce(server, &games[0], &games[0]).await;
    Ok(games)
}
