//! Compiles our own crates with SIMD, and shares the other crates with the scalar bundles.
//!
//! `RUSTFLAGS` would have Cargo compile every dependency once more. So Cargo is told to run this program in place of the
//! compiler, for the workspace's crates only.

use std::env;
use std::process::{self, Command};

use anyhow::{Context, Result};

const MARK: &str = "MEKONG_SIMD_COMPILER";

pub fn enable(cargo: &mut Command) -> Result<()> {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(MARK, "1");
    Ok(())
}

/// Runs the compiler and exits, if Cargo started this program for that.
pub fn compile_if_asked() -> Result<()> {
    if env::var_os(MARK).is_none() {
        return Ok(());
    }
    let mut arguments = env::args_os().skip(1);
    let mut rustc = Command::new(arguments.next().context("cargo names the compiler")?);
    // Cargo also asks which features the target has, and the answer must hold for the shared crates.
    let flag = env::var_os("CARGO_CRATE_NAME").map(|_| "-Ctarget-feature=+simd128");
    process::exit(rustc.args(arguments).args(flag).status()?.code().unwrap_or(1))
}
