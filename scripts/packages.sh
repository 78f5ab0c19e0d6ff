#!/usr/bin/env bash
# packages.sh [python|npm]: builds the Python wheel and the npm package into target/dist, or only one of them.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/python.sh

[[ ${1:-npm} =~ ^(python|npm)$ ]] || { echo "The packages are python and npm." >&2 && exit 1; }
dist=$(mkdir -p "${CARGO_TARGET_DIR:-target}/dist" && cd "${CARGO_TARGET_DIR:-target}/dist" && pwd)

if [ "${1:-python}" = python ]; then
  install_python_tools
  "$python_tools/bin/maturin" build --release --manifest-path crates/python/Cargo.toml --out "$dist"
fi

if [ "${1:-npm}" = npm ]; then
  # The package takes the WebAssembly that the program's build makes.
  cargo build --locked --release --package mekong
  cd web
  [ -d node_modules ] || npm ci --no-audit --no-fund --loglevel=error
  npm run --silent bindings
  npx tsx tools/pack.ts "$dist"
fi
