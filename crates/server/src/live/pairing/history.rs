//! What pairing remembers of each player: their last game, their colours, their no-shows and whom they declined.

use std::collections::HashMap;

use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use super::Left;
use super::matching::Candidate;
use crate::accounts::secrets;
use crate::database::{from_row, rows};
use crate::live::codes::{Holder, Key};
use crate::live::game::{LiveGame, Status};
use crate::live::side::Side;
use crate::{Database, clock};

const MINUTE: i64 = 60_000;
const DAY: i64 = clock::DAY * 1000;
const DECLINED_FOR: i64 = 2 * MINUTE;
const LONGEST_HOLD: i64 = 30 * MINUTE;
const KEPT_FOR: i64 = 30 * DAY;

/// How a seat's holder is named here.
pub fn player_of(holder: &Holder) -> String {
    secrets::digest(&format!("holder {}", holder.column().unwrap_or_default()))
}

/// A guest has a new seat in each game, so is known by a secret of its own.
pub fn player_of_guest(secret: &Key) -> String {
    secrets::digest(&format!("guest {}", secret.text()))
}

#[derive(Default)]
pub struct History {
    player: String,
    /// The last game, while it is unfinished.
    pub unfinished: Option<String>,
    pub whites_ahead: i64,
    no_shows: i64,
    no_show_at: i64,
    declined: Option<String>,
    declined_at: i64,
}

from_row!(History: player, unfinished, whites_ahead, no_shows, no_show_at, declined, declined_at);

impl History {
    /// For how many milliseconds more the player is not paired. One no-show is forgiven, the second costs a minute,
    /// and each further one twice as much.
    pub fn held_for(&self, now: i64) -> i64 {
        let hold = if self.no_shows < 2 { 0 } else { (MINUTE << (self.no_shows - 2).min(10)).min(LONGEST_HOLD) };
        (self.no_show_at + hold - now).clamp(0, hold)
    }

    pub fn just_declined(&self, now: i64) -> Option<String> {
        self.declined.clone().filter(|_| now < self.declined_at + DECLINED_FOR)
    }
}

/// Of those that have one.
pub async fn of_players(
    database: &Database,
    connection: &mut AnyConnection,
    players: Vec<&str>,
) -> sqlx::Result<HashMap<String, History>> {
    let select = format!(
        "SELECT paired_players.*, (SELECT id FROM live_games WHERE id = game AND deadline IS NOT NULL) AS unfinished
         FROM {} JOIN paired_players ON player = value ->> 0",
        database.given()
    );
    let select = sqlx::query_as::<_, History>(AssertSqlSafe(select)).bind(rows(players.iter().map(|player| [player])));
    Ok(select.fetch_all(connection).await?.into_iter().map(|history| (history.player.clone(), history)).collect())
}

/// Each pair is a game's id, its White and its Black.
pub async fn note_pairs(
    database: &Database,
    connection: &mut AnyConnection,
    pairs: &[(String, &Candidate, &Candidate)],
) -> sqlx::Result<()> {
    let players = pairs.iter().flat_map(|(game, white, black)| {
        [(Side::White, white, black), (Side::Black, black, white)]
            .map(|(side, one, other)| (&one.player, one.account, game, side, &other.player))
    });
    let players = rows(players);
    // Without a `WHERE`, SQLite would read `ON` as a join's.
    let upsert = format!(
        "INSERT INTO paired_players (player, account, game, color, opponent, paired_at)
         SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3, value ->> 4, $2 FROM {} WHERE true
         ON CONFLICT (player) DO UPDATE
         SET game = excluded.game, color = excluded.color, opponent = excluded.opponent, paired_at = $2",
        database.given()
    );
    sqlx::query(AssertSqlSafe(upsert)).bind(players).bind(clock::milliseconds()).execute(connection).await.map(drop)
}

/// Notes how a game ended, if the server paired it.
pub async fn note_ending(connection: &mut AnyConnection, game: &LiveGame) -> sqlx::Result<()> {
    let now = clock::milliseconds();
    let update = match game.pairing.left {
        Some(Left { by, no_show: true }) => sqlx::query(
            "UPDATE paired_players SET no_shows = CASE WHEN no_show_at > $4 THEN no_shows + 1 ELSE 1 END, no_show_at = $3
             WHERE game = $1 AND color = $2",
        )
        .bind(&game.id)
        .bind(by.color().pick("white", "black"))
        .bind(now)
        .bind(now - DAY),
        Some(Left { by, no_show: false }) => {
            sqlx::query("UPDATE paired_players SET declined = opponent, declined_at = $3 WHERE game = $1 AND color = $2")
                .bind(&game.id)
                .bind(by.color().pick("white", "black"))
                .bind(now)
        }
        None if game.pairing.is_automatic && game.status == Status::Ended => sqlx::query(
            "UPDATE paired_players SET whites_ahead = whites_ahead + CASE color WHEN 'white' THEN 1 ELSE -1 END
             WHERE game = $1",
        )
        .bind(&game.id),
        None => return Ok(()),
    };
    update.execute(connection).await.map(drop)
}

/// What quick pairing remembers of an account.
#[derive(Serialize, ToSchema)]
pub struct PairingRecord {
    /// Games with White less games with Black.
    whites_ahead: i64,
    /// Those that each came within a day of the one before.
    no_shows: i64,
}

pub async fn record_of(database: &Database, account: i64) -> sqlx::Result<PairingRecord> {
    let select = sqlx::query_as("SELECT whites_ahead, no_shows FROM paired_players WHERE account = $1");
    let (whites_ahead, no_shows) = select.bind(account).fetch_optional(&database.pool).await?.unwrap_or_default();
    Ok(PairingRecord { whites_ahead, no_shows })
}

pub async fn delete_old(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM paired_players WHERE paired_at < $1");
    delete.bind(clock::milliseconds() - KEPT_FOR).execute(&database.pool).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_further_no_show_doubles_the_wait_up_to_half_an_hour() {
        let minutes =
            |no_shows, now| History { no_shows, no_show_at: DAY, ..History::default() }.held_for(now) / MINUTE;
        assert_eq!([0, 1, 2, 3, 4, 6, 7, 900].map(|no_shows| minutes(no_shows, DAY)), [0, 0, 1, 2, 4, 16, 30, 30]);
        assert_eq!([1, 4, 5].map(|later| minutes(4, DAY + later * MINUTE)), [3, 0, 0]);
    }
}
