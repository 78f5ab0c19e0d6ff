//! Opening, finding and joining a game between two devices.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use mekong_rules::Family;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::challenges::Challenged;
use super::codes::{Holder, Key, read_id};
use super::daily::Daily;
use super::game::{Clock, Event, LiveGame, Status, TimeControl};
use super::opening::{self, Newcomer, Seated};
use super::rooms::Room;
use super::side::{BySide, Side};
use super::view::{View, Views};
use super::{arenas, old_app, pairing, ratings, store};
use crate::accounts::{Account, Visitor, secrets};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Filters, Segment};
use crate::schemas::Variant;
use crate::{Database, Server, Shared, blocks};

#[derive(Deserialize, ToSchema)]
pub struct Challenge {
    key: Option<Key>,
    #[schema(value_type = Variant)]
    variant: String,
    /// By lot if it is left out.
    color: Option<Side>,
    clock: Option<TimeControl>,
    /// For each move of a daily game, which has no `clock`.
    #[schema(minimum = 1, maximum = 7)]
    days: Option<u32>,
    /// The name of the one account that may take the other seat. Such a game is never listed.
    opponent: Option<String>,
    #[serde(default)]
    rated: bool,
    /// Whether anyone may find it among the challenges. It is then also paired with a matching challenge or seek.
    #[serde(default)]
    listed: bool,
    /// A guest's secret, as in a seek, so that the guest is not paired with themselves.
    guest: Option<Key>,
}

/// Open a game, and take one of its seats.
#[utoipa::path(post, path = "/api/v1/live/games", request_body = Challenge, security((), ("cookie" = [])),
    responses((status = 201, description = "The seat", body = Seated)))]
pub async fn open_game(
    State(server): State<Shared>,
    client: Client,
    Visitor(account): Visitor,
    Body(body): Body<Challenge>,
) -> Result<(StatusCode, Json<Seated>)> {
    let (key, rules) = (Key::or_random(body.key)?, opening::rules(&body.variant)?);
    let mut player = Newcomer::new(account.as_ref(), &key);
    if body.rated {
        player.seat.rating = Some(ratings::at_start(&server.database, account.as_ref(), rules.family()).await?);
    }
    let color = body.color.unwrap_or(Side::BOTH[usize::from(secrets::random::<1>()?[0] % 2)]);
    let seats = BySide::new(|side| (side == color).then(|| player.seat.clone()));
    let clock = body.clock.map(Clock::new).transpose()?;
    let daily = body.days.map(Daily::new).transpose()?;
    if clock.is_some() && daily.is_some() {
        return Err(Error::Invalid(Cause::BadClock, "a game has a clock or days, but not both".into()));
    }
    let mut game = LiveGame::new(key.code("game"), rules, seats, clock, server.live.time().await?.now);
    game.pairing.is_by_lot = body.listed && body.color.is_none();
    game.pairing.guest = body.guest.filter(|_| body.listed && account.is_none()).as_ref().map(pairing::player_of_guest);
    let challenged = match &body.opponent {
        Some(name) => Some(Challenged::new(&server, account.as_ref(), name, &game.id).await?),
        None => None,
    };
    let listed = body.listed && challenged.is_none();
    let mut games =
        opening::open(&server, &client, vec![LiveGame { rated: body.rated, listed, daily, challenged, ..game }])
            .await?;
    if games[0].listed && games[0].status == Status::Open {
        pairing::offer_challenge(&server, &games[0].id).await;
        games[0] = store::load(&server.database, &games[0].id).await?;
    }
    Ok((StatusCode::CREATED, Json(player.seated_in(&games[0])?)))
}

#[derive(Deserialize, ToSchema)]
pub struct Joining {
    key: Option<Key>,
}

/// Take a game's free seat.
#[utoipa::path(post, path = "/api/v1/live/games/{id}/seats", params(("id" = String, Path)), request_body = Joining,
    security((), ("cookie" = [])), responses((status = 200, description = "The seat", body = Seated)))]
pub async fn join_game(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Segment(id): Segment,
    headers: HeaderMap,
    Body(body): Body<Joining>,
) -> Result<Json<Seated>> {
    let mut player = Newcomer::new(account.as_ref(), &Key::or_random(body.key)?);
    let room = Room::enter(&server, &read_id(&id, "game")?).await?;
    let game = room.game();
    if game.event.is_some() {
        return Err(Error::SeatTaken);
    }
    if old_app::cannot_play(&headers, game.variant.0) {
        return Err(Error::NotAllowed(
            Cause::NotAllowed,
            "this version of the app lacks the game's rule set: update it",
        ));
    }
    if let Some((account, host)) = account.as_ref().zip(game.accounts().next())
        && game.status == Status::Open
        && blocks::between(&server.database.pool, account.id, host).await?
    {
        return Err(Error::SeatTaken);
    }
    if game.rated {
        player.seat.rating =
            Some(ratings::at_start(&server.database, account.as_ref(), game.variant.0.family()).await?);
    }
    let game = room.change(&server, None, |game, moment| game.sit(&player.seat, moment.now)).await?;
    Ok(Json(player.seated_in(&game)?))
}

/// A game as it stands.
#[utoipa::path(get, path = "/api/v1/live/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = View)))]
pub async fn show_game(State(server): State<Shared>, Segment(id): Segment) -> Result<Json<View>> {
    let game = store::load(&server.database, &read_id(&id, "game")?).await?;
    Ok(Json(View::new(&game, &server.live.moment())))
}

/// A game's id as it is stored, and its players' names, White's first.
pub async fn find_players(database: &Database, id: &str) -> Result<(String, [String; 2])> {
    let game = store::load(database, &read_id(id, "game")?).await?;
    let name = |side| game.seats[side].as_ref().and_then(|seat| seat.name.clone()).unwrap_or("a guest".into());
    Ok((game.id.clone(), Side::BOTH.map(name)))
}

/// What the preview of a link says of a game.
pub struct Summary {
    /// White's first. Only a player with a public page is named.
    pub names: [Option<String>; 2],
    pub family: Family,
    pub clock: Option<TimeControl>,
}

pub async fn summary(database: &Database, id: &str) -> Result<Summary> {
    let game = store::load(database, &read_id(id, "game")?).await?;
    let names = Side::BOTH.map(|side| game.seats[side].as_ref().filter(|_| game.has_page(side))?.name.clone());
    Ok(Summary { names, family: game.variant.0.family(), clock: game.clock.map(|clock| clock.control) })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// Whether to add the daily games, whose players need not be waiting.
    #[serde(default)]
    daily: bool,
}

/// The listed games whose player is waiting now, the latest first. A block hides them, both ways.
#[utoipa::path(get, path = "/api/v1/live/challenges", params(Wanted), security((), ("cookie" = [])),
    responses((status = 200, description = "Up to 100", body = Views)))]
pub async fn show_challenges(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Filters(wanted): Filters<Wanted>,
    headers: HeaderMap,
) -> Result<Json<Views>> {
    let (mut games, moment) = (store::listed(&server.database.pool, 1000).await?, server.live.moment());
    if wanted.daily {
        games.extend(store::listed_daily(&server.database.pool, 100).await?);
    }
    let mut games: Vec<_> = games.iter().filter(|game| game.is_waiting(&moment)).collect();
    games.retain(|game| !old_app::cannot_play(&headers, game.variant.0));
    if let Some(account) = account {
        let accounts: Vec<_> = games.iter().flat_map(|game| game.accounts()).chain([account.id]).collect();
        let blocks = blocks::among(&server.database, &mut *server.database.pool.acquire().await?, &accounts).await?;
        games.retain(|game| !game.accounts().any(|host| blocks.separate(account.id, host)));
    }
    Ok(Json(Views::new(games.into_iter().take(100), &moment)))
}

#[derive(Serialize, ToSchema)]
pub struct Played {
    pub game: View,
    pub seat: Side,
}

pub async fn played_by(server: &Server, account: &Account, most: i64) -> Result<Vec<Played>> {
    let (holder, moment) = (Holder::Account(account.id), server.live.moment());
    let games = store::of_holder(&server.database.pool, &holder, most).await?;
    Ok(games
        .iter()
        .filter_map(|game| Some(Played { game: View::new(game, &moment), seat: game.side_of(&holder)? }))
        .collect())
}

#[derive(Serialize, ToSchema)]
pub struct History {
    games: Vec<Played>,
}

/// The account's latest 100 games.
#[utoipa::path(get, path = "/api/v1/live/games", security(("cookie" = [])),
    responses((status = 200, description = "The latest first", body = History)))]
pub async fn show_own_games(State(server): State<Shared>, account: Account) -> Result<Json<History>> {
    Ok(Json(History { games: played_by(&server, &account, 100).await? }))
}

#[derive(Deserialize, ToSchema)]
pub struct Code {
    code: String,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Meaning {
    Seat { game: String, color: Side },
    Host { event: String },
    Game { game: String },
    Simul { event: String },
    Arena { arena: String },
}

/// What a code is for. It is a `POST` so that a seat's code stays out of logs.
#[utoipa::path(post, path = "/api/v1/live/codes", request_body = Code,
    responses((status = 200, description = "What it opens", body = Meaning)))]
pub async fn look_up_code(
    State(server): State<Shared>,
    client: Client,
    Body(body): Body<Code>,
) -> Result<Json<Meaning>> {
    server.limits.codes.spend(&client.address, 1)?;
    let (code, database) = (read_id(&body.code, "code")?, &server.database);
    let holder = Holder::of_code(&code);
    let held = store::of_holder(&database.pool, &holder, 1).await?.pop();
    let meaning = if let Some((color, game)) = held.and_then(|game| Some((game.side_of(&holder)?, game))) {
        match game.event {
            Some(Event { id, host, .. }) if host == Some(color) => Meaning::Host { event: id },
            _ => Meaning::Seat { game: game.id, color },
        }
    } else if store::find(database, &code).await?.is_some() {
        Meaning::Game { game: code }
    } else if store::of_event(database, &code).await?.iter().any(LiveGame::has_host) {
        Meaning::Simul { event: code }
    } else if arenas::exists(database, &code).await? {
        Meaning::Arena { arena: code }
    } else {
        return Err(Error::NotFound("code"));
    };
    Ok(Json(meaning))
}
