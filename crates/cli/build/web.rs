//! Builds the web app with npm, in a copy, so that the checkout is never written to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::run::{announce, command, output};

const SOURCES: [&str; 9] = [
    "package.json",
    "package-lock.json",
    "index.html",
    "embed.html",
    "tsconfig.json",
    "vite.config.ts",
    "plugins",
    "public",
    "src",
];

/// Checked first, so that nobody waits for the WebAssembly only to hear that Node is missing.
pub fn find_npm() -> Result<PathBuf> {
    const NEEDED: &str = "building the app needs Node.js 20.19 or later, with npm on PATH";
    let version = output(command(Path::new("node")).arg("--version")).context(NEEDED)?;
    let numbers: Vec<u32> = version.trim_start_matches('v').split('.').map_while(|part| part.parse().ok()).collect();
    ensure!(numbers >= vec![20, 19], "{NEEDED}; this is {version}");
    which::which("npm").context(NEEDED)
}

/// All but `src/platform/wasm`, into which developers copy this script's own output.
fn watch(web: &Path) -> Result<()> {
    let mut sources: Vec<PathBuf> = SOURCES.iter().filter(|&&name| name != "src").map(|name| web.join(name)).collect();
    for entry in web.join("src").read_dir()?.chain(web.join("src/platform").read_dir()?) {
        sources.extend(Some(entry?.path()).filter(|path| !path.ends_with("platform") && !path.ends_with("wasm")));
    }
    files::watch(&sources);
    Ok(())
}

/// Makes the copy, and installs its packages.
pub fn prepare(npm: &Path, web: &Path, copy: &Path) -> Result<()> {
    watch(web)?;
    for name in SOURCES {
        files::mirror(&web.join(name), &copy.join(name))?;
    }
    files::unless_fresh(
        &copy.with_file_name("npm.stamp"),
        || vec![copy.join("package-lock.json")],
        || run(npm, copy, "installing the app's npm packages", &["ci", "--omit=dev", "--no-audit", "--no-fund"]),
    )
}

/// Returns the folder of the built app.
pub fn build(npm: &Path, bindings: &Path, copy: &Path) -> Result<PathBuf> {
    files::mirror(bindings, &copy.join("src/platform/wasm"))?;
    files::unless_fresh(
        &copy.with_extension("stamp"),
        || SOURCES.map(|name| copy.join(name)).to_vec(),
        || run(npm, copy, "bundling the app", &["run", "build"]),
    )?;
    Ok(copy.join("dist"))
}

fn run(npm: &Path, copy: &Path, step: &str, arguments: &[&str]) -> Result<()> {
    announce(step);
    output(command(npm).env_remove("NODE_ENV").current_dir(copy).args(arguments)).map(drop)
}
