//! What a teacher does with pupils: adding, renaming, moving and removing them, and resetting their codes.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AnyExecutor};
use utoipa::{IntoParams, ToSchema};

use super::teachers::{lock_taught, taught};
use super::{read_id, read_name, signing, waiting};
use crate::accounts::name::Name;
use crate::accounts::{self, Account, secrets, session, store};
use crate::cause::Cause;
use crate::live::Key;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Filters, Segment, Segments};
use crate::{Database, Shared};

const MOST_PUPILS: usize = 200;
const FULL: Error = Error::NotAllowed(Cause::ClassFull, "a class has at most 200 pupils");
const CREATURES: [&str; 8] = ["Otter", "Crane", "Gecko", "Dolphin", "Kingfisher", "Hornbill", "Egret", "Firefly"];

/// It is kept only for a tournament's prizes.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PupilSex {
    Female,
    Male,
}

impl PupilSex {
    fn id(self) -> &'static str {
        ["female", "male"][self as usize]
    }

    fn read(stored: &str) -> Option<PupilSex> {
        [PupilSex::Female, PupilSex::Male].into_iter().find(|sex| sex.id() == stored)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewPupil {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    sex: Option<PupilSex>,
}

pub fn read_list(pupils: &[NewPupil]) -> Result<Vec<NewPupil>> {
    let read = |pupil: &NewPupil| Ok(NewPupil { name: read_name(&pupil.name)?, sex: pupil.sex });
    if pupils.len() > MOST_PUPILS { Err(FULL) } else { pupils.iter().map(read).collect() }
}

#[derive(Serialize, ToSchema)]
pub struct Pupil {
    /// That of the account.
    pub id: String,
    pub name: String,
    #[schema(required)]
    sex: Option<PupilSex>,
    /// The account's made-up name, which is the only one that others see.
    public_name: String,
    /// The picture code: four digits, each for one of nine pictures.
    pictures: String,
    /// The secret in the card's QR code.
    card: String,
    /// Whether so many wrong picture codes were tried that only the card works, until it is used or the code is reset.
    locked: bool,
}

pub async fn of_class(connection: &mut AnyConnection, class: i64) -> sqlx::Result<Vec<Pupil>> {
    let select = sqlx::query_as(
        "SELECT id, pupils.name, sex, accounts.name, pictures, card, wrong_tries
         FROM pupils JOIN accounts ON id = account WHERE class = $1 ORDER BY place",
    );
    let rows: Vec<(_, _, _, _, _, _, i64)> = select.bind(class).fetch_all(connection).await?;
    let wrong_in_class = rows.iter().map(|(.., wrong_tries)| wrong_tries).sum();
    let pupil = |(id, name, sex, public_name, pictures, card, wrong_tries): (i64, _, String, _, _, _, i64)| Pupil {
        id: id.to_string(),
        name,
        sex: PupilSex::read(&sex),
        public_name,
        pictures,
        card,
        locked: signing::is_locked(wrong_tries, wrong_in_class),
    };
    Ok(rows.into_iter().map(pupil).collect())
}

pub async fn ids(executor: impl AnyExecutor<'_>, class: i64) -> sqlx::Result<Vec<i64>> {
    sqlx::query_scalar("SELECT account FROM pupils WHERE class = $1").bind(class).fetch_all(executor).await
}

/// The pupil with this id, if they are in the class.
pub async fn in_class(executor: impl AnyExecutor<'_>, class: i64, id: &str) -> Result<i64> {
    let select = sqlx::query_scalar("SELECT account FROM pupils WHERE account = $1 AND class = $2");
    select.bind(read_id(id, "pupil")?).bind(class).fetch_optional(executor).await?.ok_or(Error::NotFound("pupil"))
}

/// The first of the places that this many newcomers take at the end of the list.
async fn make_room(transaction: &mut AnyConnection, class: i64, newcomers: usize) -> Result<i64> {
    let select = sqlx::query_as("SELECT COUNT(*), COALESCE(MAX(place), 0) FROM pupils WHERE class = $1");
    let (count, last): (i64, i64) = select.bind(class).fetch_one(transaction).await?;
    if count as usize + newcomers > MOST_PUPILS { Err(FULL) } else { Ok(last + 1) }
}

/// It owes nothing to the real name.
async fn free_public_name(transaction: &mut AnyConnection) -> Result<Name> {
    loop {
        let lot = u64::from_le_bytes(secrets::random()?);
        let name = Name::new(&format!("{} {}", CREATURES[(lot % 8) as usize], 100_000 + lot / 8 % 900_000))?;
        let select = sqlx::query("SELECT 1 FROM accounts WHERE name_key = $1").bind(&name.key);
        if select.fetch_optional(&mut *transaction).await?.is_none() {
            return Ok(name);
        }
    }
}

/// Classmates see each other's cards, and two with one code could sign in as each other.
async fn free_pictures(transaction: &mut AnyConnection, class: i64) -> Result<String> {
    loop {
        let pictures = signing::new_pictures()?;
        let select = sqlx::query("SELECT 1 FROM pupils WHERE class = $1 AND pictures = $2").bind(class).bind(&pictures);
        if select.fetch_optional(&mut *transaction).await?.is_none() {
            return Ok(pictures);
        }
    }
}

fn new_card() -> Result<String> {
    Ok(secrets::plain_code(&secrets::new_code()?))
}

/// Does nothing if a request with this key has added pupils before.
pub async fn add(
    database: &Database,
    transaction: &mut AnyConnection,
    class: i64,
    pupils: &[NewPupil],
    key: &Key,
) -> Result<()> {
    let batch = key.code("pupils");
    let earlier = sqlx::query("SELECT 1 FROM pupils WHERE class = $1 AND batch = $2").bind(class).bind(&batch);
    if earlier.fetch_optional(&mut *transaction).await?.is_some() {
        return Ok(());
    }
    for (place, NewPupil { name, sex }) in (make_room(transaction, class, pupils.len()).await?..).zip(pupils) {
        let public_name = free_public_name(transaction).await?;
        let account = store::create_pupil(database, transaction, &public_name).await?;
        let pictures = free_pictures(transaction, class).await?;
        let insert = sqlx::query(
            "INSERT INTO pupils (account, class, name, sex, place, pictures, card, batch)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        );
        let insert = insert.bind(account).bind(class).bind(name).bind(sex.map_or("", PupilSex::id)).bind(place);
        insert.bind(pictures).bind(new_card()?).bind(&batch).execute(&mut *transaction).await?;
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
pub struct NewPupils {
    #[schema(max_items = 200)]
    pupils: Vec<NewPupil>,
    /// With it, sending the same again adds nobody twice.
    key: Option<Key>,
}

/// Add pupils at the end of the list.
#[utoipa::path(post, path = "/api/v1/classes/{id}/pupils", params(("id" = String, Path)), request_body = NewPupils,
    security(("cookie" = [])), responses((status = 204, description = "They are in the class")))]
pub async fn add_pupils(
    State(server): State<Shared>,
    client: Client,
    account: Account,
    Segment(id): Segment,
    Body(body): Body<NewPupils>,
) -> Result<StatusCode> {
    let pupils = read_list(&body.pupils)?;
    server.limits.new_pupils.spend(&client.address, pupils.len() as u32)?;
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    add(&server.database, &mut transaction, class, &pupils, &Key::or_random(body.key)?).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct PupilChange {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// The id of another class that the account teaches. The pupil keeps their codes and their work.
    class: Option<String>,
}

/// Rename a pupil, or move them to another class.
#[utoipa::path(put, path = "/api/v1/classes/{id}/pupils/{pupil}", request_body = PupilChange, security(("cookie" = [])),
    params(("id" = String, Path), ("pupil" = String, Path)), responses((status = 204, description = "It is changed")))]
pub async fn change_pupil(
    State(server): State<Shared>,
    account: Account,
    Segments(id, pupil): Segments,
    Body(change): Body<PupilChange>,
) -> Result<StatusCode> {
    let mut transaction = server.database.write().await?;
    let class = taught(&mut *transaction, &account, &id).await?;
    let next = lock_taught(&mut transaction, &account, change.class.as_ref().unwrap_or(&id)).await?;
    let pupil = in_class(&mut *transaction, class, &pupil).await?;
    if let Some(name) = &change.name {
        let rename = sqlx::query("UPDATE pupils SET name = $1 WHERE account = $2 AND class = $3");
        rename.bind(read_name(name)?).bind(pupil).bind(class).execute(&mut *transaction).await?;
    }
    if next != class {
        let place = make_room(&mut transaction, next, 1).await?;
        let update = sqlx::query("UPDATE pupils SET class = $1, place = $2 WHERE account = $3 AND class = $4");
        update.bind(next).bind(place).bind(pupil).bind(class).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    waiting::wake(&server, vec![pupil]).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Give a pupil a new picture code and card, and sign them out everywhere.
#[utoipa::path(post, path = "/api/v1/classes/{id}/pupils/{pupil}/code", security(("cookie" = [])),
    params(("id" = String, Path), ("pupil" = String, Path)), responses((status = 204, description = "Both are new")))]
pub async fn reset_pupil_code(
    State(server): State<Shared>,
    account: Account,
    Segments(id, pupil): Segments,
) -> Result<StatusCode> {
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    let pupil = in_class(&mut *transaction, class, &pupil).await?;
    let pictures = free_pictures(&mut transaction, class).await?;
    let update = sqlx::query("UPDATE pupils SET pictures = $1, card = $2, wrong_tries = 0 WHERE account = $3");
    update.bind(pictures).bind(new_card()?).bind(pupil).execute(&mut *transaction).await?;
    session::end_all(&mut transaction, pupil).await?;
    transaction.commit().await?;
    waiting::wake(&server, vec![pupil]).await;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Leaving {
    /// Whether a pupil's account and work are deleted too. Otherwise the card still signs in, to choose a password.
    #[serde(default)]
    pub delete_accounts: bool,
}

/// Take a pupil out of the class, and forget their real name.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/pupils/{pupil}", security(("cookie" = [])),
    params(("id" = String, Path), ("pupil" = String, Path), Leaving),
    responses((status = 204, description = "They have left")))]
pub async fn remove_pupil(
    State(server): State<Shared>,
    account: Account,
    Segments(id, pupil): Segments,
    Filters(leaving): Filters<Leaving>,
) -> Result<StatusCode> {
    let pool = &server.database.pool;
    let class = taught(pool, &account, &id).await?;
    let pupil = in_class(pool, class, &pupil).await?;
    if leaving.delete_accounts {
        accounts::erase(&server, pupil).await?;
    } else {
        let release =
            sqlx::query("UPDATE pupils SET class = NULL, name = '', sex = '' WHERE account = $1 AND class = $2");
        release.bind(pupil).bind(class).execute(pool).await?;
    }
    waiting::wake(&server, vec![pupil]).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Whether the account is a pupil's who is in no class.
pub async fn has_left(database: &Database, account: i64) -> sqlx::Result<bool> {
    let select = sqlx::query("SELECT 1 FROM pupils WHERE account = $1 AND class IS NULL").bind(account);
    Ok(select.fetch_optional(&database.pool).await?.is_some())
}

/// Makes an ordinary account of one that has left its class. Its card then stops working.
pub async fn forget_pupil(transaction: &mut AnyConnection, account: i64) -> Result<()> {
    let delete = sqlx::query("DELETE FROM pupils WHERE account = $1 AND class IS NULL").bind(account);
    if delete.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Err(Error::NotFound("pupil who has left"));
    }
    sqlx::query("UPDATE accounts SET is_pupil = 0 WHERE id = $1").bind(account).execute(transaction).await?;
    Ok(())
}

/// The name and the class are empty once the pupil has left.
#[derive(Serialize, ToSchema)]
pub struct PupilRecord {
    name: String,
    #[schema(required)]
    sex: Option<PupilSex>,
    class: String,
}

pub async fn record_of(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Option<PupilRecord>> {
    let select = sqlx::query_as(
        "SELECT pupils.name, sex, COALESCE(classes.name, '')
         FROM pupils LEFT JOIN classes ON id = class WHERE account = $1",
    );
    let row: Option<(_, String, _)> = select.bind(account).fetch_optional(connection).await?;
    Ok(row.map(|(name, sex, class)| PupilRecord { name, sex: PupilSex::read(&sex), class }))
}
