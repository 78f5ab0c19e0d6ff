//! Builds the WebAssembly bundles and their TypeScript bindings.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::run::{announce, command, output};
use crate::{files, toolchain};

struct Bundle {
    name: &'static str,
    feature: &'static str,
    rustflags: &'static str,
}

const BUNDLES: [Bundle; 7] = [
    Bundle { name: "rules", feature: "rules", rustflags: "" },
    Bundle { name: "records", feature: "records", rustflags: "" },
    Bundle { name: "events", feature: "events", rustflags: "" },
    Bundle { name: "engine_scalar", feature: "engine", rustflags: "" },
    Bundle { name: "engine_simd", feature: "engine", rustflags: "-Ctarget-feature=+simd128" },
    Bundle { name: "study_scalar", feature: "study", rustflags: "" },
    Bundle { name: "study_simd", feature: "study", rustflags: "-Ctarget-feature=+simd128" },
];

/// Returns the folder that the app imports as `src/platform/wasm`: the bundles and the networks.
pub fn build(root: &Path, work: &Path) -> Result<PathBuf> {
    let bindings = work.join("bindings");
    let crates = ["rules", "tables", "engine", "events", "wasm"].map(|name| root.join("crates").join(name));
    let mut sources: Vec<_> = crates.iter().flat_map(|path| [path.join("src"), path.join("Cargo.toml")]).collect();
    sources.extend(["Cargo.toml", "Cargo.lock", "crates/cli/build/wasm.rs"].map(|file| root.join(file)));
    files::watch(&sources);
    for bundle in BUNDLES {
        let stamp = work.join(bundle.name).with_extension("stamp");
        files::unless_fresh(&stamp, &sources, || bind(&compile(root, work, &bundle)?, bundle.name, &bindings))?;
    }

    let networks = root.join("crates/engine/networks");
    files::mirror(&networks, &bindings.join("networks"))?;
    files::watch(&[networks]);
    Ok(bindings)
}

fn compile(root: &Path, work: &Path, bundle: &Bundle) -> Result<PathBuf> {
    let rustc = toolchain::find(work)?;
    announce(&format!("compiling the {} bundle to WebAssembly", bundle.name));
    let target_folder = work.join("target");
    let cargo = env::var_os("CARGO").context("cargo sets CARGO")?;
    output(
        command(Path::new(&cargo))
            .current_dir(root)
            .env("RUSTC", rustc)
            .env("RUSTFLAGS", bundle.rustflags)
            .env("CARGO_BUILD_BUILD_DIR", &target_folder)
            .args(["build", "--locked", "--package", "mekong-wasm", "--profile", "wasm", "--no-default-features"])
            .args(["--features", bundle.feature, "--target", toolchain::TARGET, "--target-dir"])
            .arg(&target_folder),
    )?;
    Ok(target_folder.join(toolchain::TARGET).join("wasm/mekong_wasm.wasm"))
}

fn bind(module: &Path, name: &str, out: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(out)
}
