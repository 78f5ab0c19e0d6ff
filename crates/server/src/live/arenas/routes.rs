//! Opening an arena, joining and leaving it, and waiting for its next game.

use anyhow::Context;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::players::Pause;
use super::round::{FreePlayer, OVER};
use super::{Arena, Terms};
use crate::accounts::{self, Account, Visitor};
use crate::cause::Cause;
use crate::live::codes::{Holder, Key};
use crate::live::game::{Clock, TimeControl};
use crate::live::opening::{self, Newcomer, Seated};
use crate::live::rounds::Answer;
use crate::live::{events, ratings};
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, HangUp, Segment};
use crate::schemas::Variant;
use crate::{Shared, clock};

const MOST_MINUTES: u32 = 360;
const MOST_HOSTED: i64 = 10;
const MOST_PLAYERS: i64 = 2000;

#[derive(Deserialize, ToSchema)]
pub struct NewArena {
    key: Option<Key>,
    #[schema(value_type = Variant)]
    variant: String,
    clock: TimeControl,
    /// Then only accounts can join.
    #[serde(default)]
    rated: bool,
    /// How long it lasts, from now.
    #[schema(minimum = 1, maximum = 360)]
    minutes: u32,
}

#[derive(Serialize, ToSchema)]
pub struct OpenedArena {
    /// The code by which players join.
    arena: String,
}

/// Open an arena, which starts at once.
#[utoipa::path(post, path = "/api/v1/live/arenas", request_body = NewArena, security(("cookie" = [])),
    responses((status = 201, description = "Its code", body = OpenedArena)))]
pub async fn open_arena(
    State(server): State<Shared>,
    account: Account,
    Body(body): Body<NewArena>,
) -> Result<(StatusCode, Json<OpenedArena>)> {
    if !(1..=MOST_MINUTES).contains(&body.minutes) {
        return Err(Error::Invalid(Cause::BadRequest, format!("an arena lasts 1 to {MOST_MINUTES} minutes")));
    }
    let variant = Variant(opening::rules(&body.variant)?);
    let terms = Terms { variant, clock: Clock::new(body.clock)?.control, rated: body.rated };
    let (id, now, length) =
        (Key::or_random(body.key)?.code("arena"), clock::milliseconds(), i64::from(body.minutes) * 60_000);

    let mut transaction = server.database.write().await?;
    accounts::store::lock(&mut transaction, account.id).await?;
    let insert = sqlx::query(
        "INSERT INTO arenas (id, host, terms, created_at, ends_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let insert =
        insert.bind(&id).bind(account.id).bind(serde_json::to_string(&terms).context("terms cannot be written")?);
    insert.bind(now).bind(now + length).execute(&mut *transaction).await?;
    let hosted = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM arenas WHERE host = $1 AND ends_at > $2");
    if hosted.bind(account.id).bind(now).fetch_one(&mut *transaction).await? > MOST_HOSTED {
        return Err(Error::NotAllowed(Cause::TooManyArenas, "an account has at most 10 arenas running"));
    }
    transaction.commit().await?;

    let stored = Arena::load(&server.database, &id).await?;
    if (stored.host, stored.terms()?, stored.ends_at - stored.created_at) != (Some(account.id), terms, length) {
        return Err(Error::KeyUsed);
    }
    Ok((StatusCode::CREATED, Json(OpenedArena { arena: id })))
}

/// As in `arena_players`. A code comes first, since a device may be shared.
fn holder(code: Option<&str>, account: Option<&Account>) -> Result<String> {
    let holder = code.map(Holder::of_code).or(account.map(|account| Holder::Account(account.id)));
    holder.as_ref().and_then(Holder::column).ok_or(Error::NotAPlayer)
}

#[derive(Deserialize, ToSchema)]
pub struct ArenaEntrant {
    key: Option<Key>,
    /// A new guest must give one.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// A guest's who comes back.
    code: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ArenaEntry {
    /// The player's number in the standings.
    player: i64,
    /// A guest's, which also holds their seat in each game.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

/// Join an arena, or come back to it after a pause.
#[utoipa::path(post, path = "/api/v1/live/arenas/{id}/players", params(("id" = String, Path)), request_body = ArenaEntrant,
    security((), ("cookie" = [])), responses((status = 200, description = "The player", body = ArenaEntry)))]
pub async fn join_arena(
    State(server): State<Shared>,
    client: Client,
    Visitor(account): Visitor,
    Segment(id): Segment,
    Body(body): Body<ArenaEntrant>,
) -> Result<Json<ArenaEntry>> {
    server.limits.codes.spend(&client.address, 1)?;
    let arena = Arena::load(&server.database, &id).await?;
    if arena.is_over() {
        return Err(OVER);
    }
    let is_back = body.code.is_some();
    let code = body.code.or(Newcomer::new(account.as_ref(), &Key::or_random(body.key)?).code);
    let holder = holder(code.as_deref(), account.as_ref())?;

    let mut transaction = server.database.write().await?;
    // Those who join take turns, so each gets a number of their own.
    let count = sqlx::query_scalar("UPDATE arenas SET entries = entries WHERE id = $1 RETURNING entries");
    let entries: i64 = count.bind(&arena.id).fetch_one(&mut *transaction).await?;
    let resume =
        sqlx::query_scalar("UPDATE arena_players SET paused = 0 WHERE arena = $1 AND holder = $2 RETURNING number");
    let known = resume.bind(&arena.id).bind(&holder).fetch_optional(&mut *transaction).await?;
    if known.is_none() {
        let guest_name = match account {
            _ if is_back => return Err(Error::NotAPlayer),
            None if arena.terms()?.rated => return Err(Error::SignedOut),
            None => Some(events::name(&body.name.unwrap_or_default())?),
            Some(_) => None,
        };
        if entries >= MOST_PLAYERS {
            return Err(Error::NoSeat(Cause::ArenaFull, "an arena has at most 2,000 players"));
        }
        sqlx::query("UPDATE arenas SET entries = entries + 1 WHERE id = $1")
            .bind(&arena.id)
            .execute(&mut *transaction)
            .await?;
        let insert = sqlx::query(
            "INSERT INTO arena_players (arena, holder, number, account, guest_name) VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(&arena.id).bind(&holder).bind(entries + 1).bind(account.map(|account| account.id));
        insert.bind(guest_name).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(Json(ArenaEntry { player: known.unwrap_or(entries + 1), code }))
}

#[derive(Deserialize, ToSchema)]
pub struct ArenaLeaving {
    /// A guest's.
    code: Option<String>,
}

/// Stop being paired. The score stays, and so does a game that has begun.
#[utoipa::path(delete, path = "/api/v1/live/arenas/{id}/players", params(("id" = String, Path)), request_body = ArenaLeaving,
    security((), ("cookie" = [])), responses((status = 204, description = "The player is paused")))]
pub async fn leave_arena(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Segment(id): Segment,
    Body(body): Body<ArenaLeaving>,
) -> Result<StatusCode> {
    let (arena, holder) = (Arena::load(&server.database, &id).await?, holder(body.code.as_deref(), account.as_ref())?);
    let mut transaction = server.database.write().await?;
    // So that no round that is under way pairs the player after this is answered.
    server.database.lock_pairing(&mut transaction).await?;
    let update = sqlx::query("UPDATE arena_players SET paused = $1 WHERE arena = $2 AND holder = $3");
    if update.bind(Pause::Left as i64).bind(arena.id).bind(holder).execute(&mut *transaction).await?.rows_affected()
        == 0
    {
        return Err(Error::NotAPlayer);
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct ArenaWait {
    /// A guest's.
    code: Option<String>,
    /// For how many seconds the answer may wait for an opponent: 20, unless this says less.
    wait: Option<u64>,
}

/// The player's unfinished game, or else the next. Only while this request is open is a player paired.
#[utoipa::path(post, path = "/api/v1/live/arenas/{id}/games", params(("id" = String, Path)), request_body = ArenaWait,
    security((), ("cookie" = [])), responses(
        (status = 200, description = "The seat", body = Seated),
        (status = 204, description = "Nobody yet: ask again")))]
pub async fn await_arena_game(
    State(server): State<Shared>,
    client: Client,
    hang_up: HangUp,
    Visitor(account): Visitor,
    Segment(id): Segment,
    Body(ArenaWait { code, wait }): Body<ArenaWait>,
) -> Result<Response> {
    let _place = server.limits.connections.take(client.address)?;
    let (arena, holder) = (Arena::load(&server.database, &id).await?, holder(code.as_deref(), account.as_ref())?);
    let (terms, mut rating) = (arena.terms()?, None);
    if terms.rated {
        let own = ratings::at_start(&server.database, account.as_ref(), terms.variant.0.family()).await?;
        rating = Some(serde_json::to_string(&own).context("a rating cannot be written")?);
    }
    Ok(match server.live.arenas.wait(FreePlayer { arena: arena.id, holder, rating }, wait, hang_up.wait()).await? {
        Answer::Paired { game, color } => Json(Seated { game, color, code }).into_response(),
        Answer::Waiting { .. } => StatusCode::NO_CONTENT.into_response(),
    })
}
