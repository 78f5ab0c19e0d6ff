//! What one pupil's attempts amount to.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::attempts::{Attempt, kind_of};
use super::homework::Homework;

/// A pupil is stuck at a topic after this many misses with no success since.
const STUCK_AFTER: u64 = 3;

/// How far a pupil is with one piece of homework.
#[derive(Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Grade {
    /// Of those that it needs.
    done: usize,
    /// Until it was done.
    misses: u64,
    stuck: bool,
    /// In Unix milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    done_at: Option<i64>,
}

/// A pupil's attempts under each topic and each kind of topic, the earliest first.
pub struct Work<'a>(HashMap<&'a str, Vec<&'a Attempt<'a>>>);

fn is_stuck(attempts: &[&Attempt]) -> bool {
    let unsolved = attempts.iter().rev().take_while(|attempt| attempt.solved.is_none());
    unsolved.map(|attempt| u64::from(attempt.misses)).sum::<u64>() >= STUCK_AFTER
}

impl<'a> Work<'a> {
    pub fn new(attempts: &'a [Attempt<'a>]) -> Work<'a> {
        let mut by_topic: HashMap<_, Vec<_>> = HashMap::new();
        for attempt in attempts {
            let kind = attempt.topics.first().map(|topic| kind_of(topic));
            for topic in attempt.topics.iter().copied().filter(|&topic| Some(topic) != kind).chain(kind) {
                by_topic.entry(topic).or_default().push(attempt);
            }
        }
        Work(by_topic)
    }

    fn since(&self, topic: &str, time: i64) -> &[&'a Attempt<'a>] {
        let all = self.0.get(topic).map_or(&[][..], Vec::as_slice);
        &all[all.partition_point(|attempt| attempt.at < time)..]
    }

    pub fn grade(&self, homework: &Homework) -> Grade {
        let by_topic: Vec<_> = homework.topics.iter().map(|topic| self.since(topic, homework.since)).collect();
        let mut attempts = by_topic.concat();
        if by_topic.len() > 1 {
            attempts.sort_by_key(|attempt| attempt.at);
        }
        let (mut grade, mut solved) = (Grade::default(), HashSet::new());
        for attempt in attempts {
            grade.misses += u64::from(attempt.misses);
            if attempt.solved.is_some_and(|time| time >= homework.since) && solved.insert(attempt.subject) {
                grade.done += 1;
            }
            if grade.done == homework.needs {
                return Grade { done_at: attempt.solved, ..grade };
            }
        }
        Grade { stuck: by_topic.into_iter().any(is_stuck), ..grade }
    }

    /// How many different things of a kind have been solved.
    pub fn solved(&self, kind: &str) -> usize {
        let solved = self.since(kind, 0).iter().filter(|attempt| attempt.solved.is_some());
        solved.map(|attempt| attempt.subject).collect::<HashSet<_>>().len()
    }

    /// The topics that have been tried since this time, each with those attempts.
    pub fn topics(&self, time: i64) -> impl Iterator<Item = (&'a str, &[&'a Attempt<'a>])> {
        let topics = self.0.keys().filter(|topic| topic.contains('.'));
        topics.map(move |&topic| (topic, self.since(topic, time))).filter(|(_, attempts)| !attempts.is_empty())
    }

    /// The latest topic at which the pupil is stuck. A lesson that was once finished, or an opponent who was once
    /// beaten, holds nobody up.
    pub fn stuck_at(&self) -> Option<&'a str> {
        let is_passed = |topic: &str, attempts: &[&Attempt]| {
            matches!(kind_of(topic), "lesson" | "opponent") && attempts.iter().any(|attempt| attempt.solved.is_some())
        };
        let stuck = self.topics(0).filter(|(topic, attempts)| is_stuck(attempts) && !is_passed(topic, attempts));
        stuck.max_by_key(|&(topic, attempts)| (attempts.last().map(|last| last.at), topic)).map(|(topic, _)| topic)
    }
}
