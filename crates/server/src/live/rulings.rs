//! A tournament's organiser ends games of a round: for a forfeit, or because the pairings no longer hold.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::codes::{Holder, read_id};
use super::events::{MOST_ROUND_BOARDS, OpenedBoard, require_boards};
use super::game::{LiveGame, Ruling};
use super::rooms::Room;
use super::side::Side;
use super::view::Views;
use crate::Shared;
use crate::problem::{Error, Result};
use crate::requests::Body;

#[derive(Deserialize, ToSchema)]
pub struct RulingOnBoards {
    ruling: Ruling,
    /// As the round's opening gave them.
    #[schema(min_items = 1, max_items = 250)]
    boards: Vec<OpenedBoard>,
}

/// Only whoever opened a round has the codes of both seats.
fn is_organiser(game: &LiveGame, board: &OpenedBoard) -> bool {
    let sides = [&board.white, &board.black].map(|code| game.side_of(&Holder::of_code(code)));
    game.event.is_some() && !game.has_host() && game.arena().is_none() && sides == Side::BOTH.map(Some)
}

/// End games of a round as its organiser. A game that is over keeps its result.
#[utoipa::path(post, path = "/api/v1/live/rulings", request_body = RulingOnBoards,
    responses((status = 200, description = "Those of the games that exist", body = Views)))]
pub async fn rule_on_games(State(server): State<Shared>, Body(body): Body<RulingOnBoards>) -> Result<Json<Views>> {
    require_boards(body.boards.len(), MOST_ROUND_BOARDS)?;
    let mut rooms = Vec::new();
    for board in &body.boards {
        match Room::enter(&server, &read_id(&board.game, "game")?).await {
            Ok(room) if is_organiser(&room.game(), board) => rooms.push(room),
            Ok(_) => return Err(Error::NotTheOrganiser),
            Err(Error::NotFound(_)) => (),
            Err(error) => return Err(error),
        }
    }
    let mut games = Vec::new();
    for room in rooms {
        games.push(room.change(&server, None, |game, moment| game.rule(body.ruling, moment.now)).await?);
    }
    Ok(Json(Views::new(games.iter().map(|game| &**game), &server.live.moment())))
}
