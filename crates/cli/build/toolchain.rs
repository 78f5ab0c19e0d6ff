//! Finds a Rust compiler that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::run::{announce, command, output};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// The compiler in use if it has the target; else a private one from conda-forge; else the one in use, by rustup.
pub fn find(work: &Path) -> Result<PathBuf> {
    let current = PathBuf::from(env::var_os("RUSTC").context("cargo sets RUSTC")?);
    let environment = work.join("rust");
    let private = environment.join(if cfg!(windows) { "Library/bin/rustc.exe" } else { "bin/rustc" });
    if let Some(ready) = [&current, &private].into_iter().find(|rustc| has_target(rustc)) {
        return Ok(ready.clone());
    }

    let mut failures = String::new();
    if let Ok(micromamba) = which::which("micromamba") {
        announce(&format!("installing Rust {CONDA_RUST} for WebAssembly from conda-forge, into the target folder"));
        let mut create = command(&micromamba);
        create
            .args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"])
            .arg(&environment);
        match output(create.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])) {
            Ok(_) => return Ok(private),
            Err(error) => failures += &format!("\n{error:#}"),
        }
    }
    announce(&format!("running `rustup target add {TARGET}`"));
    match output(command(Path::new("rustup")).args(["target", "add", TARGET])) {
        Ok(_) if has_target(&current) => return Ok(current),
        Ok(_) => failures += "\nrustup does not manage the compiler in use",
        Err(error) => failures += &format!("\n{error:#}"),
    }
    bail!("Rust's {TARGET} target is missing. Install it, or set MEKONG_APP to an app that is already built.{failures}")
}

fn has_target(rustc: &Path) -> bool {
    let libraries = output(command(rustc).args(["--print", "target-libdir", "--target", TARGET]));
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}
