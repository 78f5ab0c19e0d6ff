//! The wins table.

use serde::{Serialize, Serializer};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::verify::Mate;
use crate::accounts::{self, secrets};
use crate::database::from_row;
use crate::live::Side;
use crate::problem::{Error, Result};
use crate::schemas::{LevelId, Variant};
use crate::{Database, clock, leaderboard};

/// How many wins that were not replayed one account may have from each engine version.
const MOST_ON_TRUST: i64 = 50;

/// A recorded win.
#[derive(Serialize, ToSchema)]
pub struct Win {
    pub seed: i64,
    #[serde(skip)]
    pub account: i64,
    pub variant: Variant,
    #[schema(value_type = LevelId)]
    pub level: String,
    /// The player's side.
    #[schema(value_type = Side)]
    color: String,
    engine: i64,
    #[serde(serialize_with = "as_words")]
    #[schema(value_type = Vec<String>)]
    actions: String,
    #[serde(skip)]
    moves_hash: String,
    /// The player's moves.
    pub moves: i64,
    pub points: i64,
    /// False for a win from an older engine, which was checked for legality and mate only.
    #[serde(serialize_with = "as_flag")]
    #[schema(value_type = bool)]
    pub replayed: i64,
    /// When it was recorded, in Unix seconds.
    pub created_at: i64,
}

from_row!(Win: seed, account, variant, level, color, engine, actions, moves_hash, moves, points, replayed, created_at);

pub fn as_words<S: Serializer>(text: &str, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(text.split(' '))
}

fn as_flag<S: Serializer>(number: &i64, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_bool(*number != 0)
}

impl Win {
    pub fn new(account: i64, mate: &Mate, engine: u32) -> Win {
        let moves: Vec<String> = mate.game.moves().map(|(_, mv)| mv.to_string()).collect();
        let actions: Vec<String> = mate.game.actions().iter().map(ToString::to_string).collect();
        Win {
            seed: mate.seed as i64,
            account,
            variant: Variant(mate.game.start().rules()),
            level: mate.level.id().to_owned(),
            color: mate.player.id().to_owned(),
            engine: engine.into(),
            actions: actions.join(" "),
            moves_hash: secrets::digest(&moves.join(" "))[..32].to_owned(),
            moves: mate.moves().into(),
            points: mate.level.points().into(),
            replayed: 0,
            created_at: clock::now(),
        }
    }

    /// Whether this very win is stored already. An error if its seed or its moves have scored in another.
    pub async fn is_stored(&self, connection: &mut AnyConnection) -> Result<bool> {
        let same = |win: &Win| (win.account, win.variant, win.level.clone(), win.actions.clone());
        if let Some(stored) = with_seed(connection, self.seed).await? {
            return if same(&stored) == same(self) { Ok(true) } else { Err(Error::SeedUsed) };
        }
        // A copy of this win may have been stored since the last query, so its own seed is left out.
        let select = sqlx::query("SELECT seed FROM wins WHERE account = $1 AND moves_hash = $2 AND seed <> $3");
        let repeated =
            select.bind(self.account).bind(&self.moves_hash).bind(self.seed).fetch_optional(connection).await?;
        repeated.map_or(Ok(false), |_| Err(Error::RepeatedGame))
    }

    /// Fails if the account has all the wins that it may have from this win's engine without a replay.
    pub async fn require_room_on_trust(&self, connection: &mut AnyConnection) -> Result<()> {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM wins WHERE account = $1 AND engine = $2 AND replayed = 0");
        let on_trust: i64 = count.bind(self.account).bind(self.engine).fetch_one(connection).await?;
        if on_trust < MOST_ON_TRUST { Ok(()) } else { Err(Error::OldEngineLimit(MOST_ON_TRUST)) }
    }

    /// Stores it and updates the leaderboard, in one transaction, unless it is stored already.
    pub async fn record(&self, database: &Database) -> Result<()> {
        let mut transaction = database.write().await?;
        if accounts::store::lock(&mut transaction, self.account).await? {
            return Err(Error::Banned);
        }
        if self.is_stored(&mut transaction).await? {
            return Ok(());
        }
        if self.replayed == 0 {
            self.require_room_on_trust(&mut transaction).await?;
        }
        let spend = sqlx::query("INSERT INTO seeds (seed) VALUES ($1) ON CONFLICT DO NOTHING");
        if spend.bind(self.seed).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::SeedUsed);
        }
        self.insert(&mut transaction).await?;
        leaderboard::add(&mut transaction, self.account, std::slice::from_ref(self)).await?;
        Ok(transaction.commit().await?)
    }

    async fn insert(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let mut insert = sqlx::query(
            "INSERT INTO wins
             (seed, account, engine, moves, points, replayed, created_at, variant, level, color, actions, moves_hash)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        );
        for number in [self.seed, self.account, self.engine, self.moves, self.points, self.replayed, self.created_at] {
            insert = insert.bind(number);
        }
        for text in [self.variant.0.id(), &self.level, &self.color, &self.actions, &self.moves_hash] {
            insert = insert.bind(text);
        }
        insert.execute(connection).await.map(drop)
    }
}

pub async fn with_seed(connection: &mut AnyConnection, seed: i64) -> sqlx::Result<Option<Win>> {
    sqlx::query_as("SELECT * FROM wins WHERE seed = $1").bind(seed).fetch_optional(connection).await
}

pub async fn of_account(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Vec<Win>> {
    sqlx::query_as("SELECT * FROM wins WHERE account = $1 ORDER BY created_at, seed")
        .bind(account)
        .fetch_all(connection)
        .await
}
