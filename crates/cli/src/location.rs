use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mekong_server::{Database, Purpose};

/// The option that says where accounts and wins are kept.
#[derive(clap::Args)]
pub struct Location {
    /// A SQLite file, or a postgres:// URL [default: mekong/mekong.sqlite in the user's data folder]
    #[arg(long, env = "MEKONG_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl Location {
    pub async fn open(&self, purpose: Purpose) -> Result<Database> {
        let in_data_folder = || Some(users_folder()?.join("mekong.sqlite").to_str()?.to_owned());
        let location = self.database.clone().or_else(in_data_folder);
        Database::open(&location.context("this user has no data folder: give --database")?, purpose).await
    }
}

fn users_folder() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("mekong"))
}

/// Where the server keeps its other files: beside a SQLite database, or else in the user's data folder.
pub fn data_folder(database: &Database) -> Result<PathBuf> {
    let beside = database.file().and_then(Path::parent).map(Path::to_owned);
    beside.or_else(users_folder).context("this user has no data folder to keep the certificate in: set HOME")
}
