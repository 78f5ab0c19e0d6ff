//! What a pupil sees of their own class.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::board;
use super::homework::{Homework, of_class};
use super::waiting::{Seen, Stamp, Waiter};
use crate::accounts::{Account, Token};
use crate::problem::{Error, Result};
use crate::requests::{Client, Filters, HangUp};
use crate::{Database, Shared};

#[derive(Serialize, ToSchema)]
pub struct OwnClass {
    id: String,
    name: String,
    code: String,
    homework: Vec<Homework>,
    /// Whether a teacher is showing a board.
    teaching: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Schoolwork {
    #[serde(flatten)]
    stamp: Stamp,
    /// The pupil's real name.
    name: String,
    /// Null once the pupil has left.
    #[schema(required)]
    class: Option<OwnClass>,
}

async fn read_schoolwork(database: &Database, token: &Token) -> Result<Schoolwork> {
    let account = token.require_account(database).await?.id;
    let mut connection = database.pool.acquire().await?;
    let select = sqlx::query_as(
        "SELECT pupils.name, class, COALESCE(classes.name, ''), COALESCE(code, '')
         FROM pupils LEFT JOIN classes ON id = class WHERE account = $1",
    );
    let (name, id, class_name, code): (String, Option<i64>, String, String) =
        select.bind(account).fetch_optional(&mut *connection).await?.ok_or(Error::NotFound("pupil"))?;
    let mut schoolwork = Schoolwork { stamp: Stamp::default(), name, class: None };
    if let Some(id) = id {
        let homework = of_class(&mut connection, id).await?;
        let teaching = board::is_open(&mut *connection, id).await?;
        schoolwork.class = Some(OwnClass { id: id.to_string(), name: class_name, code, homework, teaching });
    }
    Ok(schoolwork)
}

/// A pupil's own class and homework.
#[utoipa::path(get, path = "/api/v1/pupil", params(Seen), security(("cookie" = [])),
    responses((status = 200, description = "The work", body = Schoolwork), (status = 204, description = "It is unchanged")))]
pub async fn show_schoolwork(
    State(server): State<Shared>,
    client: Client,
    hang_up: HangUp,
    (account, token): (Account, Token),
    Filters(seen): Filters<Seen>,
) -> Result<Response> {
    Waiter { client, hang_up, seen }.answer(&server, account.id, || read_schoolwork(&server.database, &token)).await
}
