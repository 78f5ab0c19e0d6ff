//! What an account can read about itself.

use std::collections::BTreeMap;

use anyhow::Context;
use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::Account;
use crate::problem::Result;
use crate::wins::{self, Win};
use crate::{Shared, blocks, classes, friends, leaderboard, live, reports, sync};

#[derive(Serialize, ToSchema)]
pub struct Week {
    /// In Unix seconds.
    start: i64,
    points: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: String,
    name: String,
    points: i64,
    /// How many wins at each level.
    #[schema(schema_with = crate::schemas::count_by_level)]
    wins: BTreeMap<String, i64>,
    /// The weeks in which points were earned, the earliest first.
    weeks: Vec<Week>,
}

/// The account's wins by level and its points over time.
#[utoipa::path(get, path = "/api/v1/account", security(("cookie" = [])),
    responses((status = 200, description = "The profile", body = Profile)))]
pub async fn show_profile(State(server): State<Shared>, account: Account) -> Result<Json<Profile>> {
    let mut connection = server.database.pool.acquire().await?;
    let wins = wins::count_by_level(&mut connection, account.id).await?;
    let weeks = leaderboard::points_by_week(&mut connection, account.id).await?;
    let points = weeks.iter().map(|(_, points)| points).sum();
    let weeks = weeks.into_iter().map(|(start, points)| Week { start, points }).collect();
    Ok(Json(Profile { id: account.id.to_string(), name: account.name, points, wins, weeks }))
}

#[derive(Serialize, ToSchema)]
pub struct Export {
    id: String,
    name: String,
    /// In Unix seconds.
    created_at: i64,
    wins: Vec<Win>,
    live_games: Vec<live::Played>,
    /// In `ouk` and in `makruk`.
    ratings: BTreeMap<String, live::Rating>,
    /// The names of the players that it has blocked.
    blocked: Vec<String>,
    pairing: live::PairingRecord,
    friends: friends::Friends,
    /// When it was last noted as online, in Unix seconds.
    #[schema(required)]
    last_seen: Option<i64>,
    /// Those that it has sent.
    reports: Vec<reports::SentReport>,
    /// Those that it opened or joined, with its own standing.
    arenas: Vec<live::ArenaView>,
    school: classes::SchoolRecord,
    /// Every synced item.
    items: Vec<sync::Item>,
}

/// Everything that the server keeps about the account, but for the hashes of its secrets.
#[utoipa::path(get, path = "/api/v1/account/export", security(("cookie" = [])),
    responses((status = 200, description = "The data", body = Export)))]
pub async fn export_account(State(server): State<Shared>, account: Account) -> Result<impl IntoResponse> {
    let wins = wins::of_account(&mut *server.database.pool.acquire().await?, account.id).await?;
    let live_games = live::played_by(&server, &account, i64::MAX).await?;
    let ratings = live::ratings_of(&server.database, &account).await?.into_iter().collect();
    let blocked = blocks::names_blocked_by(&server.database, account.id).await?;
    let pairing = live::pairing_record_of(&server.database, account.id).await?;
    let friends = friends::of_account(&server.database, account.id).await?;
    let last_seen = friends::last_seen(&server.database, account.id).await?;
    let reports = reports::sent_by(&server.database, account.id).await?;
    let arenas = live::arenas_of(&server.database, account.id).await?;
    let school = classes::record_of(&server.database, account.id).await?;
    let Account { id, name, created_at, .. } = account;
    let export = Export {
        id: id.to_string(),
        name,
        created_at,
        wins,
        live_games,
        ratings,
        blocked,
        pairing,
        friends,
        last_seen,
        reports,
        arenas,
        school,
        items: Vec::new(),
    };
    let export = serde_json::to_string(&export).context("an export cannot be written")?;
    Ok(([(header::CONTENT_TYPE, "application/json")], sync::with_all_items(server, id, &export)?))
}
