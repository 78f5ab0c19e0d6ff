//! The command line, described for shells and for `man`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

pub fn completions(args: &Completions, mut command: Command) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mekong", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

#[derive(clap::Args)]
pub struct Man {
    /// Where to write mekong.1 and a page for each command
    folder: PathBuf,
}

pub fn man(args: &Man, command: Command) -> Result<()> {
    let written = std::fs::create_dir_all(&args.folder).and_then(|()| clap_mangen::generate_to(command, &args.folder));
    written.with_context(|| format!("cannot write to {}", args.folder.display()))
}
