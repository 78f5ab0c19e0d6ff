//! The folder in which tables are kept.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use mekong_tables::{Ending, Table, Tables};

const EXTENSION: &str = "mktb";

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of endgame tables [default: mekong/tables in the user's cache folder]
    #[arg(long, env = "MEKONG_TABLES", value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

impl Folder {
    pub fn path(&self) -> Result<PathBuf> {
        let usual = || Some(dirs::cache_dir()?.join("mekong").join("tables"));
        self.tables.clone().or_else(usual).context("this user has no cache folder: give --tables")
    }

    /// Every table that is here and whole.
    pub fn present(&self) -> Tables {
        let mut tables = Tables::default();
        let entries = self.path().into_iter().flat_map(fs::read_dir).flatten().flatten();
        for path in entries.map(|entry| entry.path()).filter(|path| path.extension() == Some(EXTENSION.as_ref())) {
            match read(&path) {
                Ok(table) => tables.insert(table),
                Err(error) => eprintln!("mekong: {} is left out: {error}", path.display()),
            }
        }
        tables
    }

    /// The tables of these endings, which come after those that they need. Any that is missing or damaged is made, and
    /// `kept` is told whether it could be written.
    pub fn provide(
        &self,
        endings: &[Ending],
        mut kept: impl FnMut(&Table, Result<()>) -> Result<()>,
    ) -> Result<Tables> {
        let (folder, mut tables) = (self.path()?, Tables::default());
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {msg}").expect("the template is valid");
        let bar = ProgressBar::new(endings.len() as u64).with_style(style);
        for ending in endings {
            let path = folder.join(format!("{ending}.{EXTENSION}"));
            let found = read(&path).and_then(|table| match table.ending() {
                other if other != ending => Err(io::Error::other(format!("it holds {other}"))),
                _ => Ok(table),
            });
            tables.insert(match found {
                Ok(table) => table,
                Err(error) => {
                    if path.exists() {
                        bar.suspend(|| eprintln!("mekong: making {} again: {error}", path.display()));
                    }
                    let table = tables.solve(ending, |plies| bar.set_message(format!("{ending}, ply {plies}")))?;
                    let written =
                        write(&folder, &path, &table).with_context(|| format!("cannot write {}", path.display()));
                    bar.suspend(|| kept(&table, written))?;
                    table
                }
            });
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(tables)
    }
}

fn read(path: &Path) -> io::Result<Table> {
    Table::from_bytes(fs::read(path)?).map_err(io::Error::other)
}

/// Under another name until it is whole, so that neither a kill nor a second process sees a part of it.
fn write(folder: &Path, path: &Path, table: &Table) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Made by hand, since a temporary file is otherwise readable by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(table.as_bytes())?;
    file.persist(path)?;
    Ok(())
}
