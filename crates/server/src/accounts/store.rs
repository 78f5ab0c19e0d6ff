//! The accounts table.

use sqlx::AnyConnection;

use super::name::Name;
use super::{look_alikes, secrets};
use crate::database::from_row;
use crate::problem::{Error, Result};
use crate::{Database, classes, clock, leaderboard, live};

pub struct Account {
    pub id: i64,
    pub name: String,
    pub name_key: String,
    pub password_hash: String,
    pub banned: i64,
    pub created_at: i64,
}

from_row!(Account: id, name, name_key, password_hash, banned, created_at);

pub async fn find(database: &Database, name: &Name) -> sqlx::Result<Option<Account>> {
    sqlx::query_as("SELECT * FROM accounts WHERE name_key = $1").bind(&name.key).fetch_optional(&database.pool).await
}

/// Turns the breach of the names' uniqueness into its refusal.
fn name_conflict(error: sqlx::Error) -> Error {
    if error.as_database_error().is_some_and(|error| error.is_unique_violation()) {
        Error::NameTaken
    } else {
        error.into()
    }
}

/// Returns the new account's id. It has no recovery code yet.
pub async fn create(
    database: &Database,
    connection: &mut AnyConnection,
    name: &Name,
    password_hash: &str,
) -> Result<i64> {
    let id = (u64::from_le_bytes(secrets::random()?) >> 1) as i64;
    sqlx::query(
        "INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
         VALUES ($1, $2, $3, $4, '', $5)",
    )
    .bind(id)
    .bind(&name.shown)
    .bind(&name.key)
    .bind(password_hash)
    .bind(clock::now())
    .execute(&mut *connection)
    .await
    .map_err(name_conflict)?;
    look_alikes::reserve(database, connection, id, name).await?;
    Ok(id)
}

/// It has no password, and takes no challenges from strangers.
pub async fn create_pupil(database: &Database, connection: &mut AnyConnection, name: &Name) -> Result<i64> {
    let id = create(database, connection, name, "").await?;
    let update = sqlx::query("UPDATE accounts SET is_pupil = 1, takes_strangers = 0 WHERE id = $1");
    update.bind(id).execute(connection).await?;
    Ok(id)
}

/// Makes other writes for this account wait until the transaction ends. Returns whether it is banned.
pub async fn lock(connection: &mut AnyConnection, id: i64) -> Result<bool> {
    let update = sqlx::query_scalar("UPDATE accounts SET banned = banned WHERE id = $1 RETURNING banned").bind(id);
    let banned: Vec<i64> = update.fetch_all(connection).await?;
    banned.first().map(|&banned| banned != 0).ok_or(Error::SignedOut)
}

pub async fn rename(database: &Database, id: i64, name: &Name) -> Result<()> {
    let mut transaction = database.write().await?;
    let update = sqlx::query("UPDATE accounts SET name = $1, name_key = $2 WHERE id = $3");
    update.bind(&name.shown).bind(&name.key).bind(id).execute(&mut *transaction).await.map_err(name_conflict)?;
    look_alikes::reserve(database, &mut transaction, id, name).await?;
    Ok(transaction.commit().await?)
}

pub async fn set_banned(connection: &mut AnyConnection, id: i64, banned: bool) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE accounts SET banned = $1 WHERE id = $2");
    update.bind(i64::from(banned)).bind(id).execute(connection).await.map(drop)
}

/// Locks the account, and fails if its password has been set since it was read.
pub async fn require_same_password(connection: &mut AnyConnection, account: &Account) -> Result<()> {
    let update = sqlx::query("UPDATE accounts SET banned = banned WHERE id = $1 AND password_hash = $2");
    let locked = update.bind(account.id).bind(&account.password_hash).execute(connection).await?;
    if locked.rows_affected() == 1 { Ok(()) } else { Err(Error::WrongPassword) }
}

/// Also signs the account out everywhere.
pub async fn set_password(connection: &mut AnyConnection, id: i64, hash: &str) -> sqlx::Result<()> {
    sqlx::query("UPDATE accounts SET password_hash = $1 WHERE id = $2")
        .bind(hash)
        .bind(id)
        .execute(&mut *connection)
        .await?;
    super::session::end_all(connection, id).await
}

/// Uses up a recovery code.
pub async fn spend_code(connection: &mut AnyConnection, id: i64, code: &str) -> Result<()> {
    let spend = sqlx::query("UPDATE accounts SET recovery_hash = '' WHERE id = $1 AND recovery_hash = $2");
    let spent = spend.bind(id).bind(secrets::code_digest(code)).execute(connection).await?;
    if spent.rows_affected() == 1 { Ok(()) } else { Err(Error::WrongCode) }
}

/// Gives the account a new recovery code, for one that was lost or seen.
pub async fn replace_code(connection: &mut AnyConnection, id: i64) -> Result<String> {
    let code = secrets::new_code()?;
    set_code(connection, id, &code).await?;
    Ok(code)
}

pub async fn set_code(connection: &mut AnyConnection, id: i64, code: &str) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE accounts SET recovery_hash = $1 WHERE id = $2");
    update.bind(secrets::code_digest(code)).bind(id).execute(connection).await.map(drop)
}

pub async fn delete(database: &Database, id: i64) -> Result<()> {
    let mut transaction = database.write().await?;
    // Pairing locks seeks before games.
    database.lock_pairing(&mut transaction).await?;
    // Games are locked before accounts, as when one ends.
    live::forget_account(&mut transaction, id).await?;
    lock(&mut transaction, id).await?;
    classes::forget_teacher(&mut transaction, id).await?;
    leaderboard::remove(&mut transaction, id).await?;
    sqlx::query("DELETE FROM accounts WHERE id = $1").bind(id).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
