//! The report: who did what, who is stuck where, and what the class gets wrong most.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Context;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use tokio::task::JoinSet;
use utoipa::ToSchema;

use super::attempts::{Attempt, kind_of, with_attempts};
use super::class;
use super::grading::{Grade, Work};
use super::homework::Homework;
use super::pupils::Pupil;
use super::teachers::taught;
use crate::accounts::Account;
use crate::problem::Result;
use crate::requests::Segment;
use crate::{Shared, clock};

/// In seconds: how far back the class's mistakes are counted.
const RECENT: i64 = 28 * clock::DAY;
const MOST_DIFFICULTIES: usize = 5;
/// One pupil's work is fetched while another's is read, and most connections stay free for other requests.
const PUPILS_AT_ONCE: usize = 3;

#[derive(Serialize, ToSchema)]
pub struct ReportRow {
    id: String,
    name: String,
    /// The time of the latest attempt, in Unix milliseconds.
    #[schema(required)]
    worked_at: Option<i64>,
    /// How many lessons have been finished, puzzles solved and games won against the computer.
    lessons: usize,
    puzzles: usize,
    wins: usize,
    /// The latest topic with three misses and no success since.
    #[schema(required)]
    stuck_at: Option<String>,
    /// One for each piece of homework.
    grades: Vec<Grade>,
}

/// A topic that the class has got wrong.
#[derive(Default, Serialize, ToSchema)]
pub struct Difficulty {
    topic: String,
    /// How many pupils have had a miss.
    pupils: usize,
    /// How many of the attempts had one.
    missed: usize,
    attempts: usize,
}

#[derive(Serialize, ToSchema)]
pub struct ClassReport {
    name: String,
    homework: Vec<Homework>,
    pupils: Vec<ReportRow>,
    /// The five worst: by the pupils who missed, times the share of attempts missed. Lost games are left out.
    difficulties: Vec<Difficulty>,
    /// When those began to be counted, four weeks ago, in Unix milliseconds.
    recent_since: i64,
}

fn assess(pupil: Pupil, attempts: &[Attempt], homework: &[Homework], since: i64) -> (ReportRow, Vec<Difficulty>) {
    let work = Work::new(attempts);
    let row = ReportRow {
        id: pupil.id,
        name: pupil.name,
        worked_at: attempts.last().map(|attempt| attempt.at),
        lessons: work.solved("lesson"),
        puzzles: work.solved("puzzle"),
        wins: work.solved("opponent"),
        stuck_at: work.stuck_at().map(str::to_owned),
        grades: homework.iter().map(|homework| work.grade(homework)).collect(),
    };
    let difficulties = work.topics(since).filter(|(topic, _)| kind_of(topic) != "opponent").map(|(topic, attempts)| {
        let missed = attempts.iter().filter(|attempt| attempt.misses > 0).count();
        Difficulty { topic: topic.to_owned(), pupils: missed.min(1), missed, attempts: attempts.len() }
    });
    (row, difficulties.collect())
}

fn worst(all: impl Iterator<Item = Difficulty>) -> Vec<Difficulty> {
    let mut by_topic = HashMap::<String, Difficulty>::new();
    for Difficulty { topic, pupils, missed, attempts } in all {
        let sum = by_topic.entry(topic.clone()).or_insert(Difficulty { topic, ..Difficulty::default() });
        (sum.pupils, sum.missed, sum.attempts) = (sum.pupils + pupils, sum.missed + missed, sum.attempts + attempts);
    }
    let weight = |one: &Difficulty| (one.pupils * one.missed) as f64 / one.attempts as f64;
    let mut worst: Vec<_> = by_topic.into_values().filter(|sum| sum.missed > 0).collect();
    worst.sort_by(|one, other| weight(other).total_cmp(&weight(one)).then(one.topic.cmp(&other.topic)));
    worst.truncate(MOST_DIFFICULTIES);
    worst
}

/// The class's report, from all that its pupils have synced. For its teachers only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/report", params(("id" = String, Path)), security(("cookie" = [])),
    responses((status = 200, description = "The report", body = ClassReport)))]
pub async fn show_class_report(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
) -> Result<Json<ClassReport>> {
    let class = taught(&server.database.pool, &account, &id).await?;
    let class = class::load(&mut *server.database.pool.acquire().await?, class).await?;
    let (homework, recent_since) = (Arc::new(class.homework), 1000 * (clock::now() - RECENT));

    let (mut waiting, mut running, mut assessed) = (class.pupils.into_iter().enumerate(), JoinSet::new(), Vec::new());
    loop {
        for (place, pupil) in waiting.by_ref().take(PUPILS_AT_ONCE - running.len()) {
            let (server, homework, id) = (server.clone(), homework.clone(), super::read_id(&pupil.id, "pupil")?);
            let work = move |attempts: &[Attempt]| (place, assess(pupil, attempts, &homework, recent_since));
            running.spawn(async move { with_attempts(&server.database, id, work).await });
        }
        let Some(done) = running.join_next().await else { break };
        assessed.push(done.context("a pupil's work could not be assessed")??);
    }
    assessed.sort_by_key(|(place, _)| *place);
    let (pupils, difficulties): (_, Vec<_>) = assessed.into_iter().map(|(_, both)| both).unzip();
    Ok(Json(ClassReport {
        name: class.name,
        homework: Arc::into_inner(homework).context("the homework is still being graded")?,
        pupils,
        difficulties: worst(difficulties.into_iter().flatten()),
        recent_since,
    }))
}
