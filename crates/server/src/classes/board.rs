//! The teacher's board, which tablets follow, and their answers when the teacher asks for a move.

use anyhow::Context;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use mekong_rules::Move;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::AnyExecutor;
use utoipa::ToSchema;

use super::teachers::{lock_taught, taught};
use super::waiting::{self, Seen, Stamp, Waiter};
use super::{read_id, require_word};
use crate::accounts::Account;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Filters, HangUp, Segment};
use crate::{Database, Shared, clock};

/// In seconds. A board that has not changed for this long was left open by mistake.
const LIFETIME: i64 = 60 * 60;

pub async fn is_open(executor: impl AnyExecutor<'_>, class: i64) -> sqlx::Result<bool> {
    let select = sqlx::query("SELECT 1 FROM class_boards WHERE class = $1").bind(class);
    Ok(select.fetch_optional(executor).await?.is_some())
}

pub async fn forget_old_boards(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM class_boards WHERE shown_at < $1");
    delete.bind(clock::now() - LIFETIME).execute(&database.pool).await.map(drop)
}

#[derive(Deserialize, ToSchema)]
pub struct ShownBoard {
    /// What the tablets draw. The server passes it on unread.
    #[schema(value_type = Value)]
    scene: Value,
    /// An id of the client's choice, while a move is asked for. Another id begins another tally.
    question: Option<String>,
}

/// Show a board to the class.
#[utoipa::path(put, path = "/api/v1/classes/{id}/board", params(("id" = String, Path)), request_body = ShownBoard,
    security(("cookie" = [])), responses((status = 204, description = "It is shown")))]
pub async fn show_board(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
    Body(ShownBoard { scene, question }): Body<ShownBoard>,
) -> Result<StatusCode> {
    question.iter().try_for_each(|question| require_word(question, "a question's id"))?;
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    let was_open = is_open(&mut *transaction, class).await?;
    let upsert = sqlx::query(
        "INSERT INTO class_boards (class, scene, question, shown_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (class) DO UPDATE SET scene = $2, question = $3, shown_at = $4",
    );
    upsert.bind(class).bind(scene.to_string()).bind(question).bind(clock::now()).execute(&mut *transaction).await?;
    transaction.commit().await?;
    waiting::wake(&server, vec![class, -class]).await;
    if !was_open {
        waiting::wake_pupils(&server, class).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Stop showing a board, and forget the answers.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/board", params(("id" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "None is shown")))]
pub async fn close_board(State(server): State<Shared>, account: Account, Segment(id): Segment) -> Result<StatusCode> {
    let class = taught(&server.database.pool, &account, &id).await?;
    sqlx::query("DELETE FROM class_boards WHERE class = $1").bind(class).execute(&server.database.pool).await?;
    waiting::wake(&server, vec![class, -class]).await;
    waiting::wake_pupils(&server, class).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct FollowedBoard {
    #[serde(flatten)]
    stamp: Stamp,
    /// Null while no board is shown.
    #[schema(value_type = Value)]
    scene: Value,
    #[schema(required)]
    question: Option<String>,
    /// The pupil's own, in UCI.
    #[schema(required)]
    answer: Option<String>,
}

async fn read_board(database: &Database, class: i64, pupil: i64) -> Result<FollowedBoard> {
    let select = sqlx::query_as(
        "SELECT scene, boards.question, uci FROM pupils LEFT JOIN class_boards AS boards ON boards.class = pupils.class
         LEFT JOIN class_answers AS answers ON answers.account = pupils.account AND answers.question = boards.question
         WHERE pupils.account = $1 AND pupils.class = $2",
    );
    let (scene, question, answer): (Option<String>, _, _) =
        select.bind(pupil).bind(class).fetch_optional(&database.pool).await?.ok_or(Error::NotFound("class"))?;
    let scene = serde_json::from_str(scene.as_deref().unwrap_or("null")).context("a stored board is damaged")?;
    Ok(FollowedBoard { stamp: Stamp::default(), scene, question, answer })
}

/// The teacher's board. For the class's pupils only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/board", params(("id" = String, Path), Seen), security(("cookie" = [])),
    responses((status = 200, description = "The board", body = FollowedBoard), (status = 204, description = "It is unchanged")))]
pub async fn follow_board(
    State(server): State<Shared>,
    client: Client,
    hang_up: HangUp,
    account: Account,
    Segment(id): Segment,
    Filters(seen): Filters<Seen>,
) -> Result<Response> {
    let class = read_id(&id, "class")?;
    Waiter { client, hang_up, seen }.answer(&server, class, || read_board(&server.database, class, account.id)).await
}

#[derive(Deserialize, ToSchema)]
pub struct PupilAnswer {
    question: String,
    /// The move.
    uci: String,
}

/// Answer the teacher's question, or change the answer.
#[utoipa::path(put, path = "/api/v1/classes/{id}/answers", params(("id" = String, Path)), request_body = PupilAnswer,
    security(("cookie" = [])), responses((status = 204, description = "It is counted")))]
pub async fn give_answer(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
    Body(answer): Body<PupilAnswer>,
) -> Result<StatusCode> {
    let class = read_id(&id, "class")?;
    let chosen = answer.uci.parse::<Move>().map_err(|why| Error::Invalid(Cause::BadRequest, why.to_string()))?;
    if read_board(&server.database, class, account.id).await?.question.as_ref() != Some(&answer.question) {
        return Err(Error::Stale);
    }
    let upsert = sqlx::query(
        "INSERT INTO class_answers (account, class, question, uci) SELECT $1, class, question, $2
         FROM class_boards WHERE class = $3 AND question = $4
         ON CONFLICT (account) DO UPDATE SET class = $3, question = $4, uci = $2",
    );
    upsert
        .bind(account.id)
        .bind(chosen.to_string())
        .bind(class)
        .bind(answer.question)
        .execute(&server.database.pool)
        .await?;
    waiting::wake(&server, vec![-class]).await;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct TalliedMove {
    uci: String,
    pupils: i64,
}

#[derive(Serialize, ToSchema)]
pub struct AnswerTally {
    #[serde(flatten)]
    stamp: Stamp,
    #[schema(required)]
    question: Option<String>,
    /// The most chosen first. They name nobody, since the whole class may be looking.
    moves: Vec<TalliedMove>,
}

async fn read_tally(database: &Database, account: &Account, id: &str) -> Result<AnswerTally> {
    let class = taught(&database.pool, account, id).await?;
    let select = sqlx::query_scalar::<_, Option<String>>("SELECT question FROM class_boards WHERE class = $1");
    let question = select.bind(class).fetch_optional(&database.pool).await?.flatten();
    let select = sqlx::query_as(
        "SELECT uci, COUNT(*) FROM class_answers WHERE class = $1 AND question = $2 GROUP BY uci ORDER BY 2 DESC, 1",
    );
    let rows = select.bind(class).bind(&question).fetch_all(&database.pool).await?;
    let moves = rows.into_iter().map(|(uci, pupils)| TalliedMove { uci, pupils }).collect();
    Ok(AnswerTally { stamp: Stamp::default(), question, moves })
}

/// The answers to the question that is being asked. For the class's teachers only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/answers", params(("id" = String, Path), Seen), security(("cookie" = [])),
    responses((status = 200, description = "The tally", body = AnswerTally), (status = 204, description = "It is unchanged")))]
pub async fn tally_answers(
    State(server): State<Shared>,
    client: Client,
    hang_up: HangUp,
    account: Account,
    Segment(id): Segment,
    Filters(seen): Filters<Seen>,
) -> Result<Response> {
    let class = taught(&server.database.pool, &account, &id).await?;
    Waiter { client, hang_up, seen }.answer(&server, -class, || read_tally(&server.database, &account, &id)).await
}
