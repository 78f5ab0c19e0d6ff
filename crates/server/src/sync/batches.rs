//! The log of the batches that an account has stored, and the cursors that are checked against it.
//!
//! A cursor has a position among the items, and a proof made from the random token of the batch that was the latest
//! when it was given. A database that lacks that batch has another history, or has dropped it from the log.
//!
//! A device that goes away holds the cursor of a batch that it fetched, or of one that it stored and that the next
//! device had to fetch. So the log keeps fetched batches long, and the others only while an answer may be on its way.

use sqlx::AnyConnection;

use super::items::Growth;
use crate::Database;
use crate::accounts::secrets;
use crate::database::from_row;
use crate::problem::Result;

const LATEST_KEPT: i64 = 50;
const MOST_KEPT: i64 = 1000;

#[derive(Clone, Copy, Default)]
pub struct Batch {
    account: i64,
    number: i64,
    token: i64,
    pub sequence: i64,
    pub items: i64,
    pub bytes: i64,
    fetched: i64,
}

from_row!(Batch: account, number, token, sequence, items, bytes, fetched);

impl Batch {
    /// Every history of an account starts with this one, which is not stored.
    fn empty(account: i64) -> Batch {
        Batch { account, ..Batch::default() }
    }

    pub async fn latest(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Batch> {
        let select = sqlx::query_as("SELECT * FROM synced_batches WHERE account = $1 ORDER BY number DESC LIMIT 1");
        Ok(select.bind(account).fetch_optional(connection).await?.unwrap_or(Batch::empty(account)))
    }

    pub fn cursor(&self, position: i64) -> String {
        let proof = secrets::digest(&format!("{} {} {position}", self.account, self.token));
        format!("{}.{position}.{}", self.number, &proof[..16])
    }

    /// Nothing, unless the cursor is of this batch or of one before it in the log.
    pub async fn position_of(&self, connection: &mut AnyConnection, cursor: &str) -> sqlx::Result<Option<i64>> {
        let mut numbers = cursor.split('.').map(str::parse::<i64>);
        let (Some(Ok(number)), Some(Ok(position))) = (numbers.next(), numbers.next()) else { return Ok(None) };
        let batch = if number == self.number {
            Some(*self)
        } else if number == 0 {
            Some(Batch::empty(self.account))
        } else {
            let select = sqlx::query_as("SELECT * FROM synced_batches WHERE account = $1 AND number = $2");
            select.bind(self.account).bind(number).fetch_optional(connection).await?
        };
        let is_its = |batch: &Batch| (0..=batch.sequence).contains(&position) && batch.cursor(position) == cursor;
        Ok(batch.filter(is_its).map(|_| position))
    }

    pub fn next(&self, growth: Growth) -> Result<Batch> {
        Ok(Batch {
            account: self.account,
            number: self.number + 1,
            token: i64::from_le_bytes(secrets::random()?),
            sequence: self.sequence + growth.sequence,
            items: self.items + growth.items,
            bytes: self.bytes + growth.bytes,
            fetched: 0,
        })
    }

    pub async fn insert(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let mut insert = sqlx::query(
            "INSERT INTO synced_batches (account, number, token, sequence, items, bytes, fetched)
             VALUES ($1, $2, $3, $4, $5, $6, 0)",
        );
        for number in [self.account, self.number, self.token, self.sequence, self.items, self.bytes] {
            insert = insert.bind(number);
        }
        insert.execute(&mut *connection).await?;
        let delete = sqlx::query("DELETE FROM synced_batches WHERE account = $1 AND number = $2 AND fetched = 0");
        delete.bind(self.account).bind(self.number - LATEST_KEPT).execute(connection).await.map(drop)
    }

    pub async fn note_fetched(&self, database: &Database) -> sqlx::Result<()> {
        if self.fetched != 0 {
            return Ok(());
        }
        let update = sqlx::query("UPDATE synced_batches SET fetched = 1 WHERE account = $1 AND number = $2");
        update.bind(self.account).bind(self.number).execute(&database.pool).await?;
        if self.number > MOST_KEPT {
            let delete = sqlx::query(
                "DELETE FROM synced_batches WHERE account = $1 AND number <=
                 (SELECT number FROM synced_batches WHERE account = $1 ORDER BY number DESC LIMIT 1 OFFSET $2)",
            );
            delete.bind(self.account).bind(MOST_KEPT).execute(&database.pool).await?;
        }
        Ok(())
    }
}
