//! Running a server: its description, its commands, starting and stopping.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::games::EASY;
use crate::harness::{Database, PASSWORD, eventually};

on_both_databases!(
    every_route_is_described_and_refuses_with_a_problem,
    a_password_can_be_reset,
    a_database_of_another_version_is_refused_untouched,
    it_listens_on_loopback_and_stops_cleanly,
);

fn every_route_is_described_and_refuses_with_a_problem(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    let description = dara.get("/api/openapi.json").body;
    let paths = description["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 59);
    for route in concat!(include_str!("../frozen/0.1/routes.txt"), include_str!("../frozen/0.2/routes.txt")).lines() {
        let [method, path, id] = route.split(' ').collect::<Vec<_>>().try_into().unwrap();
        assert_eq!(paths[path][method]["operationId"], id);
    }
    let field = |schema: &str, name: &str| &description["components"]["schemas"][schema]["properties"][name];
    for schema in ["Claim", "Challenge"] {
        assert_eq!(field(schema, "variant")["$ref"], "#/components/schemas/Variant");
    }
    assert_eq!(description["components"]["schemas"]["Variant"]["enum"][2], "makruk");
    assert_eq!(field("Credentials", "password")["minLength"], 8);
    assert!(field("Round", "key").to_string().contains("#/components/schemas/Key"));
    assert_eq!(description["components"]["schemas"]["Key"]["minLength"], 16);
    for (path, operations) in paths {
        assert_eq!(dara.try_send("PATCH", path, "").unwrap().problem().0, 405);
        for (method, operation) in operations.as_object().unwrap() {
            assert!(operation["responses"]["default"].is_object());
            if operation["requestBody"].is_object() {
                let status = |body| dara.try_send(&method.to_uppercase(), path, body).unwrap().problem().0;
                assert_eq!([status("{"), status("5")], [400, 422], "{path}");
            }
        }
    }
    for path in ["nothing", "wins/x", "wins/5"] {
        assert_eq!(dara.get(path).problem(), (404, "not-found"));
    }
}

fn a_password_can_be_reset(database: &Database) {
    let server = database.serve(&[]);
    let welcome = server.guest().post("accounts", &json!({ "name": "Dara", "password": PASSWORD }));
    let dara = server.guest().with_cookie_of(&welcome);
    let said = database.run(&["account", "reset-password", "dara"]).unwrap();
    assert_eq!(server.sign_in("Dara", said.split_whitespace().last().unwrap()).status, 200);
    assert_eq!([dara.get("account").status, server.sign_in("Dara", PASSWORD).status], [401, 401]);
    let recovery = json!({ "name": "Dara", "recovery_code": welcome.body["recovery_code"], "password": PASSWORD });
    assert_eq!(server.guest().post("recoveries", &recovery).problem(), (401, "wrong-code"));
    assert!(database.run(&["account", "reset-password", "nobody"]).unwrap_err().contains("no account named 'nobody'"));
}

fn a_database_of_another_version_is_refused_untouched(database: &Database) {
    assert_eq!(database.serve(&[]).guest().get("about").status, 200);
    database.execute("UPDATE engines SET last_run_at = 5");
    let assert_refused = |cause| {
        for command in [["serve", "--port", "0"], ["account", "ban", "Dara"]] {
            let message = database.run(&command).unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
    };
    database.execute(
        "UPDATE _sqlx_migrations SET version = 9999 WHERE version = (SELECT MAX(version) FROM _sqlx_migrations)",
    );
    assert_refused("from a newer Mekong");

    assert_eq!(database.execute("DELETE FROM _sqlx_migrations WHERE version = 9999"), 1);
    assert!(database.run(&["account", "ban", "Dara"]).unwrap_err().contains("from an older Mekong"));

    database.execute("UPDATE _sqlx_migrations SET checksum = substr(checksum, 2) WHERE version = 1");
    assert_refused("migration 1 is from another program or an altered Mekong");
    assert_eq!(database.execute("DELETE FROM engines WHERE last_run_at = 5"), 1);
}

fn it_listens_on_loopback_and_stops_cleanly(database: &Database) {
    let mut server = database.serve(&[]);
    assert!(TcpStream::connect(server.address.replace("127.0.0.1", "127.0.0.2")).is_err());
    eventually(|| server.guest().get("/healthz").status == 200);
    let mut stalled = TcpStream::connect(&server.address).unwrap();
    write!(stalled, "POST /api/v1/sessions HTTP/1.1\r\nHost: x\r\n").unwrap();
    server.signal("TERM");
    assert!(server.process.wait().unwrap().success());
    assert!(database.log().contains("stopped"));
}

#[test]
fn metrics_are_served_at_their_own_address() {
    let database = Database::sqlite();
    let server = database.serve(&["--metrics", "127.0.0.1:0"]);
    assert_eq!([server.guest().get("/metrics").status, server.guest().get("wins/5").status], [404, 404]);
    let announced: serde_json::Value = serde_json::from_str(database.log().lines().next().unwrap()).unwrap();
    let (mut stream, mut metrics) =
        (TcpStream::connect(announced["address"].as_str().unwrap()).unwrap(), String::new());
    write!(stream, "GET /metrics HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut metrics).unwrap();
    let counted = r#"mekong_request_seconds_count{method="GET",route="/api/v1/wins/{seed}",status="404"} 1"#;
    assert!(metrics.contains(counted) && metrics.contains("mekong_live_sockets 0"), "{metrics}");
}

#[test]
fn a_backup_of_a_live_database_can_be_served() {
    let (database, restored) = (Database::sqlite(), Database::sqlite());
    assert!(database.run(&["backup", "copy"]).unwrap_err().contains("no database"));
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    dara.score(&EASY[0]);

    let backup = ["backup", restored.url.strip_prefix("sqlite://").unwrap()];
    database.run(&backup).unwrap();
    assert!(database.run(&backup).unwrap_err().contains("already exists"));
    let copy = restored.folder.path().join("test.sqlite");
    restored.execute("UPDATE _sqlx_migrations SET version = version + 1000");
    let before = std::fs::read(&copy).unwrap();
    assert!(restored.run(&["serve", "--port", "0"]).is_err() && restored.run(&["backup", "again"]).is_ok());
    assert_eq!(std::fs::read(&copy).unwrap(), before);

    restored.execute("UPDATE _sqlx_migrations SET version = version - 1000");
    assert_eq!(dara.at(&restored.serve(&[])).get("leaderboard").body["me"]["points"], 10);
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_a_database_or_its_backup() {
    use std::os::unix::fs::MetadataExt;

    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.sign_up("Dara");
    database.run(&["backup", "copy"]).unwrap();
    for name in ["test.sqlite", "test.sqlite-wal", "copy"] {
        assert_eq!(database.folder.path().join(name).metadata().unwrap().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn the_one_file_holds_everything_after_a_command() {
    let (database, moved) = (Database::sqlite(), Database::sqlite());
    database.serve(&[]).sign_up("Dara");
    database.run(&["backup", ":memory:"]).unwrap();
    assert!(database.folder.path().join(":memory:").is_file());
    database.run(&["account", "rename", "Dara", "Sokha"]).unwrap();
    std::fs::copy(database.folder.path().join("test.sqlite"), moved.folder.path().join("test.sqlite")).unwrap();
    assert_eq!(moved.serve(&[]).sign_in("Sokha", PASSWORD).status, 200);
}

#[test]
fn a_bad_database_gets_a_clear_message_without_its_password() {
    let postgres = Database::postgres();
    std::fs::write(
        postgres.folder.path().join("notes.txt"),
        "not a database, but long enough to have a header".repeat(9),
    )
    .unwrap();
    let missing = postgres.url.replace('@', ":hunter2@") + "_missing?unknown=hunter2";
    let mut database = postgres;
    for (url, cause) in [
        (&*missing, "does not exist"),
        ("notes.txt", "(notes.txt)"),
        ("notes.txt", "not a database"),
        ("mysql://a:hunter2@localhost/b", "postgres://"),
    ] {
        database.url = url.to_owned();
        let message = database.run(&["serve", "--port", "0"]).unwrap_err();
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}
