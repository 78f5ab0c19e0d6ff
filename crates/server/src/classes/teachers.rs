//! Who teaches a class, and so may see and change it.

use axum::extract::State;
use axum::http::StatusCode;
use sqlx::{AnyConnection, AnyExecutor};

use super::{class, read_id};
use crate::accounts::Account;
use crate::accounts::name::Name;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::Segments;
use crate::{Shared, friends};

const MOST_TEACHERS: usize = 20;

/// The class with this id, if the account teaches it.
pub async fn taught(executor: impl AnyExecutor<'_>, account: &Account, id: &str) -> Result<i64> {
    let select = sqlx::query_scalar("SELECT class FROM class_teachers WHERE class = $1 AND account = $2");
    let class = select.bind(read_id(id, "class")?).bind(account.id).fetch_optional(executor).await?;
    class.ok_or(Error::NotFound("class"))
}

/// The same, and other changes to the class wait until the transaction ends.
pub async fn lock_taught(transaction: &mut AnyConnection, account: &Account, id: &str) -> Result<i64> {
    let lock = sqlx::query("UPDATE classes SET name = name WHERE id = $1");
    lock.bind(taught(&mut *transaction, account, id).await?).execute(&mut *transaction).await?;
    // The account may have been taken off the class while this waited.
    taught(transaction, account, id).await
}

pub async fn names(connection: &mut AnyConnection, class: i64) -> sqlx::Result<Vec<String>> {
    let select = sqlx::query_scalar(
        "SELECT name FROM class_teachers JOIN accounts ON id = account WHERE class = $1 ORDER BY name_key",
    );
    select.bind(class).fetch_all(connection).await
}

pub async fn add(transaction: &mut AnyConnection, class: i64, account: i64, is_founder: bool) -> Result<()> {
    let pupil = sqlx::query("SELECT 1 FROM pupils WHERE account = $1").bind(account);
    if pupil.fetch_optional(&mut *transaction).await?.is_some() {
        return Err(Error::NotAllowed(Cause::PupilsCannotTeach, "a pupil's account cannot teach a class"));
    }
    let insert = sqlx::query(
        "INSERT INTO class_teachers (class, account, is_founder) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    insert.bind(class).bind(account).bind(i64::from(is_founder)).execute(transaction).await?;
    Ok(())
}

/// Let another account teach the class, with the same rights. It agrees by following this one first.
#[utoipa::path(put, path = "/api/v1/classes/{id}/teachers/{name}", security(("cookie" = [])),
    params(("id" = String, Path), ("name" = String, Path)),
    responses((status = 204, description = "It teaches the class")))]
pub async fn add_teacher(
    State(server): State<Shared>,
    account: Account,
    Segments(id, name): Segments,
) -> Result<StatusCode> {
    let other = friends::find_player(&server.database, &name).await?.id;
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    // Without this, a slip in the name would give a stranger the pupils' names and cards.
    let follows = sqlx::query("SELECT 1 FROM follows WHERE follower = $1 AND followed = $2").bind(other);
    if follows.bind(account.id).fetch_optional(&mut *transaction).await?.is_none() {
        return Err(Error::NotFound("player among your followers"));
    }
    add(&mut transaction, class, other, false).await?;
    if names(&mut transaction, class).await?.len() > MOST_TEACHERS {
        return Err(Error::NotAllowed(Cause::ClassFull, "a class has at most 20 teachers"));
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a teacher off the class, unless it is the last.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/teachers/{name}", security(("cookie" = [])),
    params(("id" = String, Path), ("name" = String, Path)),
    responses((status = 204, description = "It does not teach the class")))]
pub async fn remove_teacher(
    State(server): State<Shared>,
    account: Account,
    Segments(id, name): Segments,
) -> Result<StatusCode> {
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    let delete = sqlx::query(
        "DELETE FROM class_teachers WHERE class = $1 AND account IN (SELECT id FROM accounts WHERE name_key = $2)",
    );
    delete.bind(class).bind(Name::tidy(&name).key).execute(&mut *transaction).await?;
    if names(&mut transaction, class).await?.is_empty() {
        return Err(Error::NotAllowed(Cause::NotAllowed, "a class keeps its last teacher"));
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Deletes the classes that only this account teaches, as it is being deleted. Their pupils keep their accounts.
pub async fn forget_teacher(transaction: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    let lock = sqlx::query_scalar(
        "UPDATE classes SET name = name WHERE id IN (SELECT class FROM class_teachers WHERE account = $1) RETURNING id",
    );
    let classes: Vec<i64> = lock.bind(account).fetch_all(&mut *transaction).await?;
    for class in classes {
        if names(transaction, class).await?.len() == 1 {
            class::delete(transaction, class).await?;
        }
    }
    Ok(())
}
