//! How a pupil signs in: by the class's code, a name and a picture code, or by a card.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::read_id;
use crate::accounts::{SetCookies, secrets, session};
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Segment};
use crate::{Shared, clock};

/// After this many wrong picture codes in a row, a pupil has one try a minute.
const FREE_TRIES: i64 = 5;
const SECONDS_BETWEEN_TRIES: i64 = 60;
/// After this many, only the card works. They are counted in the database, so other addresses and processes add none.
const MOST_WRONG_TRIES: i64 = 12;
/// A class with this many that no sign-in has cleared is being guessed at, one pupil after another.
const MOST_WRONG_IN_CLASS: i64 = 50;
const MOST_WRONG_TRIES_THEN: i64 = 2;

/// Whether only the card works.
pub fn is_locked(wrong_tries: i64, wrong_in_class: i64) -> bool {
    wrong_tries >= if wrong_in_class < MOST_WRONG_IN_CLASS { MOST_WRONG_TRIES } else { MOST_WRONG_TRIES_THEN }
}

/// Four of nine pictures, and never one twice running, so that a double tap does no harm: 4,608 codes.
pub fn new_pictures() -> Result<String> {
    let [first, second, third, fourth, steps @ ..] = secrets::random::<7>()?;
    let mut digits = vec![u32::from_le_bytes([first, second, third, fourth]) % 9];
    for (before, step) in steps.into_iter().enumerate() {
        digits.push((digits[before] + 1 + u32::from(step % 8)) % 9);
    }
    Ok(digits.iter().map(|digit| (digit + 1).to_string()).collect())
}

#[derive(Serialize, ToSchema)]
pub struct ListedPupil {
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Roster {
    id: String,
    name: String,
    code: String,
    pupils: Vec<ListedPupil>,
}

/// The names in the class that has this code, and nothing of their work.
#[utoipa::path(get, path = "/api/v1/rosters/{code}", params(("code" = String, Path)),
    responses((status = 200, description = "The list", body = Roster)))]
pub async fn show_roster(State(server): State<Shared>, client: Client, Segment(code): Segment) -> Result<Json<Roster>> {
    server.limits.codes.spend(&client.address, 1)?;
    let (pool, code) = (&server.database.pool, secrets::plain_code(&code));
    let select = sqlx::query_as("SELECT id, name FROM classes WHERE code = $1").bind(&code);
    let (id, name): (i64, String) = select.fetch_optional(pool).await?.ok_or(Error::NotFound("class"))?;
    let select = sqlx::query_as("SELECT account, name FROM pupils WHERE class = $1 ORDER BY place").bind(id);
    let pupil = |(id, name): (i64, String)| ListedPupil { id: id.to_string(), name };
    let pupils = select.fetch_all(pool).await?.into_iter().map(pupil).collect();
    Ok(Json(Roster { id: id.to_string(), name, code, pupils }))
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "a `card`, or else a class's `code`, a `pupil` and `pictures`")]
pub enum PupilCredentials {
    Card { card: String },
    Pictures { code: String, pupil: String, pictures: String },
}

#[derive(Serialize, ToSchema)]
pub struct PupilWelcome {
    id: String,
    /// The account's made-up name.
    name: String,
    /// It is empty once the pupil has left.
    real_name: String,
    /// The id of the pupil's class, until they leave.
    #[schema(required)]
    class: Option<String>,
    /// With it, a tablet can let the pupil in again while it is offline.
    pictures: String,
}

async fn holder_of(transaction: &mut AnyConnection, card: &str) -> Result<i64> {
    // This locks the row, so that a reset of the code cannot pass by the session that is about to begin.
    let update = sqlx::query_scalar("UPDATE pupils SET wrong_tries = 0 WHERE card = $1 RETURNING account");
    let holders: Vec<i64> = update.bind(secrets::plain_code(card)).fetch_all(transaction).await?;
    holders.first().copied().ok_or(Error::WrongPupilCode)
}

/// Counts the try. Returns the pupil if the pictures are theirs.
async fn try_pictures(transaction: &mut AnyConnection, code: &str, pupil: &str, tried: &str) -> Result<Option<i64>> {
    let (pupil, now) = (read_id(pupil, "pupil")?, clock::now());
    let lock = sqlx::query_as(
        "UPDATE pupils SET place = place WHERE account = $1 AND class IN (SELECT id FROM classes WHERE code = $2)
         RETURNING pictures, wrong_tries, tried_at",
    );
    let found: Vec<(String, i64, i64)> =
        lock.bind(pupil).bind(secrets::plain_code(code)).fetch_all(&mut *transaction).await?;
    let (pictures, wrong_tries, tried_at) = found.first().ok_or(Error::NotFound("pupil"))?;
    let wait = tried_at + SECONDS_BETWEEN_TRIES - now;
    let sum = sqlx::query_scalar(
        "SELECT CAST(SUM(wrong_tries) AS BIGINT) FROM pupils WHERE class = (SELECT class FROM pupils WHERE account = $1)",
    );
    if is_locked(*wrong_tries, sum.bind(pupil).fetch_one(&mut *transaction).await?) {
        return Err(Error::NotAllowed(Cause::PicturesLocked, "too many wrong picture codes: use the card"));
    }
    // A laptop's clock may have been put back since.
    if *wrong_tries >= FREE_TRIES && (1..=SECONDS_BETWEEN_TRIES).contains(&wait) {
        return Err(Error::TooMany(Cause::TooManyGuesses, std::time::Duration::from_secs(wait as u64)));
    }
    let wrong_tries = if pictures == tried { 0 } else { wrong_tries + 1 };
    let update = sqlx::query("UPDATE pupils SET wrong_tries = $1, tried_at = $2 WHERE account = $3");
    update.bind(wrong_tries).bind(now).bind(pupil).execute(transaction).await?;
    Ok((wrong_tries == 0).then_some(pupil))
}

/// Sign in as a pupil.
#[utoipa::path(post, path = "/api/v1/pupil/sessions", request_body = PupilCredentials,
    responses((status = 200, description = "With a sign-in cookie", body = PupilWelcome)))]
pub async fn sign_in_pupil(
    State(server): State<Shared>,
    client: Client,
    Body(credentials): Body<PupilCredentials>,
) -> Result<(SetCookies, Json<PupilWelcome>)> {
    server.limits.sign_ins.spend(&client.address, 1)?;
    let mut transaction = server.database.write().await?;
    let pupil = match &credentials {
        PupilCredentials::Card { card } => Some(holder_of(&mut transaction, card).await?),
        PupilCredentials::Pictures { code, pupil, pictures } => {
            try_pictures(&mut transaction, code, pupil, pictures).await?
        }
    };
    let Some(id) = pupil else {
        transaction.commit().await?;
        return Err(Error::WrongPupilCode);
    };
    let select = sqlx::query_as(
        "SELECT accounts.name, pupils.name, class, pictures FROM pupils JOIN accounts ON id = account
         WHERE id = $1 AND banned = 0",
    );
    let (name, real_name, class, pictures): (_, _, Option<i64>, _) =
        select.bind(id).fetch_optional(&mut *transaction).await?.ok_or(Error::Banned)?;
    let cookies = session::begin(&mut transaction, id, &client).await?;
    transaction.commit().await?;
    Ok((
        cookies,
        Json(PupilWelcome {
            id: id.to_string(),
            name,
            real_name,
            class: class.map(|class| class.to_string()),
            pictures,
        }),
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_picture_code_without_a_repeat_is_drawn_and_no_other() {
        let drawn: HashSet<_> = (0..150_000).map(|_| new_pictures().unwrap()).collect();
        let is_fit = |code: &String| !code.contains('0') && code.as_bytes().windows(2).all(|pair| pair[0] != pair[1]);
        assert_eq!(drawn, (1111..=9999).map(|code| code.to_string()).filter(is_fit).collect());
    }
}
