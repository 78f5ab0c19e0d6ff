//! A full disk, a database that goes away, and a kill during a migration.

use std::process::{Command, Stdio};

use serde_json::json;
use sqlx::{AnyConnection, Connection, Executor};

use crate::games::EASY;
use crate::harness::{Database, PASSWORD, eventually};

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_a_win_for_now_and_loses_nothing() {
    let database = Database::sqlite();
    let dara = database.serve(&[]).sign_up("Dara");
    // Past this size a write fails, as on a full disk.
    let server = database.serve_after("trap '' XFSZ; ulimit -f 1500");
    let replies = EASY.iter().rev().map(|win| (win, dara.at(&server).post("wins", win)));
    let (stored, (win, refused)) = replies.enumerate().find(|(_, (_, reply))| reply.status != 200).unwrap();
    assert_eq!(refused.problem(), (503, "busy"));
    assert!(stored > 0 && database.log().contains("disk"), "{stored} {}", database.log());
    assert_eq!(dara.at(&server).get("account").body["points"], 10 * stored);

    drop(server);
    assert_eq!(dara.at(&database.serve(&[])).score(win), 10 * (stored as i64 + 1));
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
