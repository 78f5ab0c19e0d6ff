//! Homework: what can be set, and when it is done.

use anyhow::Context;
use axum::extract::State;
use axum::http::StatusCode;
use mekong_rules::{Action, Counting, Family, Game, Position};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::teachers::{lock_taught, taught};
use super::{require_word, waiting};
use crate::accounts::Account;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Segments};
use crate::schemas::Variant;
use crate::{Shared, clock};

const MOST_SET: i64 = 300;
const MOST_BYTES: usize = 32 << 10;

/// A teacher's own problem.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct SetPosition {
    variant: Variant,
    fen: String,
    /// The solution in UCI, with the replies between its moves.
    moves: Vec<String>,
    /// What the pupil is asked.
    #[serde(default)]
    #[schema(required)]
    comment: String,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum HomeworkTask {
    Lessons {
        lessons: Vec<String>,
    },
    /// Of any theme, unless one is named.
    Puzzles {
        #[serde(skip_serializing_if = "Option::is_none")]
        theme: Option<String>,
        count: usize,
    },
    /// A rung of the ladder.
    Opponent {
        rung: usize,
    },
    /// An ending of the trainer.
    Chase {
        ending: String,
        stages: usize,
    },
    Positions {
        title: String,
        positions: Vec<SetPosition>,
    },
}

#[derive(Deserialize, Serialize, ToSchema)]
pub struct Assignment {
    /// The day, as `2027-01-31`.
    due: String,
    #[schema(schema_with = crate::schemas::family)]
    family: String,
    task: HomeworkTask,
}

fn invalid(why: impl ToString) -> Error {
    Error::Invalid(Cause::BadRequest, why.to_string())
}

fn require_count(count: usize, most: usize, what: &str) -> Result<()> {
    if (1..=most).contains(&count) { Ok(()) } else { Err(invalid(format!("{what} must be 1 to {most}"))) }
}

fn is_date(text: &str) -> bool {
    let parts: Vec<u32> = text.split('-').map_while(|part| part.parse().ok()).collect();
    let [year @ 2000..=2999, month @ 1..=12, day] = parts[..] else { return false };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1];
    (1..=days).contains(&day) && text == format!("{year}-{month:02}-{day:02}")
}

impl SetPosition {
    fn check(&self) -> Result<()> {
        require_count(self.moves.len(), 39, "a solution's moves")?;
        let mut game = Game::new(Position::from_fen(self.variant.0, Counting::Declared, &self.fen).map_err(invalid)?);
        self.moves.iter().try_for_each(|uci| {
            let played = game.apply(Action::Move(uci.parse().map_err(invalid)?));
            played.map_err(|why| invalid(format!("{uci} cannot be played in {}: {why}", self.fen)))
        })
    }
}

impl Assignment {
    fn check(&self) -> Result<()> {
        if !is_date(&self.due) {
            return Err(invalid("`due` is a day such as 2027-01-31"));
        }
        if !Family::ALL.map(Family::id).contains(&self.family.as_str()) {
            return Err(invalid("`family` is `ouk` or `makruk`"));
        }
        match &self.task {
            HomeworkTask::Lessons { lessons } => {
                require_count(lessons.len(), 60, "the lessons")?;
                lessons.iter().try_for_each(|lesson| require_word(lesson, "a lesson's id"))
            }
            HomeworkTask::Puzzles { theme, count } => {
                require_count(*count, 100, "the puzzles")?;
                theme.iter().try_for_each(|theme| require_word(theme, "a theme"))
            }
            HomeworkTask::Opponent { rung } => require_count(*rung, 99, "the rung"),
            HomeworkTask::Chase { ending, stages } => {
                require_count(*stages, 5, "the stages")?;
                require_word(ending, "an ending")
            }
            HomeworkTask::Positions { positions, .. } => {
                require_count(positions.len(), 30, "the positions")?;
                positions.iter().try_for_each(SetPosition::check)
            }
        }
    }
}

/// It is done when `needs` different things of its `topics` have been solved, at or after `since`.
#[derive(Serialize, ToSchema)]
pub struct Homework {
    id: String,
    #[serde(flatten)]
    assignment: Assignment,
    pub topics: Vec<String>,
    pub needs: usize,
    /// In Unix milliseconds. It is 0 if earlier work counts, as it does for all but puzzles.
    pub since: i64,
}

impl Homework {
    fn new(id: String, assignment: Assignment, set_at: i64) -> Homework {
        let (mut topics, needs, since) = match &assignment.task {
            HomeworkTask::Lessons { lessons } => (lessons.iter().map(|id| format!("lesson.{id}")).collect(), None, 0),
            HomeworkTask::Puzzles { theme: None, count } => (vec!["puzzle".to_owned()], Some(*count), set_at),
            HomeworkTask::Puzzles { theme: Some(theme), count } => {
                (vec![format!("puzzle.{theme}")], Some(*count), set_at)
            }
            HomeworkTask::Opponent { rung } => (vec![format!("opponent.{rung}")], None, 0),
            HomeworkTask::Chase { ending, stages } => (vec![format!("chase.{ending}")], Some(*stages), 0),
            HomeworkTask::Positions { positions, .. } => (vec![format!("position.{id}")], Some(positions.len()), 0),
        };
        topics.sort();
        topics.dedup();
        Homework { id, assignment, needs: needs.unwrap_or(topics.len()), topics, since }
    }
}

pub async fn of_class(connection: &mut AnyConnection, class: i64) -> Result<Vec<Homework>> {
    let select = sqlx::query_as("SELECT id, assignment, set_at FROM homework WHERE class = $1 ORDER BY set_at, id");
    let read = |(id, text, set_at): (String, String, i64)| {
        Ok(Homework::new(id, serde_json::from_str(&text).context("stored homework is damaged")?, set_at))
    };
    let mut all: Vec<_> =
        select.bind(class).fetch_all(connection).await?.into_iter().map(read).collect::<Result<_>>()?;
    all.sort_by(|one, other| one.assignment.due.cmp(&other.assignment.due));
    Ok(all)
}

/// Set homework under an id of the client's choice, or change it.
#[utoipa::path(put, path = "/api/v1/classes/{id}/homework/{homework}", request_body = Assignment,
    params(("id" = String, Path), ("homework" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "It is set")))]
pub async fn set_homework(
    State(server): State<Shared>,
    account: Account,
    Segments(id, homework): Segments,
    Body(assignment): Body<Assignment>,
) -> Result<StatusCode> {
    require_word(&homework, "the id of homework")?;
    assignment.check()?;
    let text = serde_json::to_string(&assignment).context("homework cannot be written")?;
    if text.len() > MOST_BYTES {
        return Err(Error::BadRequest(StatusCode::PAYLOAD_TOO_LARGE, "homework has at most 32 KB".to_owned()));
    }
    let mut transaction = server.database.write().await?;
    let class = lock_taught(&mut transaction, &account, &id).await?;
    let upsert = sqlx::query(
        "INSERT INTO homework (class, id, assignment, set_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (class, id) DO UPDATE SET assignment = $3",
    );
    upsert.bind(class).bind(homework).bind(text).bind(clock::milliseconds()).execute(&mut *transaction).await?;
    let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM homework WHERE class = $1").bind(class);
    if count.fetch_one(&mut *transaction).await? > MOST_SET {
        return Err(Error::NotAllowed(Cause::TooMuchHomework, "a class has at most 300 pieces of homework"));
    }
    transaction.commit().await?;
    waiting::wake_pupils(&server, class).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take homework back. The pupils' work stays.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/homework/{homework}", security(("cookie" = [])),
    params(("id" = String, Path), ("homework" = String, Path)), responses((status = 204, description = "It is gone")))]
pub async fn delete_homework(
    State(server): State<Shared>,
    account: Account,
    Segments(id, homework): Segments,
) -> Result<StatusCode> {
    require_word(&homework, "the id of homework")?;
    let pool = &server.database.pool;
    let class = taught(pool, &account, &id).await?;
    sqlx::query("DELETE FROM homework WHERE class = $1 AND id = $2").bind(class).bind(homework).execute(pool).await?;
    waiting::wake_pupils(&server, class).await?;
    Ok(StatusCode::NO_CONTENT)
}
