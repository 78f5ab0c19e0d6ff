#!/usr/bin/env bash
# Installs what the tests need, then runs them all: Rust, TypeScript and browser.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/postgres.sh

cargo build --locked
start_postgres
cargo test --locked --workspace

cd web
npm ci --no-audit --no-fund --loglevel=error
npm run --silent bindings
if [ -z "${CHROMIUM:-}" ]; then
  CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)
fi
if [ -z "$CHROMIUM" ]; then
  install_package chromium "or set CHROMIUM to a Chromium or Chrome program"
  CHROMIUM=$(command -v chromium)
fi
export CHROMIUM
npm test
