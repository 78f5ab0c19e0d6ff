#!/usr/bin/env bash
# Measures everything in docs/benchmarks.md, in about two hours on two idle cores.
# Name parts to run only those; `parts`, at the end, lists them.
# A match of the same build resumes from its log in target/benchmarks.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
source scripts/postgres.sh
source scripts/python.sh

PATH=$PATH:/usr/games
command -v fairy-stockfish >/dev/null || install_package fairy-stockfish "version 11.1"
command -v hyperfine >/dev/null || install_package hyperfine "which times commands"
[ -x /usr/bin/time ] || install_package time "which measures peak memory"
install_chromium
CHROMIUM=$(find_chromium)
export CHROMIUM
cargo build --locked --release --package mekong --package mekong-lab
(cd web && { [ -d node_modules ] || npm ci --no-audit --no-fund --loglevel=error; } && npm run --silent bindings)

target=${CARGO_TARGET_DIR:-target}
build=$(cat "$target/release/mekong" web/src/platform/wasm/engine_simd_bg.wasm | cksum | cut -d' ' -f1)
games=$target/benchmarks/$build
lab=$target/release/mekong-lab
# The peers have no tables, so ours plays without any.
export MEKONG_TABLES=$target/benchmarks/tables
rm -rf "$MEKONG_TABLES"
ours="$target/release/mekong uci"
ours_wasm="web/node_modules/.bin/tsx web/tools/uci.ts"
peer_wasm="node --no-experimental-fetch web/node_modules/fairy-stockfish-nnue.wasm/uci.js"

perft() {
  # Ours is over in a second, so one round can fall wholly within a slow spell of the machine.
  for _ in 1 2 3 4 5; do
    hyperfine --runs 3 --command-name mekong --command-name fairy-stockfish \
      "$target/release/mekong perft 6 --variant makruk" \
      "printf 'setoption name UCI_Variant value makruk\nposition startpos\ngo perft 6\nquit\n' | fairy-stockfish"
  done
}

speed() {
  echo -n "Native: "
  "$lab" speed "$ours" fairy-stockfish
  echo -n "WebAssembly: "
  "$lab" speed "$ours_wasm" "$peer_wasm"
  for _ in 1 2 3 4 5; do
    echo -n "Two threads: "
    "$lab" speed "$ours" "$ours" --first-option Threads=2
  done
}

browser() {
  (cd web && npx tsx tools/browser-figures.ts)
}

# OLD_MEKONG may name an earlier release's program, to be measured in the same run.
moves() {
  local programs=(${OLD_MEKONG:+"$(realpath "$OLD_MEKONG")"} "$(realpath "$target/release/mekong")")
  (cd web && npx tsx tools/move-cost.ts "${programs[@]}")
}

native() {
  "$lab" match "$ours" fairy-stockfish --pace 100ms --games 300 --concurrency 2 --pgn "$games/native.pgn"
}

wasm() {
  for variant in makruk ouk; do
    "$lab" match "$ours_wasm" "$peer_wasm" --variant $variant --pace 20ms --games 60 --concurrency 2 \
      --pgn "$games/wasm-$variant.pgn"
  done
}

# OLD_MEKONG names the last release's program. OLD_CHECKOUT names its checkout, built, with `npm run bindings` done.
release() {
  [ -n "${OLD_MEKONG:-}" ] || { echo "Left out, since OLD_MEKONG is not set." && return; }
  local terms=(--book crates/lab/book.txt --adjudicate --concurrency 2)
  for variant in makruk ouk; do
    "$lab" match "$ours" "$OLD_MEKONG uci" --variant $variant --pace 100ms --games 100 "${terms[@]}"
  done
  "$lab" match "$ours" "$OLD_MEKONG uci" --pace 1000ms --games 12 "${terms[@]}"
  [ -z "${OLD_CHECKOUT:-}" ] ||
    "$lab" match "$ours_wasm" "web/node_modules/.bin/tsx $OLD_CHECKOUT/web/tools/uci.ts" --pace 50ms --games 80 "${terms[@]}"
}

python() {
  install_python_tools
  install_wheel release
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check pyffish==0.0.90
  "$python_tools/bin/python" crates/python/benchmark.py
}

kar() {
  "$lab" match "$ours" "$peer_wasm" --variant kar-ouk --pace 20000nodes --games 40 --concurrency 2
}

threads() {
  "$lab" match "$ours" "$ours" --first-option Threads=2 --pace 5ms --games 200 --pgn "$games/threads.pgn"
}

ladder() {
  for variant in makruk ouk-casual; do
    "$lab" ladder easy levels skills --variant $variant
  done
  "$lab" ladder practice --games 20
}

rungs() {
  "$lab" rungs 6 12 --endings 30
  "$lab" rungs 1 child --games 100
  "$lab" rungs
}

learners() {
  (cd web && npx tsx tools/learners.ts)
}

review() {
  "$lab" reviews web/src/chess/puzzles/puzzles.txt --every 5 --moves 500 2>/dev/null
}

book() {
  local older="$ours --network crates/engine/networks/levels.mknn"
  "$lab" match "$ours" "$older" --pace 3000nodes --games 80
  "$lab" match "$ours" "$older" --pace 3000nodes --games 80 --book crates/lab/book.txt
}

server() {
  command -v sqlite3 >/dev/null || install_package sqlite3 "the command-line shell"
  start_postgres
  (cd web && npx tsx tools/server-figures.ts)
}

load() {
  start_postgres
  for count in 2000 9000; do
    "$lab" load --games $count 2>/dev/null
    psql --quiet "$MEKONG_TEST_POSTGRES/postgres" --command "CREATE DATABASE load_$$_$count"
    "$lab" load --games $count --database "$MEKONG_TEST_POSTGRES/load_$$_$count" 2>/dev/null
  done
}

sync() {
  command -v sqlite3 >/dev/null || install_package sqlite3 "the command-line shell"
  start_postgres
  echo SQLite
  "$lab" sync 2> >(grep -v '"level":"INFO"' >&2)
  echo PostgreSQL
  psql --quiet "$MEKONG_TEST_POSTGRES/postgres" --command "CREATE DATABASE few_$$" --command "CREATE DATABASE many_$$"
  "$lab" sync --databases "$MEKONG_TEST_POSTGRES"/{few,many}_$$ 2> >(grep -v '"level":"INFO"' >&2)
  echo "In the browser"
  (cd web && npx tsx tools/sync-figures.ts)
}

seeks() {
  start_postgres
  for players in "" --rated; do
    echo -n "SQLite ${players:-guests}: "
    "$lab" seeks --players 2000 $players 2>&1 | tail -1
    psql --quiet "$MEKONG_TEST_POSTGRES/postgres" --command "CREATE DATABASE seeks_$$_${#players}"
    echo -n "PostgreSQL ${players:-guests}: "
    "$lab" seeks --players 2000 $players --database "$MEKONG_TEST_POSTGRES/seeks_$$_${#players}" 2>&1 | tail -1
  done
}

arena() {
  start_postgres
  echo -n "SQLite: "
  "$lab" arena --players 1000 2>&1 | tail -1
  psql --quiet "$MEKONG_TEST_POSTGRES/postgres" --command "CREATE DATABASE arena_$$"
  echo -n "PostgreSQL: "
  "$lab" arena --players 1000 --database "$MEKONG_TEST_POSTGRES/arena_$$" 2>&1 | tail -1
}

chases() {
  (cd web && npx tsx tools/chase-figures.ts)
  "$lab" endings compare
  "$lab" endings compare --variant makruk-school
}

report() {
  start_postgres
  psql --quiet "$MEKONG_TEST_POSTGRES/postgres" --command "CREATE DATABASE report_$$"
  for database in "" "$MEKONG_TEST_POSTGRES/report_$$"; do
    echo "${database:-SQLite}"
    web/node_modules/.bin/tsx web/tools/report-figures.ts "$target/release/mekong" $database
  done
}

tables() {
  local build=("$target/release/mekong" table build --variant makruk)
  hyperfine --runs 5 --prepare "rm -rf $MEKONG_TABLES" --cleanup "rm -r $MEKONG_TABLES" "${build[*]} KSMvK"
  for endings in KSMvK "" KNSMvK; do
    /usr/bin/time --format "${endings:-All of up to four men}: %e s, %U + %S CPU-seconds, %M KB at most" \
      "${build[@]}" $endings 2>&1 | tail -1
    du -sh "$MEKONG_TABLES"
    rm -r "$MEKONG_TABLES"
  done
  for variant in makruk ouk makruk-school ouk-casual; do
    "$lab" endings check --variant $variant --every "${CHECK_EVERY:-1}" 2>/dev/null
  done
}

convert() {
  local mekong=$target/release/mekong files=$target/benchmarks/convert
  mkdir -p "$files"
  # The games of the rules' test vectors, over and over, as PGN.
  node -e '
    const games = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
    let plies = 0;
    for (let number = 0; number < 10000; number++) {
      const { variant, moves } = games[number % games.length];
      plies += moves.split(" ").length;
      console.log(`[Event "Benchmark"]\n[Round "${number}"]\n[Variant "${variant}"]\n\n${moves} *\n`);
    }
    console.error(`10,000 games of ${Math.round(plies / 10000)} plies on average`);
  ' <crates/rules/tests/vectors/games.jsonl | "$mekong" convert - --to pgn >"$files/10000.pgn"
  for _ in $(seq 10); do cat "$files/10000.pgn"; done >"$files/100000.pgn"

  hyperfine --runs 3 --parameter-list format pgn,thai,json "$mekong convert $files/10000.pgn --to {format}"
  for count in 10000 100000; do
    /usr/bin/time --format "$count games: %M KB at most" "$mekong" convert "$files/$count.pgn" --to pgn >/dev/null
  done
  rm -r "$files"
}

pairing() {
  echo -n "Native: "
  cargo run --quiet --locked --release --package mekong-events --example pairing
  echo -n "WebAssembly: "
  (cd web && npx tsx tools/pairing-figures.ts)
}

parts=(
  perft speed native wasm release kar threads python
  browser moves
  ladder rungs learners
  review book
  server load seeks arena
  sync report
  convert tables chases
  pairing
)
[ $# -gt 0 ] || set -- "${parts[@]}"
for part in "$@"; do
  echo "== $part"
  [[ " ${parts[*]} " == *" $part "* ]] || { echo "There is no such part. The parts are: ${parts[*]}" >&2 && exit 1; }
  $part
done
