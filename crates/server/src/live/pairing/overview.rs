//! How many are waiting and playing, and the games that are worth watching.

use std::collections::{HashMap, HashSet};

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Terms, round};
use crate::Shared;
use crate::live::store;
use crate::live::view::Views;
use crate::problem::Result;

const BEST_GAMES: i64 = 12;

#[derive(Serialize, ToSchema)]
pub struct Pool {
    terms: Terms,
    waiting: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Activity {
    /// The players who are connected and can be paired, by a seek or a listed challenge.
    waiting: usize,
    /// The players in games whose clock runs, or that have just been paired.
    playing: i64,
    pools: Vec<Pool>,
}

/// How many are waiting, for which games, and how many are playing.
#[utoipa::path(get, path = "/api/v1/live/seeks", responses((status = 200, description = "The counts", body = Activity)))]
pub async fn show_seeks(State(server): State<Shared>) -> Result<Json<Activity>> {
    let (mut reading, moment) = (server.database.read().await?, server.live.moment());
    let entries = round::entries(&mut reading, &moment, &[]).await?;
    let free = round::sort_out(&server, &mut reading, entries, &moment).await?.free;
    let playing = 2 * store::count_under_way(&mut reading).await?;
    reading.commit().await?;

    let mut pools: HashMap<Terms, HashSet<&str>> = HashMap::new();
    for entry in &free {
        pools.entry(entry.candidate.terms).or_default().insert(&entry.candidate.player);
    }
    let waiting = pools.values().flatten().collect::<HashSet<_>>().len();
    let pools = pools.into_iter().map(|(terms, players)| Pool { terms, waiting: players.len() }).collect();
    Ok(Json(Activity { waiting, playing, pools }))
}

/// The publicly paired games that are under way, those with the highest ratings first.
#[utoipa::path(get, path = "/api/v1/live/best", responses((status = 200, description = "Up to 12", body = Views)))]
pub async fn show_best_games(State(server): State<Shared>) -> Result<Json<Views>> {
    Ok(Json(Views::new(&store::best(&server.database, BEST_GAMES).await?, &server.live.moment())))
}
