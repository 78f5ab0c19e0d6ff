//! Builds the WebAssembly bundles and their TypeScript bindings.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::run::{announce, command, output};
use crate::{features, files, simd, toolchain};

struct Bundle {
    name: &'static str,
    feature: &'static str,
    tuning: Tuning,
}

enum Tuning {
    Speed,
    Simd,
    /// For bundles with no search. It is also quicker to compile.
    Size,
    /// For the bundle that the first screen waits for.
    Smallest,
}

const BUNDLES: [Bundle; 8] = [
    Bundle { name: "rules", feature: "rules", tuning: Tuning::Smallest },
    Bundle { name: "records", feature: "records", tuning: Tuning::Size },
    Bundle { name: "events", feature: "events", tuning: Tuning::Size },
    Bundle { name: "workbooks", feature: "workbooks", tuning: Tuning::Size },
    Bundle { name: "engine_scalar", feature: "engine", tuning: Tuning::Speed },
    Bundle { name: "engine_simd", feature: "engine", tuning: Tuning::Simd },
    Bundle { name: "study_scalar", feature: "study", tuning: Tuning::Speed },
    Bundle { name: "study_simd", feature: "study", tuning: Tuning::Simd },
];

/// Returns the folder that the app imports as `src/platform/wasm`: the bundles and the networks.
pub fn build(root: &Path, work: &Path) -> Result<PathBuf> {
    let bindings = work.join("bindings");
    let crates = ["rules", "tables", "engine", "events", "wasm"].map(|name| root.join("crates").join(name));
    let mut settings: Vec<_> = crates.iter().map(|path| path.join("Cargo.toml")).collect();
    settings.extend(["Cargo.toml", "Cargo.lock"].map(|file| root.join(file)));
    settings.extend(["features.rs", "simd.rs", "wasm.rs"].map(|file| root.join("crates/cli/build").join(file)));
    files::watch(&settings);
    files::watch(&crates.map(|path| path.join("src")));
    for bundle in BUNDLES {
        // Cargo keeps only the last bundle, and would link them all again. So each has its own list of sources.
        let (stamp, list) =
            (work.join(bundle.name).with_extension("stamp"), work.join(bundle.name).with_extension("d"));
        let inputs = || [settings.clone(), sources_in(&list)].concat();
        files::unless_fresh(&stamp, inputs, || {
            let module = compile(root, work, &bundle)?;
            fs::copy(module.with_extension("d"), &list)?;
            bind(&module, &bundle, &bindings)
        })?;
    }

    let networks = root.join("crates/engine/networks");
    files::mirror(&networks, &bindings.join("networks"))?;
    files::watch(&[networks]);
    Ok(bindings)
}

/// The files that remain of those that Cargo listed, in the syntax of Make, as the sources of a bundle.
fn sources_in(list: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(list).unwrap_or_default().replace("\\ ", "\0");
    let paths = text.trim_end().split(' ').skip(1).map(|path| PathBuf::from(path.replace('\0', " ")));
    paths.filter(|path| path.is_file()).collect()
}

fn compile(root: &Path, work: &Path, bundle: &Bundle) -> Result<PathBuf> {
    let rustc = toolchain::find(work)?;
    announce(&format!("compiling the {} bundle to WebAssembly", bundle.name));
    let target_folder = work.join("target");
    let mut cargo = command(Path::new(&env::var_os("CARGO").context("cargo sets CARGO")?));
    cargo
        .current_dir(root)
        .env("RUSTC", rustc)
        .env("RUSTFLAGS", features::RUSTFLAGS)
        .env("CARGO_BUILD_BUILD_DIR", &target_folder)
        .args(["build", "--locked", "--package", "mekong-wasm", "--profile", "wasm", "--no-default-features"])
        .args(["--features", bundle.feature, "--target", toolchain::TARGET, "--target-dir"])
        .arg(&target_folder);
    match bundle.tuning {
        Tuning::Speed => {}
        Tuning::Simd => simd::enable(&mut cargo)?,
        Tuning::Smallest => {
            for name in ["wasm", "rules", "engine"] {
                cargo.arg("--config").arg(format!("profile.wasm.package.mekong-{name}.opt-level='z'"));
            }
        }
        Tuning::Size => {
            cargo.args(["--config", "profile.wasm.package.mekong-wasm.opt-level='s'"]);
        }
    }
    output(&mut cargo)?;
    Ok(target_folder.join(toolchain::TARGET).join("wasm/mekong_wasm.wasm"))
}

fn bind(module: &Path, bundle: &Bundle, out: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes(bundle.name, features::disown_reference_types(fs::read(module)?));
    bindgen.out_name(bundle.name).web(true)?.typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(out)?;
    let bound = fs::read(out.join(format!("{}_bg.wasm", bundle.name)))?;
    features::check(&bound, matches!(bundle.tuning, Tuning::Simd))
        .with_context(|| format!("the {} bundle would not run on the oldest browsers", bundle.name))
}
