//! Daily copies of a SQLite database.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cookie::time::OffsetDateTime;

use crate::{Database, Options, Shared};

/// How often it looks whether today has its copy.
const LOOK_INTERVAL: Duration = Duration::from_secs(600);

pub struct Backups {
    folder: PathBuf,
    kept: usize,
}

/// Whether it is named as [`Backups::make_todays`] names a copy. No other file is ever deleted.
fn is_daily_copy(name: &str) -> bool {
    let shape: String = name.chars().map(|letter| if letter.is_ascii_digit() { '0' } else { letter }).collect();
    shape == "mekong-daily-0000-00-00.sqlite"
}

impl Backups {
    pub fn new(options: &Options, database: &Database) -> Result<Option<Backups>> {
        let Some(folder) = options.backups.clone() else { return Ok(None) };
        ensure!(database.file().is_some(), "--backups is for SQLite only: for PostgreSQL use pg_dump");
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the backups' folder, {}", folder.display()))?;
        Ok(Some(Backups { folder, kept: options.keep_backups.get() }))
    }

    pub(crate) async fn keep_making(self, server: Shared) {
        loop {
            if let Err(error) = self.make_todays(&server.database).await {
                tracing::error!(error = format!("{error:#}"), "the daily backup failed");
            }
            tokio::time::sleep(LOOK_INTERVAL).await;
        }
    }

    async fn make_todays(&self, database: &Database) -> Result<()> {
        let copy = self.folder.join(format!("mekong-daily-{}.sqlite", OffsetDateTime::now_utc().date()));
        if copy.exists() {
            return Ok(());
        }
        // A copy that a kill cuts short must not pass for the day's.
        let draft = self.folder.join("mekong-daily.part");
        _ = fs::remove_file(&draft);
        database.back_up(&draft).await?;
        let (kept, folder) = (self.kept, self.folder.clone());
        tokio::task::spawn_blocking(move || {
            fs::OpenOptions::new().write(true).open(&draft)?.sync_all()?;
            fs::rename(draft, &copy)?;
            delete_old(&folder, &copy, kept)
        })
        .await??;
        tracing::info!("made the daily backup");
        Ok(())
    }
}

fn delete_old(folder: &Path, newest: &Path, kept: usize) -> Result<()> {
    let entries = fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_daily_copy));
    let mut others: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path != newest).collect();
    others.sort();
    Ok(others.iter().rev().skip(kept - 1).try_for_each(fs::remove_file)?)
}
