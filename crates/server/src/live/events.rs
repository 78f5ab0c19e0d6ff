//! Many boards opened at once: a simultaneous exhibition, or a tournament's round.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::{Holder, Key, read_id};
use super::game::{Clock, Event, LiveGame, Seat, Status, TimeControl};
use super::opening::{self, Newcomer, Seated};
use super::rooms::Room;
use super::side::{BySide, Side};
use super::store;
use super::view::View;
use crate::Shared;
use crate::accounts::Visitor;
use crate::accounts::name::Name;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Segment};
use crate::schemas::Variant;

const MOST_SIMUL_BOARDS: usize = 30;
pub const MOST_ROUND_BOARDS: usize = 250;
const LONGEST_NAME: usize = 100;
/// Room for a round of the longest names, at four bytes a character.
pub const LARGEST_ROUND: usize = MOST_ROUND_BOARDS * (8 * LONGEST_NAME + 100);

pub fn name(text: &str) -> Result<String> {
    let name = Some(Name::tidy(text).shown).filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()));
    name.ok_or_else(|| {
        Error::Invalid(Cause::BadPlayerName, format!("a player's name has 1 to {LONGEST_NAME} characters"))
    })
}

pub fn require_boards(boards: usize, most: usize) -> Result<()> {
    if (1..=most).contains(&boards) {
        Ok(())
    } else {
        Err(Error::Invalid(Cause::BadBoardCount, format!("there must be 1 to {most} boards")))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Simul {
    key: Option<Key>,
    #[schema(value_type = Variant)]
    variant: String,
    #[schema(minimum = 1, maximum = 30)]
    boards: usize,
    /// The host's; White if it is left out.
    color: Option<Side>,
    /// The host's.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenedSimul {
    /// The code by which players join.
    event: String,
    /// A guest host's seat at every board.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

/// Open a simultaneous exhibition.
#[utoipa::path(post, path = "/api/v1/live/simuls", request_body = Simul, security((), ("cookie" = [])),
    responses((status = 201, description = "Its codes", body = OpenedSimul)))]
pub async fn open_simul(
    State(server): State<Shared>,
    client: Client,
    Visitor(account): Visitor,
    Body(body): Body<Simul>,
) -> Result<(StatusCode, Json<OpenedSimul>)> {
    require_boards(body.boards, MOST_SIMUL_BOARDS)?;
    let (key, rules, color) =
        (Key::or_random(body.key)?, opening::rules(&body.variant)?, body.color.unwrap_or(Side::White));
    let mut host = Newcomer::new(account.as_ref(), &key);
    host.seat.name = body.name.as_deref().map(name).transpose()?.or(host.seat.name);
    let (event, now) = (key.code("event"), server.live.time().await?.now);
    let seats = BySide::new(|side| (side == color).then(|| host.seat.clone()));
    let games = (1..=body.boards).map(|board| LiveGame {
        event: Some(Event { id: event.clone(), board, host: Some(color), arena: false }),
        ..LiveGame::new(key.code(&format!("board {board}")), rules, seats.clone(), None, now)
    });
    opening::open(&server, &client, games.collect()).await?;
    Ok((StatusCode::CREATED, Json(OpenedSimul { event, code: host.code })))
}

#[derive(Deserialize, ToSchema)]
pub struct Entrant {
    key: Option<Key>,
    /// A guest must give one.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

/// Take the first free board of an exhibition.
#[utoipa::path(post, path = "/api/v1/live/simuls/{id}/seats", params(("id" = String, Path)), request_body = Entrant,
    security((), ("cookie" = [])), responses((status = 200, description = "The seat", body = Seated)))]
pub async fn join_simul(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Segment(id): Segment,
    Body(body): Body<Entrant>,
) -> Result<Json<Seated>> {
    let mut player = Newcomer::new(account.as_ref(), &Key::or_random(body.key)?);
    player.seat.name = Some(name(&body.name.or(player.seat.name).unwrap_or_default())?);
    let games = store::of_event(&server.database, &read_id(&id, "exhibition")?).await?;
    if !games.iter().any(LiveGame::has_host) {
        return Err(Error::NotFound("exhibition"));
    }
    if let Some(seated) = Seated::among(&games, &player.seat.holder, player.code.clone()) {
        return Ok(Json(seated));
    }
    for free in games.iter().filter(|game| game.status == Status::Open) {
        let room = Room::enter(&server, &free.id).await?;
        match room.change(&server, None, |game, moment| game.sit(&player.seat, moment.now)).await {
            Err(Error::SeatTaken | Error::NoSeat(..)) => continue,
            sat => return Ok(Json(player.seated_in(&*sat?)?)),
        }
    }
    Err(Error::NoSeat(Cause::ExhibitionFull, "no board is free"))
}

#[derive(Deserialize, ToSchema)]
struct Pairing {
    /// The board's; its place in the list if it is left out.
    #[schema(maximum = 65_535)]
    number: Option<u16>,
    #[schema(value_type = Variant)]
    variant: String,
    /// A name.
    #[schema(min_length = 1, max_length = 100)]
    white: String,
    #[schema(min_length = 1, max_length = 100)]
    black: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Round {
    key: Option<Key>,
    clock: Option<TimeControl>,
    #[schema(min_items = 1, max_items = 250)]
    boards: Vec<Pairing>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct OpenedBoard {
    pub game: String,
    /// The code of that seat.
    pub white: String,
    pub black: String,
}

#[derive(Serialize, ToSchema)]
pub struct OpenedRound {
    event: String,
    boards: Vec<OpenedBoard>,
}

/// Open a tournament's round as live games.
#[utoipa::path(post, path = "/api/v1/live/rounds", request_body = Round,
    responses((status = 201, description = "Its games and codes", body = OpenedRound)))]
pub async fn open_round(
    State(server): State<Shared>,
    client: Client,
    Body(body): Body<Round>,
) -> Result<(StatusCode, Json<OpenedRound>)> {
    require_boards(body.boards.len(), MOST_ROUND_BOARDS)?;
    let (key, clock) = (Key::or_random(body.key)?, body.clock.map(Clock::new).transpose()?);
    let (event, now) = (key.code("event"), server.live.time().await?.now);
    let (mut games, mut boards) = (Vec::new(), Vec::new());
    for (board, pairing) in (1..).zip(&body.boards) {
        let [game, white, black] = ["board", "white", "black"].map(|purpose| key.code(&format!("{purpose} {board}")));
        let seat = |code: &str, text: &str| name(text).map(|name| Some(Seat::new(Holder::of_code(code), Some(name))));
        let seats = BySide { white: seat(&white, &pairing.white)?, black: seat(&black, &pairing.black)? };
        games.push(LiveGame {
            event: Some(Event {
                id: event.clone(),
                board: pairing.number.map_or(board, usize::from),
                host: None,
                arena: false,
            }),
            ..LiveGame::new(game.clone(), opening::rules(&pairing.variant)?, seats, clock, now)
        });
        boards.push(OpenedBoard { game, white, black });
    }
    opening::open(&server, &client, games).await?;
    Ok((StatusCode::CREATED, Json(OpenedRound { event, boards })))
}

#[derive(Serialize, ToSchema)]
pub struct EventGames {
    /// By board.
    games: Vec<View>,
    /// The signed-in account's seat, if it has one. A host's is at the first board.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seated>,
}

/// The games of an exhibition or a round.
#[utoipa::path(get, path = "/api/v1/live/events/{id}", params(("id" = String, Path)), security((), ("cookie" = [])),
    responses((status = 200, description = "The games", body = EventGames)))]
pub async fn show_event(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Segment(id): Segment,
) -> Result<Json<EventGames>> {
    let games = store::of_event(&server.database, &read_id(&id, "event")?).await?;
    if games.is_empty() {
        return Err(Error::NotFound("event"));
    }
    let seat = account.and_then(|account| Seated::among(&games, &Holder::Account(account.id), None));
    let moment = server.live.moment();
    Ok(Json(EventGames { games: games.iter().map(|game| View::new(game, &moment)).collect(), seat }))
}
