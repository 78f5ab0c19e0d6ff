use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use mekong_engine::Network;

/// Where self-play is kept unless told otherwise: in the user's data folder, outside any checkout.
pub fn selfplay_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("mekong").join("selfplay")
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    Ok(Arc::new(Network::from_bytes(&read(path)?).with_context(|| path.display().to_string())?))
}

pub fn open_to_append(path: &Path) -> Result<File> {
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        OpenOptions::new().create(true).append(true).open(path)
    };
    open().with_context(|| format!("cannot write to {}", path.display()))
}

/// Replaces a file in one step, so that a kill leaves either the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = with_suffix(path, ".partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
