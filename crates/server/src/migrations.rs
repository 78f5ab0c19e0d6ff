//! The changes to the database's tables, in order. One that has been released is never edited.

use std::pin::Pin;

use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType};

/// Listed by hand, since sqlx's macros would compile both database drivers a second time.
const ALL: [(&str, &str); 2] = [
    ("accounts and wins", include_str!("../migrations/0001_accounts_and_wins.sql")),
    ("live games", include_str!("../migrations/0002_live_games.sql")),
];
pub const LATEST: i64 = ALL.len() as i64;

#[derive(Debug)]
pub struct Migrations;

impl MigrationSource<'static> for Migrations {
    fn resolve(self) -> Pin<Box<dyn Future<Output = Result<Vec<Migration>, BoxDynError>> + Send>> {
        // A checkout on Windows may have other line endings, which would change the checksums.
        let migration = |(version, (name, sql)): (i64, (&'static str, &str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.replace('\r', "").into(), false)
        };
        Box::pin(async move { Ok((1..).zip(ALL).map(migration).collect()) })
    }
}
