//! Making, showing and deleting a class.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::homework::{self, Homework};
use super::pupils::{self, Leaving, NewPupil, Pupil};
use super::teachers::{self, lock_taught, taught};
use super::{read_name, waiting};
use crate::accounts::{self, Account, secrets, store};
use crate::cause::Cause;
use crate::live::Key;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Filters, Segment};
use crate::{Database, Shared, clock};

const MOST_FOUNDED: i64 = 100;

fn new_code() -> Result<String> {
    Ok(secrets::spell(&secrets::random::<8>()?))
}

#[derive(Deserialize, ToSchema)]
pub struct NewClass {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    #[serde(default)]
    #[schema(max_items = 200)]
    pupils: Vec<NewPupil>,
    /// With it, sending the same again makes no second class.
    key: Option<Key>,
}

#[derive(Serialize, ToSchema)]
pub struct CreatedClass {
    id: String,
}

/// Make a class, with an account for each pupil.
#[utoipa::path(post, path = "/api/v1/classes", request_body = NewClass, security(("cookie" = [])),
    responses((status = 201, description = "The class", body = CreatedClass)))]
pub async fn create_class(
    State(server): State<Shared>,
    client: Client,
    account: Account,
    Body(body): Body<NewClass>,
) -> Result<(StatusCode, Json<CreatedClass>)> {
    let (name, names, key) = (read_name(&body.name)?, pupils::read_list(&body.pupils)?, Key::or_random(body.key)?);
    let hash = Sha256::digest(format!("class {} {}", account.id, key.text()));
    let id = (hash[..8].iter().fold(0, |id, &byte| id << 8 | u64::from(byte)) >> 1) as i64;
    server.limits.new_pupils.spend(&client.address, names.len() as u32)?;

    let mut transaction = server.database.write().await?;
    store::lock(&mut transaction, account.id).await?;
    let insert = sqlx::query(
        "INSERT INTO classes (id, name, code, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING",
    );
    let inserted = insert.bind(id).bind(name).bind(new_code()?).bind(clock::now()).execute(&mut *transaction).await?;
    if inserted.rows_affected() == 1 {
        teachers::add(&mut transaction, id, account.id, true).await?;
        let count =
            sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM class_teachers WHERE account = $1 AND is_founder = 1");
        if count.bind(account.id).fetch_one(&mut *transaction).await? > MOST_FOUNDED {
            return Err(Error::NotAllowed(Cause::TooManyClasses, "an account makes at most 100 classes"));
        }
        pupils::add(&server.database, &mut transaction, id, &names, &key).await?;
    }
    transaction.commit().await?;
    Ok((StatusCode::CREATED, Json(CreatedClass { id: id.to_string() })))
}

#[derive(Serialize, ToSchema)]
pub struct ListedClass {
    id: String,
    name: String,
    /// How many it has.
    pupils: i64,
}

#[derive(Serialize, ToSchema)]
pub struct ClassList {
    classes: Vec<ListedClass>,
}

async fn taught_by(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Vec<(i64, String, i64)>> {
    let select = sqlx::query_as(
        "SELECT id, name, (SELECT COUNT(*) FROM pupils WHERE pupils.class = id)
         FROM class_teachers JOIN classes ON id = class WHERE account = $1 ORDER BY created_at, name, id",
    );
    select.bind(account).fetch_all(connection).await
}

/// The classes that the account teaches, the oldest first.
#[utoipa::path(get, path = "/api/v1/classes", security(("cookie" = [])),
    responses((status = 200, description = "The classes", body = ClassList)))]
pub async fn list_classes(State(server): State<Shared>, account: Account) -> Result<Json<ClassList>> {
    let rows = taught_by(&mut *server.database.pool.acquire().await?, account.id).await?;
    let classes = rows.into_iter().map(|(id, name, pupils)| ListedClass { id: id.to_string(), name, pupils }).collect();
    Ok(Json(ClassList { classes }))
}

#[derive(Serialize, ToSchema)]
pub struct Class {
    id: String,
    pub name: String,
    code: String,
    /// The names of their accounts.
    teachers: Vec<String>,
    /// In the order of the list.
    pub pupils: Vec<Pupil>,
    /// By the day.
    pub homework: Vec<Homework>,
}

pub async fn load(connection: &mut AnyConnection, id: i64) -> Result<Class> {
    let select = sqlx::query_as("SELECT name, code FROM classes WHERE id = $1").bind(id);
    let (name, code) = select.fetch_optional(&mut *connection).await?.ok_or(Error::NotFound("class"))?;
    Ok(Class {
        id: id.to_string(),
        name,
        code,
        teachers: teachers::names(connection, id).await?,
        pupils: pupils::of_class(connection, id).await?,
        homework: homework::of_class(connection, id).await?,
    })
}

/// A class, with its pupils' codes. For its teachers only.
#[utoipa::path(get, path = "/api/v1/classes/{id}", params(("id" = String, Path)), security(("cookie" = [])),
    responses((status = 200, description = "The class", body = Class)))]
pub async fn show_class(State(server): State<Shared>, account: Account, Segment(id): Segment) -> Result<Json<Class>> {
    let mut connection = server.database.pool.acquire().await?;
    let class = taught(&mut *connection, &account, &id).await?;
    Ok(Json(load(&mut connection, class).await?))
}

#[derive(Deserialize, ToSchema)]
pub struct ClassName {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
}

/// Rename a class.
#[utoipa::path(put, path = "/api/v1/classes/{id}", params(("id" = String, Path)), request_body = ClassName,
    security(("cookie" = [])), responses((status = 204, description = "It is renamed")))]
pub async fn rename_class(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
    Body(body): Body<ClassName>,
) -> Result<StatusCode> {
    let (pool, name) = (&server.database.pool, read_name(&body.name)?);
    let class = taught(pool, &account, &id).await?;
    sqlx::query("UPDATE classes SET name = $1 WHERE id = $2").bind(name).bind(class).execute(pool).await?;
    waiting::wake_pupils(&server, class).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give the class a new code. The old one no longer opens its list of names.
#[utoipa::path(post, path = "/api/v1/classes/{id}/code", params(("id" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "It has a new code")))]
pub async fn renew_class_code(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
) -> Result<StatusCode> {
    let pool = &server.database.pool;
    let class = taught(pool, &account, &id).await?;
    sqlx::query("UPDATE classes SET code = $1 WHERE id = $2").bind(new_code()?).bind(class).execute(pool).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The pupils leave it, and keep their accounts.
pub async fn delete(transaction: &mut AnyConnection, class: i64) -> sqlx::Result<()> {
    let release = sqlx::query("UPDATE pupils SET class = NULL, name = '', sex = '' WHERE class = $1");
    release.bind(class).execute(&mut *transaction).await?;
    sqlx::query("DELETE FROM classes WHERE id = $1").bind(class).execute(transaction).await.map(drop)
}

/// Delete a class, with its homework and its pupils' real names.
#[utoipa::path(delete, path = "/api/v1/classes/{id}", params(("id" = String, Path), Leaving), security(("cookie" = [])),
    responses((status = 204, description = "Deleted")))]
pub async fn delete_class(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
    Filters(leaving): Filters<Leaving>,
) -> Result<StatusCode> {
    let class = taught(&server.database.pool, &account, &id).await?;
    let pupils = pupils::ids(&server.database.pool, class).await?;
    // The class goes last, so that a request that was cut short can be sent again.
    for &pupil in pupils.iter().filter(|_| leaving.delete_accounts) {
        accounts::erase(&server, pupil).await?;
    }
    let mut transaction = server.database.write().await?;
    lock_taught(&mut transaction, &account, &id).await?;
    delete(&mut transaction, class).await?;
    transaction.commit().await?;
    waiting::wake(&server, pupils).await;
    Ok(StatusCode::NO_CONTENT)
}

/// An account's part in classes, for its export.
#[derive(Serialize, ToSchema)]
pub struct SchoolRecord {
    teaches: Vec<Class>,
    #[schema(required)]
    pupil: Option<pupils::PupilRecord>,
}

pub async fn record_of(database: &Database, account: i64) -> Result<SchoolRecord> {
    let (mut moment, mut teaches) = (database.read().await?, Vec::new());
    for (class, ..) in taught_by(&mut moment, account).await? {
        teaches.push(load(&mut moment, class).await?);
    }
    let pupil = pupils::record_of(&mut moment, account).await?;
    moment.commit().await?;
    Ok(SchoolRecord { teaches, pupil })
}
