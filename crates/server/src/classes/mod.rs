//! Classes: their teachers and pupils, homework, the report, and the teacher's board.
//!
//! A pupil is an account with a made-up name and no password. To anyone but its teachers, a class does not exist.

mod attempts;
mod board;
mod class;
mod grading;
mod homework;
mod pupils;
mod report;
mod schoolwork;
mod signing;
mod teachers;
mod waiting;

use axum::extract::DefaultBodyLimit;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use board::forget_old_boards;
pub use class::{SchoolRecord, record_of};
pub use pupils::{forget_pupil, has_left};
pub use teachers::forget_teacher;

use crate::Shared;
use crate::accounts::name::Name;
use crate::cause::Cause;
use crate::problem::{Error, Result};

/// Enough for the longest list of names.
const LARGEST_BODY: usize = 128 << 10;
const LONGEST_NAME: usize = 100;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(class::list_classes, class::create_class))
        .routes(routes!(pupils::add_pupils))
        .routes(routes!(homework::set_homework, homework::delete_homework))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .routes(routes!(class::show_class, class::rename_class, class::delete_class))
        .routes(routes!(class::renew_class_code))
        .routes(routes!(teachers::add_teacher, teachers::remove_teacher))
        .routes(routes!(pupils::change_pupil, pupils::remove_pupil))
        .routes(routes!(pupils::reset_pupil_code))
        .routes(routes!(report::show_class_report))
        .routes(routes!(attempts::show_attempts))
        .routes(routes!(board::follow_board, board::show_board, board::close_board))
        .routes(routes!(board::tally_answers, board::give_answer))
        .routes(routes!(signing::show_roster))
        .routes(routes!(signing::sign_in_pupil))
        .routes(routes!(schoolwork::show_schoolwork))
}

fn read_id(text: &str, kind: &'static str) -> Result<i64> {
    text.parse().map_err(|_| Error::NotFound(kind))
}

/// The name of a class or a pupil, without invisible characters or spare spaces.
fn read_name(text: &str) -> Result<String> {
    let name = Name::tidy(text).shown;
    if (1..=LONGEST_NAME).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(Error::Invalid(Cause::BadPlayerName, "the name of a class or a pupil has 1 to 100 characters".into()))
    }
}

/// Checks a name that programs choose, such as a lesson's id.
fn require_word(text: &str, what: &str) -> Result<()> {
    if (1..=40).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        Ok(())
    } else {
        Err(Error::Invalid(Cause::BadRequest, format!("{what} has 1 to 40 Latin letters, digits or dashes")))
    }
}
