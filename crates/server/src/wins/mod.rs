//! Taking in wins over the computer, and giving them out as replays.

mod engines;
mod listing;
mod store;
mod verify;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use mekong_engine::ENGINE_VERSION;
use mekong_rules::Color;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use engines::note_engine;
pub use listing::{count, count_by_level};
pub use store::{Win, of_account};
use verify::{Mate, refusal};

use crate::accounts::Account;
use crate::accounts::name::Name;
use crate::live::Side;
use crate::problem::{Error, Result};
use crate::requests::Body;
use crate::schemas::{LevelId, Variant};
use crate::{Shared, leaderboard};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(submit_win)).routes(routes!(show_win)).routes(routes!(listing::show_own_wins))
}

/// Both sides' moves in UCI, `count-start` and `count-stop`: a list, or one text with spaces between them.
#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a list of moves")]
enum Actions {
    List(Vec<String>),
    Text(String),
}

#[derive(Deserialize, ToSchema)]
struct Claim {
    #[schema(value_type = Variant)]
    variant: String,
    #[schema(value_type = LevelId)]
    level: String,
    #[schema(maximum = 9_007_199_254_740_991_u64)]
    seed: u64,
    /// The engine version that the game began with.
    #[schema(value_type = u64, maximum = 4_294_967_295_u32)]
    engine: u32,
    /// The player's side.
    #[schema(value_type = Side)]
    color: String,
    actions: Actions,
    /// The name or id of the account that the win belongs to. If another is signed in, the answer is 409.
    account: Option<String>,
}

impl Claim {
    fn check(self) -> Result<Mate> {
        let player = Color::ALL.into_iter().find(|color| color.id() == self.color);
        let player = player.ok_or_else(|| refusal("the colour is white or black"))?;
        if self.seed >= 1 << 53 {
            return Err(refusal("a seed is below 2^53"));
        }
        let actions = match self.actions {
            Actions::List(actions) => actions,
            Actions::Text(text) => text.split_whitespace().map(str::to_owned).collect(),
        };
        Mate::check(
            self.variant.parse().map_err(refusal)?,
            self.level.parse().map_err(refusal)?,
            self.seed,
            player,
            &actions,
        )
    }
}

#[derive(Serialize, ToSchema)]
struct Receipt {
    /// For this win.
    points: i64,
    /// The account's points.
    total: i64,
}

/// Send a win over the computer.
///
/// A resend gets the same points and adds nothing. 422 is the only final refusal: after any other, send it again, no
/// sooner than `Retry-After` says.
#[utoipa::path(post, path = "/api/v1/wins", request_body = Claim, security(("cookie" = [])),
    responses((status = 200, description = "Verified and stored", body = Receipt)))]
async fn submit_win(State(server): State<Shared>, account: Account, Body(body): Body<Value>) -> Result<Json<Receipt>> {
    // A newer version may have fields, rule sets and levels that this one would refuse for good.
    if body["engine"].as_u64() > Some(ENGINE_VERSION.into()) {
        return Err(Error::NewerEngine);
    }
    let claim: Claim = serde_json::from_value(body).map_err(refusal)?;
    let is_this_account =
        |owner: &String| *owner == account.id.to_string() || Name::tidy(owner).key == account.name_key;
    if !claim.account.as_ref().is_none_or(is_this_account) {
        return Err(Error::OtherAccount);
    }
    server.limits.submissions.spend(&account.id, 1)?;

    let (database, engine) = (&server.database, claim.engine);
    let mate = claim.check()?;
    let mut win = Win::new(account.id, &mate, engine);
    let is_stored = win.is_stored(&mut *database.pool.acquire().await?).await?;
    if !is_stored {
        if engine == ENGINE_VERSION {
            server.limits.replays.spend(&account.id, mate.replay_cost())?;
            server.replays.run(move || mate.replay()).await?;
            win.replayed = 1;
        } else {
            // First, so that a win which is waiting is never refused for good.
            win.require_room_on_trust(&mut *database.pool.acquire().await?).await?;
            engines::require_recent(database, engine).await?;
        }
        win.record(database).await?;
    }
    Ok(Json(Receipt { points: win.points, total: leaderboard::total(database, account.id).await? }))
}

#[derive(Serialize, ToSchema)]
struct Replay {
    /// The winner.
    name: String,
    #[serde(flatten)]
    win: Win,
}

/// A recorded win, such as a leaderboard entry's `best_game`.
#[utoipa::path(get, path = "/api/v1/wins/{seed}", params(("seed" = i64, Path)),
    responses((status = 200, description = "The game", body = Replay)))]
async fn show_win(
    State(server): State<Shared>,
    seed: std::result::Result<Path<i64>, PathRejection>,
) -> Result<Json<Replay>> {
    const MISSING: Error = Error::NotFound("win");
    let mut connection = server.database.pool.acquire().await?;
    let win = store::with_seed(&mut connection, seed.map_err(|_| MISSING)?.0).await?.ok_or(MISSING)?;
    let name = sqlx::query_scalar("SELECT name FROM accounts WHERE id = $1 AND banned = 0").bind(win.account);
    Ok(Json(Replay { name: name.fetch_optional(&mut *connection).await?.ok_or(MISSING)?, win }))
}
