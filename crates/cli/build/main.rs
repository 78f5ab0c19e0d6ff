//! Builds the web app, WebAssembly included, and embeds it in the program.
//!
//! The work is done in `app-build` in the target folder, which all profiles share. `MEKONG_APP` can name the folder of
//! an app that is already built.

mod embed;
mod features;
mod files;
mod run;
mod simd;
mod toolchain;
mod wasm;
mod web;

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result};

fn main() -> Result<()> {
    simd::compile_if_asked()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("cargo sets CARGO_MANIFEST_DIR")?);
    let root = package.ancestors().nth(2).context("this crate is in the workspace's `crates`")?;
    println!("cargo::rerun-if-env-changed=MEKONG_APP");
    if let Some(app) = env::var_os("MEKONG_APP").map(|app| root.join(app)) {
        println!("cargo::rerun-if-changed={}", app.display());
        return embed::write(&app, &out);
    }

    let work = out.ancestors().nth(4).context("OUT_DIR is in a profile's `build` folder")?.join("app-build");
    fs::create_dir_all(&work)?;
    let lock = File::create(work.join("lock"))?;
    lock.lock()?;

    let (npm, copy) = (web::find_npm()?, work.join("web"));
    let bindings = thread::scope(|scope| {
        let preparing = scope.spawn(|| web::prepare(&npm, &root.join("web"), &copy));
        let bindings = wasm::build(root, &work);
        preparing.join().expect("preparing does not panic").and(bindings)
    })?;
    embed::write(&web::build(&npm, &bindings, &copy)?, &out)
}
