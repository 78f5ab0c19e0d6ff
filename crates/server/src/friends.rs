//! Following players, seeing who is online, and who may challenge whom.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::name::Name;
use crate::accounts::{Account, store};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Segment};
use crate::{Database, Shared, clock, live};

const MOST_FOLLOWED: i64 = 200;
/// In seconds. An open app asks for its inbox every 25, so every second request is noted.
const NOTED_AFTER: i64 = 40;
const ONLINE_FOR: i64 = 90;

/// Whether the row of `accounts` takes challenges from the account `$1`. Only such a player sees it online.
macro_rules! is_open {
    () => {
        "(accounts.id <> $1 AND (takes_strangers = 1 AND is_pupil = 0
              OR EXISTS (SELECT 1 FROM follows AS back WHERE back.follower = accounts.id AND back.followed = $1))
          AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.account = accounts.id AND blocks.blocked = $1
              OR blocks.account = $1 AND blocks.blocked = accounts.id)
          AND EXISTS (SELECT 1 FROM accounts AS asker WHERE asker.id = $1 AND asker.banned = 0))"
    };
}

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(show_friends))
        .routes(routes!(show_relation, follow, unfollow))
        .routes(routes!(choose_challengers))
}

/// A banned account is not found.
pub async fn find_player(database: &Database, name: &str) -> Result<Account> {
    let account = store::find(database, &Name::tidy(name)).await?;
    account.filter(|account| account.banned == 0).ok_or(Error::NotFound("player"))
}

pub async fn is_open_to(database: &Database, account: i64, challenger: i64) -> sqlx::Result<bool> {
    let select = sqlx::query(concat!("SELECT 1 FROM accounts WHERE id = $2 AND ", is_open!()));
    Ok(select.bind(challenger).bind(account).fetch_optional(&database.pool).await?.is_some())
}

/// The refusal is the same for every reason, so that it does not give a block away.
pub async fn require_open_to(database: &Database, account: i64, challenger: i64) -> Result<()> {
    let refusal = Error::NotAllowed(Cause::NoChallenges, "this player does not take challenges from you");
    if is_open_to(database, account, challenger).await? { Ok(()) } else { Err(refusal) }
}

/// It writes nothing for an account that nobody follows.
pub async fn note_online(database: &Database, account: i64) -> sqlx::Result<()> {
    let (pool, now) = (&database.pool, clock::now());
    let select = sqlx::query(
        "SELECT 1 FROM follows WHERE followed = $1
         AND NOT EXISTS (SELECT 1 FROM last_seen WHERE account = $1 AND seen_at > $2) LIMIT 1",
    );
    if select.bind(account).bind(now - NOTED_AFTER).fetch_optional(pool).await?.is_some() {
        let upsert = sqlx::query(
            "INSERT INTO last_seen (account, seen_at) VALUES ($1, $2) ON CONFLICT (account) DO UPDATE SET seen_at = $2",
        );
        upsert.bind(account).bind(now).execute(pool).await?;
    }
    Ok(())
}

#[derive(Serialize, ToSchema)]
struct Friend {
    name: String,
    /// Whether they had the app open in the last 90 seconds. It is false unless they may be challenged.
    online: bool,
    may_challenge: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Friends {
    /// Those who are online first, and then by name.
    following: Vec<Friend>,
    /// Whether players whom the account does not follow may challenge it.
    strangers: bool,
    /// A pupil cannot switch that on.
    pupil: bool,
}

async fn read_choice(database: &Database, account: i64) -> sqlx::Result<(bool, bool)> {
    let select = sqlx::query_as("SELECT takes_strangers, is_pupil FROM accounts WHERE id = $1").bind(account);
    let (strangers, pupil): (i64, i64) = select.fetch_one(&database.pool).await?;
    Ok((strangers == 1 && pupil == 0, pupil == 1))
}

pub async fn of_account(database: &Database, account: i64) -> sqlx::Result<Friends> {
    let select = sqlx::query_as(concat!(
        "SELECT name, seen_at, CAST(CASE WHEN ",
        is_open!(),
        " THEN 1 ELSE 0 END AS BIGINT)
         FROM follows JOIN accounts ON id = followed LEFT JOIN last_seen ON account = id
         WHERE follower = $1 AND banned = 0 ORDER BY name_key"
    ));
    let rows: Vec<(String, Option<i64>, i64)> = select.bind(account).fetch_all(&database.pool).await?;
    let friend = |(name, seen_at, is_open)| {
        let may_challenge = is_open == 1;
        Friend { name, online: may_challenge && seen_at > Some(clock::now() - ONLINE_FOR), may_challenge }
    };
    let mut following: Vec<_> = rows.into_iter().map(friend).collect();
    following.sort_by_key(|friend| !friend.online);
    let (strangers, pupil) = read_choice(database, account).await?;
    Ok(Friends { following, strangers, pupil })
}

/// The time, in Unix seconds, that is kept to show the account as online.
pub async fn last_seen(database: &Database, account: i64) -> sqlx::Result<Option<i64>> {
    let select = sqlx::query_scalar("SELECT seen_at FROM last_seen WHERE account = $1");
    select.bind(account).fetch_optional(&database.pool).await
}

/// Whom the account follows, and who may challenge it.
#[utoipa::path(get, path = "/api/v1/friends", security(("cookie" = [])),
    responses((status = 200, description = "The friends", body = Friends)))]
async fn show_friends(State(server): State<Shared>, account: Account) -> Result<Json<Friends>> {
    Ok(Json(of_account(&server.database, account.id).await?))
}

#[derive(Serialize, ToSchema)]
struct Relation {
    name: String,
    following: bool,
    may_challenge: bool,
}

/// What a player is to the account.
#[utoipa::path(get, path = "/api/v1/friends/{name}", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = 200, description = "The relation", body = Relation)))]
async fn show_relation(
    State(server): State<Shared>,
    account: Account,
    Segment(name): Segment,
) -> Result<Json<Relation>> {
    let (database, other) = (&server.database, find_player(&server.database, &name).await?);
    let select = sqlx::query("SELECT 1 FROM follows WHERE follower = $1 AND followed = $2");
    let following = select.bind(account.id).bind(other.id).fetch_optional(&database.pool).await?.is_some();
    let may_challenge = is_open_to(database, other.id, account.id).await?;
    Ok(Json(Relation { name: other.name, following, may_challenge }))
}

/// Follow a player.
#[utoipa::path(put, path = "/api/v1/friends/{name}", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "They are followed")))]
async fn follow(State(server): State<Shared>, account: Account, Segment(name): Segment) -> Result<StatusCode> {
    let other = find_player(&server.database, &name).await?.id;
    if other == account.id {
        return Err(Error::NotAllowed(Cause::NotAllowed, "an account cannot follow itself"));
    }
    let mut transaction = server.database.write().await?;
    store::lock(&mut transaction, account.id).await?;
    let count = sqlx::query_scalar::<_, i64>(
        "SELECT COUNT(*) FROM follows JOIN accounts ON id = followed WHERE follower = $1 AND id <> $2 AND banned = 0",
    );
    if count.bind(account.id).bind(other).fetch_one(&mut *transaction).await? >= MOST_FOLLOWED {
        return Err(Error::NotAllowed(Cause::TooManyFollowed, "an account follows at most 200 players"));
    }
    let insert = sqlx::query("INSERT INTO follows (follower, followed) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(account.id).bind(other).execute(&mut *transaction).await?;
    transaction.commit().await?;
    // If this is their first follower, nobody has noted yet that they are online.
    live::wake_inboxes(&server, vec![other]).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop following a player.
#[utoipa::path(delete, path = "/api/v1/friends/{name}", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "They are not followed")))]
async fn unfollow(State(server): State<Shared>, account: Account, Segment(name): Segment) -> Result<StatusCode> {
    let other = find_player(&server.database, &name).await?.id;
    let delete = sqlx::query("DELETE FROM follows WHERE follower = $1 AND followed = $2");
    delete.bind(account.id).bind(other).execute(&server.database.pool).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct Challengers {
    /// Whether players whom the account does not follow may challenge it.
    strangers: bool,
}

/// Switch challenges from strangers on or off.
#[utoipa::path(put, path = "/api/v1/account/challengers", request_body = Challengers, security(("cookie" = [])),
    responses((status = 204, description = "It is set")))]
async fn choose_challengers(
    State(server): State<Shared>,
    account: Account,
    Body(body): Body<Challengers>,
) -> Result<StatusCode> {
    let (_, is_pupil) = read_choice(&server.database, account.id).await?;
    if is_pupil && body.strangers {
        return Err(Error::NotAllowed(Cause::NotAllowed, "a pupil takes no challenges from strangers"));
    }
    let update = sqlx::query("UPDATE accounts SET takes_strangers = $1 WHERE id = $2");
    update.bind(i64::from(body.strangers)).bind(account.id).execute(&server.database.pool).await?;
    Ok(StatusCode::NO_CONTENT)
}
