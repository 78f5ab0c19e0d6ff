//! A challenge by name: a game whose free seat only one account may take.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::{Holder, read_id};
use super::game::{LiveGame, Status};
use super::rooms::Room;
use super::{inbox, store};
use crate::accounts::Account;
use crate::cause::Cause;
use crate::problem::{Error, Result};
use crate::requests::Segment;
use crate::{Server, Shared, clock, friends};

/// How long a challenge waits, unless it is to a daily game.
const ANSWER_TIME: i64 = 10 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Declined,
    Unanswered,
}

/// Who is challenged. It goes once they take the seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenged {
    pub account: i64,
    name: String,
    /// In Unix milliseconds.
    pub lapses_at: i64,
    refusal: Option<Refusal>,
    /// Whether the challenger has seen the refusal.
    was_seen: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Challenged)]
pub struct ChallengedView {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<Refusal>,
}

impl Challenged {
    /// Fails unless the challenger may ask this player to the game with this id.
    pub async fn new(server: &Server, challenger: Option<&Account>, name: &str, game: &str) -> Result<Challenged> {
        let challenger = challenger.ok_or(Error::SignedOut)?;
        let other = friends::find_player(&server.database, name).await?;
        // A request that is sent again gets its first answer, whatever has changed since.
        if store::find(&server.database, game).await?.is_none() {
            server.limits.challenges.spend(&challenger.id, 1)?;
            friends::require_open_to(&server.database, other.id, challenger.id).await?;
            let holder = Holder::Account(challenger.id);
            let is_repeat = |game: &LiveGame| game.awaits(other.id) && game.side_of(&holder).is_some();
            if inbox::games_of(&server.database, other.id).await?.iter().any(is_repeat) {
                return Err(Error::NotAllowed(Cause::AlreadyChallenged, "your last challenge has no answer yet"));
            }
        }
        let lapses_at = clock::milliseconds() + ANSWER_TIME;
        Ok(Challenged { account: other.id, name: other.name, lapses_at, refusal: None, was_seen: false })
    }

    pub fn view(&self) -> ChallengedView {
        ChallengedView { name: self.name.clone(), refusal: self.refusal }
    }

    pub fn has_news(&self) -> bool {
        self.refusal.is_some() && !self.was_seen
    }
}

impl LiveGame {
    /// Whether it is a challenge that this account has yet to answer.
    pub fn awaits(&self, account: i64) -> bool {
        self.status == Status::Open && self.challenged.as_ref().is_some_and(|to| to.account == account)
    }

    pub fn note_no_answer(&mut self) {
        if let Some(challenged) = &mut self.challenged {
            challenged.refusal = Some(Refusal::Unanswered);
        }
    }

    /// The one who is challenged declines. The challenger withdraws it, or has seen that it was refused.
    fn close_challenge(&mut self, account: i64) -> Result<()> {
        let (is_declined, is_own) = (self.awaits(account), self.side_of(&Holder::Account(account)).is_some());
        let challenged = self.challenged.as_mut().filter(|to| is_own || to.account == account);
        let challenged = challenged.ok_or(Error::NotFound("challenge"))?;
        challenged.was_seen |= is_own;
        if is_declined {
            challenged.refusal = Some(Refusal::Declined);
        }
        self.status = Status::CalledOff;
        Ok(())
    }
}

/// Decline a challenge. Its challenger withdraws it this way, or takes it out of the inbox once it has been refused.
#[utoipa::path(delete, path = "/api/v1/live/challenges/{id}", params(("id" = String, Path)), security(("cookie" = [])),
    responses((status = 204, description = "It is called off")))]
pub async fn close_challenge(
    State(server): State<Shared>,
    account: Account,
    Segment(id): Segment,
) -> Result<StatusCode> {
    let room = Room::enter(&server, &read_id(&id, "challenge")?).await?;
    room.change(&server, None, |game, _| game.close_challenge(account.id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Calls off the challenges to an account that is about to be deleted, and takes its name out of them.
pub async fn forget_challenges(server: &Server, account: i64) -> Result<()> {
    let select = sqlx::query_scalar("SELECT game FROM inbox WHERE account = $1").bind(account);
    let ids: Vec<String> = select.fetch_all(&server.database.pool).await?;
    let forget = |game: &mut LiveGame| {
        if game.challenged.take_if(|to| to.account == account).is_some() {
            game.status = Status::CalledOff;
        }
        Ok(())
    };
    for id in ids {
        Room::enter(server, &id).await?.change(server, None, |game, _| forget(game)).await?;
    }
    Ok(())
}
