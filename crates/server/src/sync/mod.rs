//! Keeps a player's items for their devices. The server understands nothing in a value, and believes nothing of it.
//!
//! A device may store items only when it has fetched all that are there, so all merging is done on devices.

mod batches;
mod export;
mod items;

use axum::Json;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use batches::Batch;
pub use export::with_all_items;
pub use items::Item;

use crate::accounts::{self, Account, Token};
use crate::problem::{Error, Result};
use crate::requests::{self, Body};
use crate::{Server, Shared, wins};

const LARGEST_BODY: usize = 3 << 20;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(sync)).layer(DefaultBodyLimit::max(LARGEST_BODY))
}

#[derive(Deserialize, ToSchema)]
struct SyncRequest {
    /// That of the last answer. A device that has had none leaves it out.
    cursor: Option<String>,
    #[schema(max_items = 1000)]
    items: Vec<Item>,
}

#[derive(Serialize, ToSchema)]
struct SyncAnswer {
    cursor: String,
    /// Whether the cursor was the latest, so that all the items sent were stored. Otherwise none was.
    stored: bool,
    /// The cursor is not from this database's history of the account, so the items are from the start, and the server
    /// may lack some that it once had.
    reset: bool,
    /// Whether there are more items after these.
    more: bool,
    /// Those that changed after the cursor, in the order of their changes.
    items: Vec<Item>,
    /// The account's.
    name: String,
    /// How many wins the account has recorded.
    wins: i64,
}

/// Store items if the cursor is the latest, or else fetch those that changed after it.
#[utoipa::path(post, path = "/api/v1/sync", request_body = SyncRequest, security(("cookie" = [])),
    responses((status = 200, description = "What was stored or has changed", body = SyncAnswer)))]
async fn sync(State(server): State<Shared>, token: Token, request: Request) -> Result<Json<SyncAnswer>> {
    let admitted = token.require_account(&server.database).await;
    let account = match admitted.and_then(|account| server.limits.syncs.spend(&account.id, 1).map(|()| account)) {
        Ok(account) => account,
        Err(refusal) => {
            requests::discard_body(&server, request, LARGEST_BODY).await;
            return Err(refusal);
        }
    };
    let Body(SyncRequest { cursor, items }) = Body::from_request(request, &server).await?;
    if items.len() > items::MOST_AT_ONCE {
        return Err(Error::BadRequest(StatusCode::PAYLOAD_TOO_LARGE, "a sync has at most 1,000 items".to_owned()));
    }
    items.iter().try_for_each(Item::check)?;

    let answer = fetch(&server, &account, cursor.as_deref()).await?;
    if !answer.stored || items.is_empty() {
        return Ok(Json(answer));
    }
    Ok(Json(match store(&server, account.id, &answer.cursor, &items).await? {
        Some(cursor) => SyncAnswer { cursor, ..answer },
        // Another device has stored items since.
        None => SyncAnswer { stored: false, ..fetch(&server, &account, cursor.as_deref()).await? },
    }))
}

/// The answer to a sync that brings no items.
async fn fetch(server: &Server, account: &Account, cursor: Option<&str>) -> Result<SyncAnswer> {
    let mut moment = server.database.read().await?;
    let latest = Batch::latest(&mut moment, account.id).await?;
    let position = match cursor {
        Some(cursor) => latest.position_of(&mut moment, cursor).await?,
        None => Some(0),
    };
    let stored = position == Some(latest.sequence);
    let (items, end) = if stored {
        (Vec::new(), latest.sequence)
    } else {
        items::page_after(&mut moment, account.id, position.unwrap_or(0)).await?
    };
    let wins = wins::count(&mut moment, account.id).await?;
    moment.commit().await?;

    if !items.is_empty() {
        // On a full disk the items are still handed over. At worst, some device starts again from the first.
        latest.note_fetched(&server.database).await.unwrap_or_else(|error| Error::from(error).log());
    }
    let (cursor, reset, more) = (latest.cursor(end), position.is_none(), end < latest.sequence);
    Ok(SyncAnswer { cursor, stored, reset, more, items, name: account.name.clone(), wins })
}

/// Returns the next cursor, or nothing if this one is no longer the latest.
async fn store(server: &Server, account: i64, cursor: &str, items: &[Item]) -> Result<Option<String>> {
    let mut transaction = server.database.write().await?;
    if accounts::store::lock(&mut transaction, account).await? {
        return Err(Error::Banned);
    }
    let before = Batch::latest(&mut transaction, account).await?;
    if before.cursor(before.sequence) != cursor {
        return Ok(None);
    }
    let after = before.next(items::put(&mut transaction, account, before.sequence, items).await?)?;
    let (most_items, most_bytes) = (server.limits.stored_items, server.limits.stored_bytes);
    // An account that is past a lowered limit can still change and shrink.
    if after.items > most_items.max(before.items) || after.bytes > most_bytes.max(before.bytes) {
        return Err(Error::StorageFull { items: most_items, bytes: most_bytes });
    }
    after.insert(&mut transaction).await?;
    transaction.commit().await?;
    Ok(Some(after.cursor(after.sequence)))
}
