//! What anyone may read about a player.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::problem::Result;
use crate::requests::Segment;
use crate::{Shared, friends, leaderboard, live, wins};

#[derive(Serialize, ToSchema)]
pub struct PlayerPage {
    name: String,
    /// In Unix seconds.
    created_at: i64,
    points: i64,
    /// How many wins over the computer at each level.
    #[schema(schema_with = crate::schemas::count_by_level)]
    wins: BTreeMap<String, i64>,
    #[schema(required)]
    best: Option<leaderboard::BestWin>,
    results: live::ResultCounts,
    ratings: Vec<live::RatingGraph>,
    /// Up to 10 live games that were rated or open to anyone, the latest first.
    recent: Vec<live::RecentGame>,
}

/// A player's public page.
#[utoipa::path(get, path = "/api/v1/players/{name}", params(("name" = String, Path)),
    responses((status = 200, description = "The page", body = PlayerPage)))]
pub async fn show_player(State(server): State<Shared>, Segment(name): Segment) -> Result<Json<PlayerPage>> {
    let account = friends::find_player(&server.database, &name).await?;
    let (id, mut moment) = (account.id, server.database.read().await?);
    let (points, best) = leaderboard::points_and_best(&mut moment, id).await?;
    let page = PlayerPage {
        name: account.name,
        created_at: account.created_at,
        points,
        wins: wins::count_by_level(&mut moment, id).await?,
        best,
        results: live::count_results(&mut moment, id).await?,
        ratings: live::rating_graphs(&mut moment, id).await?,
        recent: live::recent_games(&mut moment, id).await?,
    };
    moment.commit().await?;
    Ok(Json(page))
}
