//! An arena as it is shown to whoever has its code.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use sqlx::Row;
use utoipa::{IntoParams, ToSchema};

use super::players::Pause;
use super::{Arena, Terms};
use crate::problem::Result;
use crate::requests::{Filters, Segment};
use crate::{Database, Shared, clock};

const MOST_SHOWN: i64 = 100;

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ArenaStanding)]
struct Standing {
    player: i64,
    /// By score, and then by wins. Those who are equal in both share it.
    rank: i64,
    name: String,
    /// Two for a win and one for a draw.
    score: i64,
    games: i64,
    wins: i64,
    /// The one that is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused: Option<Pause>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Arena)]
pub struct ArenaView {
    id: String,
    terms: Terms,
    /// In Unix seconds.
    created_at: i64,
    /// In milliseconds. It is 0 once the arena is over.
    ends_in: i64,
    players: i64,
    /// The first 100.
    standings: Vec<Standing>,
    /// The player who was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<Standing>,
}

impl ArenaView {
    async fn new(database: &Database, arena: Arena, player: Option<i64>, most: i64) -> Result<ArenaView> {
        let ends_in = (arena.ends_at - clock::milliseconds()).max(0);
        let select = sqlx::query(
            "SELECT * FROM (
                 SELECT number, score, games, wins, game, paused, COALESCE(guest_name, name) AS name, COUNT(*) OVER () AS players,
                 RANK() OVER (ORDER BY score DESC, wins DESC) AS rank,
                 ROW_NUMBER() OVER (ORDER BY score DESC, wins DESC, number) AS place
                 FROM arena_players LEFT JOIN accounts ON accounts.id = account WHERE arena = $1 AND COALESCE(banned, 0) = 0
             ) AS ranked WHERE place <= $2 OR number = $3 ORDER BY place",
        );
        let (mut standings, mut players) = (Vec::new(), 0);
        for row in select.bind(&arena.id).bind(most).bind(player.unwrap_or(0)).fetch_all(&database.pool).await? {
            players = row.try_get("players")?;
            standings.push(Standing {
                player: row.try_get("number")?,
                rank: row.try_get("rank")?,
                name: row.try_get("name")?,
                score: row.try_get("score")?,
                games: row.try_get("games")?,
                wins: row.try_get("wins")?,
                game: row.try_get("game")?,
                paused: Pause::of_column(row.try_get("paused")?),
            });
        }
        let me = standings.iter().find(|standing| Some(standing.player) == player).cloned();
        standings.truncate(most as usize);
        Ok(ArenaView {
            terms: arena.terms()?,
            id: arena.id,
            created_at: arena.created_at / 1000,
            ends_in,
            players,
            standings,
            me,
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// The number of a player whose standing is wanted too.
    player: Option<i64>,
}

/// An arena and its standings.
#[utoipa::path(get, path = "/api/v1/live/arenas/{id}", params(("id" = String, Path), Whose),
    responses((status = 200, description = "The arena", body = ArenaView)))]
pub async fn show_arena(
    State(server): State<Shared>,
    Segment(id): Segment,
    Filters(Whose { player }): Filters<Whose>,
) -> Result<Json<ArenaView>> {
    let arena = Arena::load(&server.database, &id).await?;
    Ok(Json(ArenaView::new(&server.database, arena, player, MOST_SHOWN).await?))
}

/// The arenas that an account has opened or joined, with no standing but its own.
pub async fn of_account(database: &Database, account: i64) -> Result<Vec<ArenaView>> {
    let select = sqlx::query_as(
        "SELECT * FROM arenas WHERE host = $1 UNION
         SELECT arenas.* FROM arena_players JOIN arenas ON id = arena WHERE account = $1 ORDER BY created_at",
    );
    let mut views = Vec::new();
    for arena @ Arena { .. } in select.bind(account).fetch_all(&database.pool).await? {
        let own = sqlx::query_scalar("SELECT number FROM arena_players WHERE arena = $1 AND account = $2");
        let player = own.bind(&arena.id).bind(account).fetch_optional(&database.pool).await?;
        views.push(ArenaView::new(database, arena, player, 0).await?);
    }
    Ok(views)
}
