//! Builds the web app with npm, in a copy, so that the checkout is never written to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::run::{announce, command, output};

const SOURCES: [&str; 7] =
    ["package.json", "package-lock.json", "index.html", "tsconfig.json", "vite.config.ts", "public", "src"];

/// Checked first, so that nobody waits for the WebAssembly only to hear that Node is missing.
pub fn find_npm() -> Result<PathBuf> {
    const NEEDED: &str = "building the app needs Node.js 20.19 or later, with npm on PATH";
    let version = output(command(Path::new("node")).arg("--version")).context(NEEDED)?;
    let numbers: Vec<u32> = version.trim_start_matches('v').split('.').map_while(|part| part.parse().ok()).collect();
    ensure!(numbers >= vec![20, 19], "{NEEDED}; this is {version}");
    which::which("npm").context(NEEDED)
}

/// Returns the folder of the built app.
pub fn build(npm: &Path, web: &Path, bindings: &Path, work: &Path) -> Result<PathBuf> {
    let copy = work.join("web");
    files::watch(&SOURCES.map(|name| web.join(name)));
    for name in SOURCES {
        files::mirror(&web.join(name), &copy.join(name))?;
    }
    files::mirror(bindings, &copy.join("src/wasm"))?;

    let npm = |step: &str, arguments: &[&str]| {
        announce(step);
        output(command(npm).env_remove("NODE_ENV").current_dir(&copy).args(arguments)).map(drop)
    };
    files::unless_fresh(&work.join("npm.stamp"), &[copy.join("package-lock.json")], || {
        npm("installing the app's npm packages", &["ci", "--omit=dev", "--no-audit", "--no-fund"])
    })?;
    files::unless_fresh(&work.join("web.stamp"), &SOURCES.map(|name| copy.join(name)), || {
        npm("bundling the app", &["run", "build"])
    })?;
    Ok(copy.join("dist"))
}
