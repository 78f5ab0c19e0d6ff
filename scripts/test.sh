#!/usr/bin/env bash
# Installs what the tests need, then runs them all: Rust, TypeScript and browser.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/postgres.sh

find_chromium() { echo "${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -1)}" | grep .; }

install_tools() {
  (cd web && npm ci --no-audit --no-fund --loglevel=error)
  find_chromium >/dev/null || install_package chromium "or set CHROMIUM to a Chromium or Chrome program"
}

# The downloads run beside the build, unless they may have to ask for a password.
if [ "$(id -u)" = 0 ]; then
  install_tools &
  installing=$!
else
  install_tools
fi
cargo test --locked --workspace --no-run
[ -z "${installing:-}" ] || wait "$installing"
start_postgres
cargo test --locked --workspace

cd web
npm run --silent bindings
CHROMIUM=$(find_chromium) npm test
