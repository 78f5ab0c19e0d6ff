use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The files at or under `path`, in a fixed order.
pub fn under(path: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
}

pub fn hash(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Copies a file or a folder to `to`, in place of what was there.
pub fn mirror(from: &Path, to: &Path) -> Result<()> {
    if to.is_dir() {
        fs::remove_dir_all(to)?;
    }
    for file in under(from)? {
        let copy = if from.is_dir() { to.join(file.strip_prefix(from)?) } else { to.to_owned() };
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(&file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// Has cargo run this script again when one of these sources changes.
pub fn watch(sources: &[PathBuf]) {
    for source in sources {
        println!("cargo::rerun-if-changed={}", source.display());
    }
}

/// A hash of the names and contents of the files at or under `inputs`.
fn hash_files(inputs: &[PathBuf]) -> Result<String> {
    let mut hashes = Vec::new();
    for input in inputs {
        for file in under(input)? {
            hashes.push(hash((fs::read(&file)?, file)));
        }
    }
    Ok(hash(hashes))
}

/// Runs `step` unless it last succeeded with the same `inputs`, which `stamp` records. The step may change which they are.
pub fn unless_fresh(stamp: &Path, inputs: impl Fn() -> Vec<PathBuf>, step: impl FnOnce() -> Result<()>) -> Result<()> {
    let listed = inputs();
    // Taken first, so that a file that is saved during the step counts as changed.
    let before = hash_files(&listed)?;
    if fs::read_to_string(stamp).is_ok_and(|last| last == before) {
        return Ok(());
    }
    fs::write(stamp, "")?;
    step()?;
    let now = inputs();
    Ok(fs::write(stamp, if now == listed { before } else { hash_files(&now)? })?)
}
