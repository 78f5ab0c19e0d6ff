//! Daily games, which give some days for each move. They run by the calendar and not by play time, and keep no note of
//! who is connected. So they need no heartbeat, and nothing is written while nobody moves.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::codes::{Holder, read_id};
use super::commands::Command;
use super::followed::Followed;
use super::game::{LiveGame, Status};
use super::play_time::Moment;
use super::rooms::Room;
use super::side::Side;
use super::view::View;
use crate::accounts::Token;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client, Segment};
use crate::{Server, Shared, clock};

const DAY: i64 = clock::DAY * 1000;
/// How long the game waits for its second player.
const INVITATION_TIME: i64 = 7 * DAY;
/// A running server ends a game well within this time.
const LATE: i64 = 10 * 60 * 1000;
/// Nothing is due this soon after it was set, so a look this often misses nothing.
const LONGEST_SLEEP: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub days: u32,
    /// In Unix milliseconds.
    due_at: i64,
    /// Whether this turn has had its extra day.
    was_extended: bool,
}

#[derive(Serialize, ToSchema)]
pub struct DailyTime {
    /// For each move.
    days: u32,
    /// The seconds until it ends if nobody moves, or joins.
    left: i64,
    /// Whose move it is, while it is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Side>,
}

impl Daily {
    pub fn new(days: u32) -> Result<Daily> {
        if !(1..=7).contains(&days) {
            return Err(Error::Invalid(Cause::BadClock, "a daily game has 1 to 7 days for each move".into()));
        }
        Ok(Daily { days, due_at: clock::milliseconds() + INVITATION_TIME, was_extended: false })
    }

    /// As a turn begins.
    pub fn restarted(self) -> Daily {
        Daily { due_at: clock::milliseconds() + i64::from(self.days) * DAY, was_extended: false, ..self }
    }
}

impl LiveGame {
    /// The Unix time at which a daily game or a challenge ends if nobody acts.
    pub fn due_at(&self) -> Option<i64> {
        let due_at = self.daily.map(|daily| daily.due_at).or(self.challenged.as_ref().map(|to| to.lapses_at));
        due_at.filter(|_| !self.is_over())
    }

    /// Ends a game that is due. If no server was running at that time, the player could not move, and gets one day more.
    pub fn lapse(&mut self, moment: &Moment) -> Result<()> {
        if let Some(daily) = self.daily.as_mut().filter(|_| self.status == Status::Playing)
            && !daily.was_extended
            && moment.real - daily.due_at > LATE
        {
            (daily.due_at, daily.was_extended) = (moment.real + DAY, true);
            return Ok(());
        }
        self.note_no_answer();
        self.expire(moment.now)?;
        self.abandoned = false;
        Ok(())
    }

    pub fn daily_time(&self, moment: &Moment) -> Option<DailyTime> {
        let left = self.due_at().map_or(0, |due_at| (due_at - moment.real).max(0) / 1000);
        let turn = (self.status == Status::Playing).then(|| self.turn());
        self.daily.map(|daily| DailyTime { days: daily.days, left, turn })
    }
}

pub async fn note_due(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    let query = match game.due_at() {
        None => sqlx::query("DELETE FROM due_games WHERE game = $1").bind(&game.id),
        Some(due_at) => {
            let upsert =
                "INSERT INTO due_games (game, due_at) VALUES ($1, $2) ON CONFLICT (game) DO UPDATE SET due_at = $2";
            sqlx::query(upsert).bind(&game.id).bind(due_at)
        }
    };
    query.execute(connection).await.map(drop)
}

/// Ends each game when it is due. Any process may, since only one can store the change.
pub async fn watch_calendar(server: Shared) {
    loop {
        let wait = end_due_games(&server).await.inspect_err(Error::log).unwrap_or(LONGEST_SLEEP);
        tokio::time::sleep(Duration::from_millis(wait.clamp(200, LONGEST_SLEEP).unsigned_abs())).await;
    }
}

/// Returns the milliseconds until the next is due.
async fn end_due_games(server: &Server) -> Result<i64> {
    let (pool, now) = (&server.database.pool, clock::milliseconds());
    let select = sqlx::query_scalar("SELECT game FROM due_games WHERE due_at <= $1 ORDER BY due_at");
    let due: Vec<String> = select.bind(now).fetch_all(pool).await?;
    for id in due {
        let ending = async { Room::enter(server, &id).await?.change(server, None, |_, _| Ok(())).await };
        // One damaged game does not hold up the others.
        _ = ending.await.inspect_err(Error::log);
    }
    let select = sqlx::query_scalar("SELECT MIN(due_at) FROM due_games WHERE due_at > $1");
    let next: Option<i64> = select.bind(now).fetch_one(pool).await?;
    Ok(next.map_or(LONGEST_SLEEP, |due_at| due_at - clock::milliseconds()))
}

#[derive(Deserialize, ToSchema)]
pub struct DailyCommand {
    /// A guest's seat.
    code: Option<String>,
    command: Command,
}

/// Play in a daily game without a socket.
#[utoipa::path(post, path = "/api/v1/live/games/{id}/commands", params(("id" = String, Path)),
    request_body = DailyCommand, security((), ("cookie" = [])),
    responses((status = 200, description = "The changed game", body = View)))]
pub async fn send_command(
    State(server): State<Shared>,
    client: Client,
    token: Token,
    Segment(id): Segment,
    Body(body): Body<DailyCommand>,
) -> Result<Json<View>> {
    server.limits.codes.spend(&client.address, 1)?;
    let holder = match body.code {
        Some(code) => Holder::of_code(&code),
        None => Holder::Account(token.require_account(&server.database).await?.id),
    };
    let followed = Followed { room: Room::enter(&server, &read_id(&id, "game")?).await?, holders: vec![holder] };
    if followed.room.game().daily.is_none() {
        return Err(Error::NotAllowed(Cause::NotAllowed, "only a daily game is played without a socket"));
    }
    followed.command(&server, client.address, &body.command).await?;
    Ok(Json(View::new(&followed.room.game(), &server.live.moment())))
}

#[cfg(test)]
mod tests {
    use mekong_rules::RuleSet;

    use super::super::game::Seat;
    use super::super::side::BySide;
    use super::*;

    /// White is to move, and its time is up at 0.
    fn due_game() -> LiveGame {
        let seats = BySide::new(|side| Some(Seat::new(Holder::Account(side as i64), None)));
        let mut game = LiveGame::new("AAAAAAAA".into(), RuleSet::OUK, seats, None, 0);
        for (step, action) in (0..).zip(["e3e4", "d6d5"]) {
            game.execute(game.turn(), &Command::Play { step, action: action.into() }, &Moment::default()).unwrap();
        }
        LiveGame { daily: Some(Daily { days: 3, due_at: 0, was_extended: false }), ..game }
    }

    #[test]
    fn a_turn_that_ran_out_with_no_server_running_gets_one_more_day_once() {
        let (mut game, at) = (due_game(), |real| Moment { real, ..Moment::default() });
        game.lapse(&at(5 * DAY)).unwrap();
        assert_eq!((game.status, game.due_at()), (Status::Playing, Some(6 * DAY)));
        game.lapse(&at(9 * DAY)).unwrap();
        assert_eq!((game.outcome.unwrap().winner, game.abandoned, game.due_at()), (Some(Side::Black), false, None));
    }

    #[test]
    fn only_a_move_starts_the_days_again() {
        let (mut game, moment) = (due_game(), Moment::default());
        let offer = Command::Offer { step: 2, kind: super::super::game::OfferKind::Draw };
        game.execute(Side::White, &offer, &moment).unwrap();
        assert_eq!(game.due_at(), Some(0));
        let before = clock::milliseconds();
        game.execute(Side::White, &Command::Play { step: 2, action: "e4d5".into() }, &moment).unwrap();
        assert!((before..=clock::milliseconds()).contains(&(game.due_at().unwrap() - 3 * DAY)));
    }
}
