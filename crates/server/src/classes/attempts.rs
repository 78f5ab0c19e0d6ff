//! A pupil's attempts, which their devices sync as the collection `attempts`, one item a day.
//!
//! The server takes a pupil's word for them. They earn no points, and only the pupil's teachers see them.

use anyhow::Context;
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};

use super::pupils;
use super::teachers::taught;
use crate::accounts::Account;
use crate::problem::Result;
use crate::requests::{Filters, Segment};
use crate::{Database, Shared};

/// Of one pupil's latest days. A busy year has a twentieth of it.
const MOST_BYTES_READ: i64 = 8 << 20;
const MOST_SHOWN: usize = 60;
const LARGEST_PLAY: usize = 32 << 10;

/// One day's work at one thing, such as a puzzle or a game. Times are Unix milliseconds.
#[derive(Deserialize)]
pub struct Attempt<'a> {
    pub subject: &'a str,
    /// Such as `lesson.fork` or `puzzle.mate-1`.
    #[serde(borrow)]
    pub topics: Vec<&'a str>,
    pub at: i64,
    pub misses: u16,
    pub solved: Option<i64>,
    /// The moves, which only the app reads.
    #[serde(borrow)]
    play: Option<&'a RawValue>,
    /// The id of one of the pupil's games.
    game: Option<&'a str>,
}

#[derive(Deserialize)]
struct Day<'a> {
    #[serde(borrow)]
    attempts: Vec<Attempt<'a>>,
}

/// `puzzle` takes in `puzzle.fork`.
pub fn kind_of(topic: &str) -> &str {
    topic.split_once('.').map_or(topic, |(kind, _)| kind)
}

/// Hands a pupil's attempts to `work`, the earliest first. A day that cannot be read is left out.
pub async fn with_attempts<T: Send + 'static>(
    database: &Database,
    pupil: i64,
    work: impl FnOnce(&[Attempt]) -> T + Send + 'static,
) -> Result<T> {
    let select = sqlx::query_scalar(
        "SELECT value FROM synced_items WHERE account = $1 AND collection = 'attempts' AND id >= (
             SELECT MIN(id) FROM (
                 SELECT id, SUM(size) OVER (ORDER BY id DESC) AS total
                 FROM synced_items WHERE account = $1 AND collection = 'attempts'
             ) AS days WHERE total <= $2)",
    );
    let days: Vec<String> = select.bind(pupil).bind(MOST_BYTES_READ).fetch_all(&database.pool).await?;
    let read = tokio::task::spawn_blocking(move || {
        let days = days.iter().filter_map(|day| serde_json::from_str::<Day>(day).ok());
        let mut attempts: Vec<_> = days.flat_map(|day| day.attempts).collect();
        attempts.sort_by_key(|attempt| attempt.at);
        work(&attempts)
    });
    Ok(read.await.context("attempts could not be read")?)
}

#[derive(Clone, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// A pupil's id. Without it, the whole class's attempts that had a miss.
    pupil: Option<String>,
    /// With commas between them. Without any, all.
    topics: Option<String>,
    /// In Unix milliseconds.
    #[serde(default)]
    since: i64,
}

impl Wanted {
    fn takes(&self, attempt: &Attempt) -> bool {
        let is_its = |wanted: &str| attempt.topics.iter().any(|topic| *topic == wanted || kind_of(topic) == wanted);
        attempt.at >= self.since
            && (self.pupil.is_some() || attempt.misses > 0)
            && self.topics.as_ref().is_none_or(|topics| topics.split(',').any(is_its))
    }
}

#[derive(Serialize, ToSchema)]
pub struct ShownAttempt {
    pupil: String,
    subject: String,
    topics: Vec<String>,
    /// In Unix milliseconds.
    at: i64,
    misses: u16,
    solved: bool,
    /// The moves, as the pupil's device wrote them.
    #[schema(value_type = Value)]
    play: Option<Box<RawValue>>,
    /// The pupil's synced game, if it was one and has not been deleted.
    #[schema(value_type = Value)]
    game: Option<Box<RawValue>>,
}

#[derive(Serialize, ToSchema)]
pub struct ShownAttempts {
    /// The latest 60, the latest first.
    attempts: Vec<ShownAttempt>,
}

/// With the id of its game.
fn shown(pupil: i64, attempt: &Attempt) -> (i64, Option<String>, ShownAttempt) {
    let shown = ShownAttempt {
        pupil: pupil.to_string(),
        subject: attempt.subject.to_owned(),
        topics: attempt.topics.iter().map(|&topic| topic.to_owned()).collect(),
        at: attempt.at,
        misses: attempt.misses,
        solved: attempt.solved.is_some(),
        play: attempt.play.filter(|play| play.get().len() <= LARGEST_PLAY).map(RawValue::to_owned),
        game: None,
    };
    (pupil, attempt.game.map(str::to_owned), shown)
}

async fn game_of(database: &Database, pupil: i64, id: String) -> Result<Option<Box<RawValue>>> {
    let select = sqlx::query_scalar(
        "SELECT value FROM synced_items WHERE account = $1 AND collection = 'games' AND id = $2 AND size <= $3",
    );
    let game = select.bind(pupil).bind(id).bind(LARGEST_PLAY as i64).fetch_optional(&database.pool).await?;
    Ok(game.and_then(|game| RawValue::from_string(game).ok()))
}

/// The attempts and games behind a cell of the report. For the class's teachers only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/attempts", params(("id" = String, Path), Wanted),
    security(("cookie" = [])), responses((status = 200, description = "The attempts", body = ShownAttempts)))]
pub async fn show_attempts(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
    Filters(wanted): Filters<Wanted>,
) -> Result<Json<ShownAttempts>> {
    let database = &server.database;
    let class = taught(&database.pool, &account, &id).await?;
    let pupils = match &wanted.pupil {
        Some(pupil) => vec![pupils::in_class(&database.pool, class, pupil).await?],
        None => pupils::ids(&database.pool, class).await?,
    };
    let mut found = Vec::new();
    for pupil in pupils {
        let wanted = wanted.clone();
        let latest = move |all: &[Attempt]| {
            let taken = all.iter().rev().filter(|attempt| wanted.takes(attempt)).take(MOST_SHOWN);
            taken.map(|attempt| shown(pupil, attempt)).collect::<Vec<_>>()
        };
        found.extend(with_attempts(database, pupil, latest).await?);
        found.sort_by_key(|(.., attempt)| std::cmp::Reverse(attempt.at));
        found.truncate(MOST_SHOWN);
    }
    let mut attempts = Vec::new();
    for (pupil, game, mut attempt) in found {
        if let Some(id) = game {
            attempt.game = game_of(database, pupil, id).await?;
        }
        attempts.push(attempt);
    }
    Ok(Json(ShownAttempts { attempts }))
}
