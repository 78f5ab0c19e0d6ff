//! A full disk, a database that goes away, and a kill during a migration.

use std::process::{Command, Stdio};

use serde_json::json;
use sqlx::{AnyConnection, Connection, Executor};

use crate::games::EASY;
use crate::harness::{Database, PASSWORD, Server, eventually};

/// Serves on a disk that is full once a file has this many blocks of 512 bytes.
#[cfg(target_os = "linux")]
fn serve_with_room_for(database: &Database, blocks: u32) -> Server {
    database.serve_after(&format!("trap '' XFSZ; ulimit -S -f {blocks}"))
}

#[cfg(target_os = "linux")]
fn free_the_disk(server: &Server) {
    let unlimited = Some((rlimit::INFINITY, rlimit::INFINITY));
    rlimit::prlimit(server.process.id() as i32, rlimit::Resource::FSIZE, unlimited, None).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_wins_only_until_it_is_freed() {
    let database = Database::sqlite();
    let dara = database.serve(&[]).sign_up("Dara");
    let server = serve_with_room_for(&database, 1500);
    let dara = dara.at(&server);
    let stored = EASY.iter().rev().take_while(|win| dara.post("wins", win).status == 200).count();
    assert!(stored > 0 && database.log().contains("disk"), "{stored} {}", database.log());
    // More than the pool has connections, so that each has a transaction fail.
    let waiting: Vec<_> = EASY.iter().rev().skip(stored).take(10).collect();
    for win in &waiting {
        let refused = dara.post("wins", win);
        assert_eq!((refused.problem(), refused.cause()), ((503, "busy"), "disk-full"));
    }
    assert_eq!(dara.get("account").body["points"], 10 * stored);
    assert_eq!([0; 3].map(|_| dara.get("/healthz").status), [503; 3]);

    free_the_disk(&server);
    assert_eq!(waiting.iter().map(|win| dara.score(win)).max(), Some(10 * (stored as i64 + 10)));
    eventually(|| dara.get("/healthz").status == 200);
}

#[test]
#[cfg(target_os = "linux")]
fn it_starts_on_a_full_disk_and_migrates_once_there_is_room() {
    let database = Database::sqlite();
    std::fs::write(database.folder.path().join("test.sqlite"), include_bytes!("../frozen/0.1/mekong.sqlite")).unwrap();
    let server = serve_with_room_for(&database, 8);
    let guest = server.guest();
    assert_eq!(guest.get("/").status, 200);
    for path in ["/healthz", "leaderboard"] {
        let refused = guest.get(path);
        assert_eq!((refused.problem(), refused.cause()), ((503, "busy"), "disk-full"));
    }

    free_the_disk(&server);
    eventually(|| guest.get("/healthz").status == 200);
    assert_eq!(server.sign_up("Dara").score(&EASY[0]), 10);
}

#[test]
fn health_fails_while_the_database_takes_no_write_and_does_not_wait_for_it() {
    let database = Database::postgres();
    let server = database.serve(&[]);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut obstacle = runtime.block_on(AnyConnection::connect(&database.url)).unwrap();
    runtime.block_on(obstacle.execute("BEGIN; LOCK TABLE health_check IN EXCLUSIVE MODE")).unwrap();
    for _ in 0..2 {
        assert_eq!(server.guest().get("/healthz").cause(), "unavailable");
    }
    runtime.block_on(obstacle.close()).unwrap();
    eventually(|| server.guest().get("/healthz").status == 200);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_no_part_of_a_backup() {
    let database = Database::sqlite();
    drop(database.serve(&[]));
    database.run(&["backup", "whole"]).unwrap();
    let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" backup part --database whole";
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_mekong")]).current_dir(&database.folder).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write part"));
    assert!(!database.folder.path().join("part").exists());
}

#[test]
fn a_database_that_goes_away_is_reported_and_used_again() {
    let mut database = Database::postgres();
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    dara.score(&EASY[51]);

    let (cluster, name) =
        database.url.rsplit_once('/').map(|(cluster, name)| (cluster.to_owned(), name.to_owned())).unwrap();
    database.url = format!("{cluster}/postgres");
    database.execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
    database
        .execute(&format!("SELECT 1 FROM pg_stat_activity, pg_terminate_backend(pid, 5000) WHERE datname = '{name}'"));
    let refused = dara.post("wins", &EASY[50]);
    assert_eq!((refused.problem(), refused.header("retry-after")), ((503, "busy"), "10"));
    assert_eq!(refused.cause(), "unavailable");
    assert_eq!([dara.get("/healthz").status, dara.get("/").status], [503, 200]);

    database.execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
    assert_eq!(dara.score(&EASY[50]), 20);
    eventually(|| dara.post("live/games", &json!({ "variant": "ouk" })).status == 201);
}

fn assert_serves(database: &Database) {
    let server = database.serve(&[]);
    server.sign_up("Dara");
    assert_eq!(server.sign_in("Dara", PASSWORD).status, 200);
    assert_eq!(server.guest().get("live/ratings/ouk").status, 200);
}

#[test]
fn sqlite_survives_a_kill_during_a_migration() {
    // The journal is there for as long as a migration's transaction is open.
    let interrupted = std::iter::repeat_with(Database::sqlite).take(50).find(|database| {
        let [journal, log] = ["journal", "wal"].map(|kind| database.folder.path().join(format!("test.sqlite-{kind}")));
        let mut server = database.command(&["serve", "--port", "0"]).stdout(Stdio::null()).spawn().unwrap();
        let has_begun = || database.folder.path().join("test.sqlite").metadata().is_ok_and(|file| file.len() > 0);
        while !(has_begun() && journal.exists() || log.exists()) {
            assert_eq!(server.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        server.kill().and_then(|()| server.wait()).unwrap();
        journal.exists()
    });
    assert_serves(&interrupted.unwrap());
}

#[test]
fn postgres_survives_a_kill_during_a_migration() {
    let database = Database::postgres();
    // While this is uncommitted, the migration that makes the same table waits half done.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut obstacle = runtime.block_on(AnyConnection::connect(&database.url)).unwrap();
    runtime.block_on(obstacle.execute("BEGIN; CREATE TABLE ratings ()")).unwrap();
    let mut server = database.command(&["serve", "--port", "0"]).spawn().unwrap();
    let waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'";
    eventually(|| database.execute(waiting) == 1);
    server.kill().and_then(|()| server.wait()).unwrap();
    runtime.block_on(obstacle.close()).unwrap();
    assert_serves(&database);
}
