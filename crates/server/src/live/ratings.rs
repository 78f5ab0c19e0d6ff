//! Glicko-2 ratings, one for Ouk and one for Makruk. Each game is rated as it ends.

use axum::Json;
use axum::extract::State;
use mekong_rules::Family;
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe};
use utoipa::ToSchema;

use super::game::{LiveGame, SeatRating};
use super::side::{BySide, Side};
use crate::accounts::{Account, Visitor};
use crate::database::from_row;
use crate::problem::{Error, Result};
use crate::requests::Segment;
use crate::{Database, Shared, clock};

/// With a larger deviation a rating is provisional.
const ESTABLISHED: f64 = 110.0;
/// The deviation grows once for each such time without a game.
const RATING_PERIOD: i64 = 7 * clock::DAY * 1000;
const LISTED: &str = "FROM ratings JOIN accounts ON id = account WHERE family = $1 AND banned = 0";

struct Stored {
    name: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: i64,
    played_at: i64,
}

from_row!(Stored: name, rating, deviation, volatility, games, played_at);

impl Stored {
    fn today(&self) -> Glicko2Rating {
        let then = Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility };
        (0..(clock::milliseconds() - self.played_at) / RATING_PERIOD).fold(then, |rating, _| decay_deviation(&rating))
    }

    fn entry(self, rank: i64) -> Rating {
        let provisional = self.today().deviation > ESTABLISHED;
        Rating { rank, name: self.name, rating: self.rating.round() as i64, provisional, games: self.games }
    }
}

async fn find(executor: impl AnyExecutor<'_>, account: i64, family: Family) -> sqlx::Result<Option<Stored>> {
    let select = sqlx::query_as(
        "SELECT name, ratings.* FROM ratings JOIN accounts ON id = account WHERE account = $1 AND family = $2",
    );
    select.bind(account).bind(family.id()).fetch_optional(executor).await
}

/// A newcomer's, for an account that has none.
async fn current(executor: impl AnyExecutor<'_>, account: i64, family: Family) -> sqlx::Result<Glicko2Rating> {
    Ok(find(executor, account, family).await?.map_or_else(Glicko2Rating::new, |stored| stored.today()))
}

/// The rating, whether it is provisional, and the number of games.
pub async fn summary(
    connection: &mut AnyConnection,
    account: i64,
    family: Family,
) -> sqlx::Result<Option<(i64, bool, i64)>> {
    let entry = find(connection, account, family).await?.map(|stored| stored.entry(0));
    Ok(entry.map(|entry| (entry.rating, entry.provisional, entry.games)))
}

/// The rating with which a player, who must be signed in, sits down to a rated game.
pub async fn at_start(database: &Database, account: Option<&Account>, family: Family) -> Result<SeatRating> {
    let rating = current(&database.pool, account.ok_or(Error::SignedOut)?.id, family).await?;
    Ok(SeatRating { before: rating.rating.round() as i64, provisional: rating.deviation > ESTABLISHED, change: None })
}

/// Rates a game that has just ended, and notes the changes in its seats. Returns whether it counted.
/// The caller has locked play time, so no other process is here and the order of the locks does not matter.
pub async fn settle(connection: &mut AnyConnection, game: &mut LiveGame) -> Result<bool> {
    let accounts = BySide::new(|side| game.seats[side].as_ref()?.holder.account());
    let (Some(white), Some(black), Some(outcome)) = (accounts.white, accounts.black, &game.outcome) else {
        return Ok(false);
    };
    if !game.rated || !game.has_begun() {
        return Ok(false);
    }
    for account in [white, black] {
        match crate::accounts::store::lock(connection, account).await {
            Ok(false) => (),
            Ok(true) | Err(Error::SignedOut) => return Ok(false),
            Err(error) => return Err(error),
        }
    }
    let (accounts, family) = (BySide { white, black }, game.variant.0.family());
    let mut before = BySide::<Glicko2Rating>::default();
    for side in Side::BOTH {
        before[side] = current(&mut *connection, accounts[side], family).await?;
    }
    let result = outcome.winner.map_or(Outcomes::DRAW, |winner| winner.color().pick(Outcomes::WIN, Outcomes::LOSS));
    let (white, black) = glicko2(&before.white, &before.black, &result, &Glicko2Config::new());
    for (side, after) in [(Side::White, white), (Side::Black, black)] {
        save(connection, accounts[side], family, &after).await?;
        if let Some(rating) = game.seats[side].as_mut().and_then(|seat| seat.rating.as_mut()) {
            rating.change = Some((after.rating.round() - before[side].rating.round()) as i64);
        }
    }
    Ok(true)
}

async fn save(
    connection: &mut AnyConnection,
    account: i64,
    family: Family,
    rating: &Glicko2Rating,
) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO ratings (account, family, rating, deviation, volatility, games, played_at)
         VALUES ($1, $2, $3, $4, $5, 1, $6) ON CONFLICT (account, family)
         DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = ratings.games + 1, played_at = $6",
    );
    let upsert =
        upsert.bind(account).bind(family.id()).bind(rating.rating).bind(rating.deviation).bind(rating.volatility);
    upsert.bind(clock::milliseconds()).execute(connection).await.map(drop)
}

#[derive(Serialize, ToSchema)]
pub struct Rating {
    /// Equal ratings share a rank.
    rank: i64,
    name: String,
    rating: i64,
    provisional: bool,
    games: i64,
}

async fn own(connection: &mut AnyConnection, account: &Account, family: Family) -> Result<Option<Rating>> {
    let Some(stored) = find(&mut *connection, account.id, family).await? else { return Ok(None) };
    let count = format!("SELECT COUNT(*) {LISTED} AND rating >= $2");
    let ahead: i64 = sqlx::query_scalar(AssertSqlSafe(count))
        .bind(family.id())
        .bind(stored.rating.round() + 0.5)
        .fetch_one(connection)
        .await?;
    Ok(Some(stored.entry(ahead + 1)))
}

/// The account's rating in each game that it has one in.
pub async fn of_account(database: &Database, account: &Account) -> Result<Vec<(String, Rating)>> {
    let (mut transaction, mut ratings) = (database.read().await?, Vec::new());
    for family in Family::ALL {
        ratings.extend(own(&mut transaction, account, family).await?.map(|rating| (family.id().to_owned(), rating)));
    }
    Ok(ratings)
}

#[derive(Serialize, ToSchema)]
pub struct Ratings {
    entries: Vec<Rating>,
    /// The signed-in account's, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<Rating>,
}

/// The 100 highest ratings in a game.
#[utoipa::path(get, path = "/api/v1/live/ratings/{game}", params(("game" = String, Path, description = "ouk or makruk")),
    security((), ("cookie" = [])), responses((status = 200, description = "The highest first", body = Ratings)))]
pub async fn show_ratings(
    State(server): State<Shared>,
    Visitor(account): Visitor,
    Segment(family): Segment,
) -> Result<Json<Ratings>> {
    let family = Family::ALL.into_iter().find(|known| known.id() == family).ok_or(Error::NotFound("game"))?;
    let mut transaction = server.database.read().await?;
    let select = format!("SELECT name, ratings.* {LISTED} ORDER BY rating DESC, account LIMIT 100");
    let mut entries: Vec<Rating> = Vec::new();
    for (place, stored) in (1..)
        .zip(sqlx::query_as::<_, Stored>(AssertSqlSafe(select)).bind(family.id()).fetch_all(&mut *transaction).await?)
    {
        let tied = entries.last().filter(|above| above.rating == stored.rating.round() as i64);
        entries.push(stored.entry(tied.map_or(place, |above| above.rank)));
    }
    let me = match account {
        Some(account) => own(&mut transaction, &account, family).await?,
        None => None,
    };
    Ok(Json(Ratings { entries, me }))
}
