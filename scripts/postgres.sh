# shellcheck shell=bash
# start_postgres: runs a PostgreSQL of its own until the script ends, and sets MEKONG_TEST_POSTGRES.
# If that is set already, to a URL without a database name, that server is used instead.
start_postgres() {
  [ -z "${MEKONG_TEST_POSTGRES:-}" ] || return 0
  local bin port as_owner=(env)
  find_initdb() { command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -1 | grep .; }
  find_initdb >/dev/null || install_package postgresql "so that initdb is on PATH"
  bin=$(dirname "$(find_initdb)")
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(s.address().port + ''); s.close(); })")

  postgres_folder=$(mktemp -d /tmp/mekong-postgres.XXXXXX)
  # PostgreSQL refuses to run as root.
  if [ "$(id -u)" = 0 ]; then
    chown nobody "$postgres_folder"
    as_owner=(runuser -u nobody --)
  fi
  postgres_control=("${as_owner[@]}" "$bin/pg_ctl" --pgdata "$postgres_folder" --silent)
  trap 'cd /; "${postgres_control[@]}" stop --mode immediate; rm -rf "$postgres_folder"' EXIT
  (
    cd /
    "${as_owner[@]}" "$bin/initdb" --pgdata "$postgres_folder" --username mekong --auth trust --encoding UTF8 \
      --no-locale --no-sync >/dev/null
    "${postgres_control[@]}" start --log "$postgres_folder/log" -o "-p $port -h 127.0.0.1 -k $postgres_folder"
  )
  export MEKONG_TEST_POSTGRES=postgres://mekong@127.0.0.1:$port
}
