//! What an account should hear of wherever it is in the app: its challenges and its daily games.
//!
//! A request waits until the inbox differs from the one that its client has. It is woken by whichever process stored
//! the change. If that word is lost, the request after it finds the difference.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use utoipa::{IntoParams, ToSchema};

use super::challenges::Challenged;
use super::codes::Holder;
use super::game::LiveGame;
use super::lobby::Played;
use super::view::View;
use super::{daily, store};
use crate::accounts::{Account, secrets};
use crate::problem::{Error, Result};
use crate::requests::{Client, Filters, HangUp};
use crate::{Database, Server, Shared, friends};

/// Proxies and the app allow a request a little longer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
const MOST_SHOWN: i64 = 200;

/// The requests that wait in this process, by account.
#[derive(Default)]
pub struct Inboxes(Mutex<HashMap<i64, watch::Sender<()>>>);

impl Inboxes {
    fn waiting(&self) -> MutexGuard<'_, HashMap<i64, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Begin to wait before reading, so that no change is missed between the two.
    pub fn wait_for(&self, account: i64, hang_up: HangUp) -> Wait {
        let woken = self.waiting().entry(account).or_default().subscribe();
        Wait { woken, hang_up, until: Instant::now() + LONGEST_WAIT }
    }

    /// Wakes the accounts that a notification names, each as `@ID`.
    pub fn hear(&self, notification: &str) {
        for account in notification.split_whitespace().filter_map(|item| item.strip_prefix('@')?.parse().ok()) {
            if let Some(sender) = self.waiting().get(&account) {
                sender.send_replace(());
            }
        }
    }

    pub fn forget_idle(&self) {
        self.waiting().retain(|_, sender| !sender.is_closed());
    }
}

/// One request's wait.
pub struct Wait {
    woken: watch::Receiver<()>,
    hang_up: HangUp,
    until: Instant,
}

impl Wait {
    /// False once the time is up, the client has gone or the server is stopping.
    pub async fn is_woken(&mut self) -> bool {
        tokio::select! {
            woken = timeout_at(self.until, self.woken.changed()) => woken.is_ok(),
            () = self.hang_up.clone().wait() => false,
        }
    }
}

impl LiveGame {
    /// Whether it is a daily game or a challenge.
    pub fn is_for_inbox(&self) -> bool {
        self.daily.is_some() || self.challenged.is_some()
    }

    fn concerned(&self) -> impl Iterator<Item = i64> {
        self.accounts().chain(self.challenged.as_ref().map(|to| to.account))
    }
}

/// Keeps the tables of daily games and challenges in step with a game that is being stored.
pub async fn note(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    daily::note_due(connection, game).await?;
    sqlx::query("DELETE FROM inbox WHERE game = $1").bind(&game.id).execute(&mut *connection).await?;
    let is_for_players =
        game.daily.is_some() && !game.is_over() || game.challenged.as_ref().is_some_and(Challenged::has_news);
    let players = game.accounts().filter(|_| is_for_players).map(|account| (account, true));
    let challenged = game.challenged.as_ref().map(|to| (to.account, game.awaits(to.account)));
    for (account, is_shown) in players.chain(challenged).collect::<Vec<_>>() {
        let insert = sqlx::query("INSERT INTO inbox (game, account, is_shown) VALUES ($1, $2, $3)");
        insert.bind(&game.id).bind(account).bind(i64::from(is_shown)).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Wakes these accounts' requests, in every process.
pub async fn wake(server: &Server, accounts: Vec<i64>) {
    let notification: String = accounts.iter().map(|account| format!("@{account} ")).collect();
    server.live.inboxes.hear(&notification);
    let notify = async { server.database.notify(&mut *server.database.pool.acquire().await?, &notification).await };
    _ = notify.await.map_err(Error::from).inspect_err(Error::log);
}

/// Tells those whom a stored change concerns.
pub async fn announce(server: &Server, before: &LiveGame, after: &LiveGame) {
    if before.is_for_inbox() {
        wake(server, before.concerned().chain(after.accounts()).collect()).await;
    }
}

/// The ids and versions of its games, the oldest first.
async fn listing(database: &Database, account: i64) -> sqlx::Result<Vec<(String, i64)>> {
    let select = sqlx::query_as(
        "SELECT id, version FROM inbox JOIN live_games ON id = game WHERE account = $1 AND is_shown = 1
         ORDER BY created_at, id LIMIT $2",
    );
    select.bind(account).bind(MOST_SHOWN).fetch_all(&database.pool).await
}

pub async fn games_of(database: &Database, account: i64) -> Result<Vec<LiveGame>> {
    let ids: Vec<_> = listing(database, account).await?.into_iter().map(|(id, _)| id).collect();
    let mut games = store::load_many(database, &ids).await?;
    games.sort_by_key(|game| game.created_at);
    Ok(games)
}

#[derive(Serialize, ToSchema)]
pub struct Inbox {
    /// It changes whenever the rest does.
    tag: String,
    /// Those that the account has yet to answer.
    challenges: Vec<View>,
    /// Its own challenges that were declined or not answered.
    refused: Vec<View>,
    /// Its unfinished daily games.
    daily: Vec<Played>,
}

async fn read(server: &Server, account: i64, tag: String) -> Result<Inbox> {
    let (holder, moment) = (Holder::Account(account), server.live.moment());
    let mut inbox = Inbox { tag, challenges: Vec::new(), refused: Vec::new(), daily: Vec::new() };
    for game in games_of(&server.database, account).await? {
        let view = View::new(&game, &moment);
        match game.side_of(&holder) {
            Some(seat) if !game.is_over() => inbox.daily.push(Played { game: view, seat }),
            Some(_) if game.challenged.is_some() => inbox.refused.push(view),
            None if game.awaits(account) => {
                let challenger = game.accounts().next().unwrap_or(account);
                // The challenger may have been blocked or banned since.
                if friends::is_open_to(&server.database, account, challenger).await? {
                    inbox.challenges.push(view);
                }
            }
            _ => (),
        }
    }
    Ok(inbox)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Known {
    /// The `tag` of the inbox that the client has. The request then waits up to 25 seconds for another.
    tag: Option<String>,
}

/// The account's challenges and daily games. Asking also shows the account to its followers as online.
#[utoipa::path(get, path = "/api/v1/live/inbox", params(Known), security(("cookie" = [])),
    responses((status = 200, description = "The inbox", body = Inbox), (status = 204, description = "It is unchanged")))]
pub async fn show_inbox(
    State(server): State<Shared>,
    client: Client,
    account: Account,
    hang_up: HangUp,
    Filters(known): Filters<Known>,
) -> Result<Response> {
    let _place = server.limits.connections.take(client.address)?;
    let mut wait = server.live.inboxes.wait_for(account.id, hang_up);
    loop {
        // On a full disk the inbox can still be read.
        _ = friends::note_online(&server.database, account.id).await;
        let tag = secrets::digest(&format!("{:?}", listing(&server.database, account.id).await?))[..16].to_owned();
        if known.tag.as_ref() != Some(&tag) {
            return Ok(Json(read(&server, account.id, tag).await?).into_response());
        }
        if !wait.is_woken().await {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
}
