#!/usr/bin/env bash
# Installs what the tests need, then runs them all: Rust, TypeScript and browser.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/postgres.sh

# The headless shell is Chromium without its own windows, and takes half the time.
find_chromium() {
  echo "${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -1)}" | grep .
}

install_tools() {
  (cd web && npm ci --no-audit --no-fund --loglevel=error)
  local advice="or set CHROMIUM to a Chromium or Chrome program"
  find_chromium >/dev/null || install_package chromium-headless-shell "$advice" || install_package chromium "$advice"
}

# The downloads take what time the build leaves, unless they may have to ask for a password.
if [ "$(id -u)" = 0 ]; then
  (renice -n 19 -p $BASHPID >/dev/null; install_tools) &
  installing=$!
else
  install_tools
fi
cargo test --locked --workspace --no-run
[ -z "${installing:-}" ] || wait "$installing"
start_postgres

# Each suite leaves a core idle at times, so they run side by side.
web_log=$(mktemp)
(cd web && npm run --silent bindings && npx vitest run && CHROMIUM=$(find_chromium) npx playwright test) >"$web_log" 2>&1 &
web_tests=$!
failed=0
# The tests of faults mostly wait, so more run at once than there are cores.
cargo test --locked --workspace -- --test-threads $(($(getconf _NPROCESSORS_ONLN) + 3)) || failed=1
echo "Waiting for the app's tests"
wait "$web_tests" || failed=1
cat "$web_log"
rm "$web_log"
exit $failed
