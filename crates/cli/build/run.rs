use std::env;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Tells the user what is happening. Cargo holds a build script's output back until it ends, so a terminal is better.
pub fn announce(step: &str) {
    let terminal = OpenOptions::new().write(true).open(if cfg!(windows) { "CONOUT$" } else { "/dev/tty" });
    if terminal.and_then(|mut terminal| writeln!(terminal, "\r{:>12} {step:<80}", "Mekong")).is_err() {
        println!("cargo::warning={step}");
    }
}

/// A command without the compiler settings of the outer build, which are meant for another target.
pub fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if ["RUSTC", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"]
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command and returns what it printed, or an error that holds all of its output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    let arguments: Vec<_> = command.get_args().collect();
    ensure!(output.status.success(), "{} {arguments:?} failed:\n{stdout}{stderr}", command.get_program().display());
    Ok(stdout.trim().to_owned())
}
