#!/usr/bin/env bash
# Installs what the tests need, then runs them all: Rust, Python, TypeScript and browser.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/postgres.sh
source scripts/python.sh

export MEKONG_TEST_FIREFOX=${MEKONG_TEST_FIREFOX:-$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)/firefox}
has_firefox() { [ -x "$MEKONG_TEST_FIREFOX/bin/geckodriver" ]; }

install_tools() {
  (cd web && npm ci --no-audit --no-fund --loglevel=error)
  install_python_tools
  install_chromium
  # WebKitGTK with a display, an ACME authority, and the libraries of Firefox.
  hash WebKitWebDriver xvfb-run xauth pebble openssl 2>/dev/null && has_firefox ||
    install_package "webkit2gtk-driver xvfb xauth pebble openssl libdbus-glib-1-2 libxt6" "or their like"
  has_firefox || ! command -v micromamba >/dev/null ||
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$MEKONG_TEST_FIREFOX" \
      firefox=91.13 geckodriver=0.30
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
left_out=()
has_firefox || left_out=(--grep-invert "Firefox 91")

# Each suite leaves a core idle at times, so they run side by side.
web_log=$(mktemp)
(cd web && npm run --silent bindings && npx vitest run && CHROMIUM=$(find_chromium) npx playwright test "${left_out[@]}") >"$web_log" 2>&1 &
web_tests=$!
failed=0
# The tests of faults mostly wait, so more run at once than there are cores.
cargo test --locked --workspace -- --test-threads $(($(getconf _NPROCESSORS_ONLN) + 3)) || failed=1
install_wheel dev && test_wheel || failed=1
echo "Waiting for the app's tests"
wait "$web_tests" || failed=1
cat "$web_log"
rm "$web_log"
has_firefox || echo "Firefox 91 was not tested: install micromamba, which fetches it from conda-forge."
exit $failed
