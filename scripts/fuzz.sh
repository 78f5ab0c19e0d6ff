#!/usr/bin/env bash
# fuzz.sh [SECONDS [READER…]]: runs libFuzzer on each reader, for three minutes unless told otherwise.
# A finding is saved in crates/fuzz/inputs, where it fails the tests until it is fixed. It needs a C++ compiler.
set -euo pipefail

# Cargo calls this script in place of rustc for our own crates, so that only they are built again, with coverage.
if [ -n "${MEKONG_INSTRUMENT:-}" ]; then
  [[ " $* " != *" build_script_"* ]] || exec "$@"
  exec "$@" -Copt-level=2 -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares}
fi

cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
MEKONG_INSTRUMENT=1 RUSTC_WORKSPACE_WRAPPER=$PWD/scripts/fuzz.sh \
  cargo build --locked --workspace --bin mekong-fuzz --features mekong-fuzz/libfuzzer

seconds=${1:-180}
if [ $# -gt 1 ]; then shift; else set -- fen move record uci table compact network names tournament socket; fi
for reader in "$@"; do
  corpus=$target/corpus/$reader
  mkdir -p "$corpus"
  [ "$reader" != record ] || cp crates/rules/tests/records/dialects/* "$corpus"
  [ "$reader" != names ] || cp crates/events/tests/events/lists/* "$corpus"
  MEKONG_READER=$reader "$target/debug/mekong-fuzz" "$corpus" "crates/fuzz/inputs/$reader" \
    -max_total_time="$seconds" -max_len=2048 -timeout=20 -artifact_prefix="crates/fuzz/inputs/$reader/"
done
