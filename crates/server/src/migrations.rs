//! The changes to the database's tables, in order. One that has been released is never edited, not even its comments:
//! each database keeps their checksums.

use anyhow::{Result, anyhow, bail, ensure};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, AssertSqlSafe, SqlSafeStr};

/// Listed by hand, since sqlx's macros would compile both database drivers a second time.
const ALL: [(&str, &str); 10] = [
    ("accounts and wins", include_str!("../migrations/0001_accounts_and_wins.sql")),
    ("live games", include_str!("../migrations/0002_live_games.sql")),
    ("name shapes and health", include_str!("../migrations/0003_name_shapes_and_health.sql")),
    ("players", include_str!("../migrations/0004_players.sql")),
    ("blocks", include_str!("../migrations/0005_blocks.sql")),
    ("quick pairing", include_str!("../migrations/0006_quick_pairing.sql")),
    ("process faults", include_str!("../migrations/0007_process_faults.sql")),
    ("friends", include_str!("../migrations/0008_friends.sql")),
    ("arenas", include_str!("../migrations/0009_arenas.sql")),
    ("classes", include_str!("../migrations/0010_classes.sql")),
];

/// A checkout on Windows may have other line endings, which must not change the checksum.
fn migration(version: i64, name: &'static str, sql: &str) -> Migration {
    Migration::new(
        version,
        name.into(),
        MigrationType::Simple,
        AssertSqlSafe(sql.replace('\r', "")).into_sql_str(),
        false,
    )
}

fn all() -> Vec<Migration> {
    (1..).zip(ALL).map(|(version, (name, sql))| migration(version, name, sql)).collect()
}

fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => anyhow!("it is from a newer Mekong, and is unchanged: upgrade Mekong"),
        MigrateError::VersionMismatch(version) => {
            anyhow!("it is unchanged, since its migration {version} is from another program or an altered Mekong")
        }
        other => other.into(),
    }
}

/// Brings the database up to this version, unless it holds a migration that this version does not.
pub async fn apply(pool: &AnyPool) -> Result<()> {
    Migrator::with_migrations(all()).run(pool).await.map_err(explain)
}

/// Fails unless the database is at exactly this version. It writes nothing.
pub async fn require_all(pool: &AnyPool) -> Result<()> {
    let select = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version DESC");
    let applied: Vec<(i64, Vec<u8>)> =
        select.fetch_all(pool).await.map_err(|error| anyhow!("Mekong's tables cannot be read: {error}"))?;
    let known = all();
    for (version, checksum) in &applied {
        match known.iter().find(|migration| migration.version == *version) {
            None => bail!(explain(MigrateError::VersionMissing(*version))),
            Some(ours) => ensure!(*ours.checksum == **checksum, explain(MigrateError::VersionMismatch(*version))),
        }
    }
    ensure!(applied.len() == known.len(), "it is from an older Mekong: serve it once with this one, which upgrades it");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checksum_changes_with_the_text_but_not_with_the_line_endings() {
        let checksum = |sql| migration(1, "test", sql).checksum;
        assert_eq!(checksum("SELECT 1;\r\nSELECT 2;\r\n"), checksum("SELECT 1;\nSELECT 2;\n"));
        assert_ne!(checksum("SELECT 1;\n"), checksum("SELECT 2;\n"));
    }
}
