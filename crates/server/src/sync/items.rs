//! The table of synced items.

use std::collections::HashSet;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use crate::cause::Cause;
use crate::problem::{Error, Result};

/// In a request, and on a page.
pub const MOST_AT_ONCE: usize = 1000;
const LARGEST_VALUE: usize = 2 << 20;
const PAGE_BYTES: i64 = 1 << 20;
const ROWS_A_STATEMENT: usize = 50;

#[derive(Deserialize, Serialize, ToSchema)]
#[schema(as = SyncItem)]
pub struct Item {
    #[schema(max_length = 32)]
    collection: String,
    #[schema(max_length = 100)]
    id: String,
    /// Any JSON of up to 2 MB. It comes back as the very same text.
    #[schema(value_type = Value)]
    value: Box<RawValue>,
}

impl Item {
    pub fn check(&self) -> Result<()> {
        // PostgreSQL's text cannot hold a NUL.
        let fits = |text: &str, most| text.chars().count() <= most && !text.contains('\0');
        if !fits(&self.collection, 32) || !fits(&self.id, 100) {
            let why = "a collection's name has up to 32 characters and an id up to 100, none of them NUL";
            return Err(Error::Invalid(Cause::BadRequest, why.to_owned()));
        }
        if self.value.get().len() > LARGEST_VALUE {
            return Err(Error::ItemTooLarge { collection: self.collection.clone(), id: self.id.clone() });
        }
        Ok(())
    }

    fn size(&self) -> i64 {
        (self.collection.len() + self.id.len() + self.value.get().len()) as i64
    }
}

/// What a batch adds to its account's totals.
#[derive(Default)]
pub struct Growth {
    pub sequence: i64,
    pub items: i64,
    pub bytes: i64,
}

/// Stores the items with the sequence numbers after this one. Of several with one id, the last counts.
pub async fn put(connection: &mut AnyConnection, account: i64, sequence: i64, items: &[Item]) -> Result<Growth> {
    let mut seen = HashSet::new();
    let mut items: Vec<_> = items.iter().rev().filter(|item| seen.insert((&item.collection, &item.id))).collect();
    items.reverse();

    let mut growth = Growth::default();
    for some in items.chunks(ROWS_A_STATEMENT) {
        let row = |at: usize| format!("($1, ${}, ${}, ${}, ${}, ${})", at + 2, at + 3, at + 4, at + 5, at + 6);
        let rows: Vec<_> = (0..some.len()).map(|index| row(5 * index)).collect();
        let upsert = format!(
            "INSERT INTO synced_items (account, collection, id, sequence, size, value) VALUES {}
             ON CONFLICT (account, collection, id) DO UPDATE
             SET sequence = excluded.sequence, size = excluded.size, size_before = synced_items.size, value = excluded.value
             RETURNING size_before",
            rows.join(", ")
        );
        let mut upsert = sqlx::query_scalar::<_, Option<i64>>(AssertSqlSafe(upsert)).bind(account);
        for item in some {
            growth.sequence += 1;
            growth.bytes += item.size();
            upsert = upsert.bind(&item.collection).bind(&item.id).bind(sequence + growth.sequence);
            upsert = upsert.bind(item.size()).bind(item.value.get());
        }
        for size_before in upsert.fetch_all(&mut *connection).await? {
            growth.items += i64::from(size_before.is_none());
            growth.bytes -= size_before.unwrap_or(0);
        }
    }
    Ok(growth)
}

/// The next items in sequence, and the position after them. The connection must see one moment.
pub async fn page_after(connection: &mut AnyConnection, account: i64, position: i64) -> Result<(Vec<Item>, i64)> {
    // Sizes first, so that no value is read that does not fit.
    let select = sqlx::query_as(
        "SELECT sequence, size FROM synced_items WHERE account = $1 AND sequence > $2 ORDER BY sequence LIMIT $3",
    );
    let sizes: Vec<(i64, i64)> =
        select.bind(account).bind(position).bind(MOST_AT_ONCE as i64).fetch_all(&mut *connection).await?;
    let (mut end, mut bytes) = (position, 0);
    for (sequence, size) in sizes {
        bytes += size;
        if bytes > PAGE_BYTES && end > position {
            break;
        }
        end = sequence;
    }
    let select = sqlx::query_as(
        "SELECT collection, id, value FROM synced_items
         WHERE account = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence",
    );
    let rows: Vec<(String, String, String)> =
        select.bind(account).bind(position).bind(end).fetch_all(connection).await?;
    let item = |(collection, id, value)| {
        Ok(Item { collection, id, value: RawValue::from_string(value).context("a synced item is damaged")? })
    };
    Ok((rows.into_iter().map(item).collect::<Result<_>>()?, end))
}
