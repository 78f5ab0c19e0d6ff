//! Keeping a player's items for their devices.

use serde_json::{Value, json};

use crate::games::{EASY, changed};
use crate::harness::{Client, Database, PASSWORD};

on_both_databases!(
    only_a_device_that_has_everything_stores,
    a_value_comes_back_as_the_same_text,
    items_come_in_pages_and_all_are_exported,
    of_devices_that_store_at_once_one_succeeds,
    a_cursor_from_another_history_resets,
    a_device_that_was_long_away_is_not_reset,
    a_request_past_a_limit_stores_nothing,
    a_full_account_can_still_change_and_shrink,
    an_item_earns_nothing_and_goes_with_its_account,
);

const MB: usize = 1 << 20;

fn item(id: impl ToString, value: impl Into<Value>) -> Value {
    json!({ "collection": "games", "id": id.to_string(), "value": value.into() })
}

/// A value whose JSON has this many bytes.
fn of_size(bytes: usize) -> String {
    "x".repeat(bytes - 2)
}

#[track_caller]
fn sync(client: &Client, cursor: &Value, items: &[Value]) -> Value {
    let reply = client.post("sync", &json!({ "cursor": cursor, "items": items }));
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.body
}

/// Returns the next cursor.
#[track_caller]
fn store(client: &Client, cursor: &Value, items: &[Value]) -> Value {
    let mut answer = sync(client, cursor, items);
    assert_eq!(outline(&answer), json!({ "stored": true, "reset": false, "items": [] }));
    answer["cursor"].take()
}

fn outline(answer: &Value) -> Value {
    json!({ "stored": answer["stored"], "reset": answer["reset"], "items": answer["items"] })
}

fn fetched(items: &[Value]) -> Value {
    json!({ "stored": false, "reset": false, "items": items })
}

fn reset(items: &[Value]) -> Value {
    json!({ "stored": false, "reset": true, "items": items })
}

fn only_a_device_that_has_everything_stores(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    assert_eq!(server.guest().post("sync", &json!({ "items": [] })).problem(), (401, "signed-out"));
    let empty = store(&dara, &Value::Null, &[]);
    let first = store(&dara, &empty, &[item("a", 0), item("b", 2), item("a", 1)]);
    for behind in [&Value::Null, &empty] {
        let answer = sync(&dara, behind, &[item("refused", 0)]);
        assert_eq!((outline(&answer), &answer["cursor"]), (fetched(&[item("b", 2), item("a", 1)]), &first));
    }
    let study = changed(&item("a", Value::Null), json!({ "collection": "studies" }));
    let second = store(&dara, &first, &[study.clone(), item("b", 3)]);
    assert_eq!(outline(&sync(&dara, &first, &[])), fetched(&[study.clone(), item("b", 3)]));
    assert_eq!(outline(&sync(&dara, &empty, &[])), fetched(&[item("a", 1), study, item("b", 3)]));

    dara.score(&EASY[0]);
    database.run(&["account", "rename", "Dara", "ដារា"]).unwrap();
    // With nothing new there is nothing to write, so tables that refuse writes do no harm.
    for table in ["accounts", "sessions", "synced_items", "synced_batches"] {
        database.execute(&if database.url.starts_with("sqlite") {
            let trigger = |verb| {
                format!("CREATE TRIGGER {table}_{verb} BEFORE {verb} ON {table} BEGIN SELECT RAISE(FAIL, 'no'); END;")
            };
            ["INSERT", "UPDATE", "DELETE"].map(trigger).concat()
        } else {
            format!(
                "CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
                 CREATE TRIGGER refuse BEFORE INSERT OR UPDATE OR DELETE ON {table} EXECUTE FUNCTION refuse()"
            )
        });
    }
    assert_eq!(
        sync(&dara, &second, &[]),
        json!({ "cursor": second, "stored": true, "reset": false, "more": false, "items": [], "name": "ដារា", "wins": 1 })
    );
    assert!(!database.log().contains("the database failed"));
    assert_eq!(dara.post("sync", &json!({ "cursor": second, "items": [item("c", 0)] })).status, 503);
}

fn a_value_comes_back_as_the_same_text(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    let deep = "[".repeat(1000) + &"]".repeat(1000);
    let value = format!(r#"{{"z": 1.50, "a":[1e400, 12345678901234567890123,"\u0000\ud800 អុក"],"z" : {deep}}}"#);
    let item = format!(r#"{{"collection":"'; --","id":"ไทย \"$1\"","value":{value}}}"#);
    assert_eq!(dara.try_send("POST", "sync", &format!(r#"{{"items":[{item}]}}"#)).unwrap().body["stored"], true);
    for reply in [dara.post("sync", &json!({ "items": [] })), dara.get("account/export")] {
        assert!(reply.text.contains(&format!(r#""items":[{item}]"#)), "{}", reply.text);
    }
}

fn items_come_in_pages_and_all_are_exported(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    assert_eq!(dara.get("account/export").body["items"], json!([]));
    let large = [2 * MB, MB * 2 / 5, MB * 2 / 5, MB * 2 / 5].into_iter().map(of_size);
    let items: Vec<_> = (0..).zip((0..1200).map(|n| n.to_string()).chain(large)).map(|(id, it)| item(id, it)).collect();
    let latest = [&items[..700], &items[700..1201], &items[1201..]]
        .iter()
        .fold(Value::Null, |cursor, batch| store(&dara, &cursor, batch));

    let (mut cursor, mut rest) = (Value::Null, &items[..]);
    for count in [1000, 200, 1, 2, 1] {
        let mut answer = sync(&dara, &cursor, &[item("refused", 0)]);
        assert!(outline(&answer) == fetched(&rest[..count]), "{count}");
        (cursor, rest) = (answer["cursor"].take(), &rest[count..]);
        assert_eq!(answer["more"], !rest.is_empty());
    }
    assert_eq!(cursor, latest);
    assert!(dara.get("account/export").body["items"] == json!(items));
}

fn of_devices_that_store_at_once_one_succeeds(database: &Database) {
    let count = if database.url.starts_with("sqlite") { 1 } else { 2 };
    let servers: Vec<_> = (0..count).map(|_| database.serve(&[])).collect();
    let dara = servers[0].sign_up("Dara");
    std::thread::scope(|scope| {
        for server in servers.iter().cycle().take(4) {
            let device = dara.at(server);
            // Each adds one to a count ten times, so a write that was lost or made twice shows.
            scope.spawn(move || {
                let (mut cursor, mut count, mut added) = (Value::Null, 0, 0);
                while added < 10 {
                    let mut answer = sync(&device, &cursor, &[item("count", count + 1)]);
                    added += i32::from(answer["stored"] == true);
                    count = answer["items"][0]["value"].as_i64().unwrap_or(count + 1);
                    cursor = answer["cursor"].take();
                }
            });
        }
    });
    assert_eq!(outline(&sync(&dara, &Value::Null, &[])), fetched(&[item("count", 40)]));
}

fn a_cursor_from_another_history_resets(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let backed_up = store(&dara, &Value::Null, &[item("a", 1)]);
    let tables = ["synced_items", "synced_batches"];
    let backup = database.folder.path().join("backup.sqlite");
    if database.url.starts_with("sqlite") {
        database.run(&["backup", backup.to_str().unwrap()]).unwrap();
    } else {
        database.execute(&tables.map(|table| format!("CREATE TABLE old_{table} AS TABLE {table};")).concat());
    }
    let lost = store(&dara, &backed_up, &[item("lost", 2)]);

    drop(server);
    if let Some(path) = database.url.strip_prefix("sqlite://") {
        ["-wal", "-shm"].iter().for_each(|suffix| std::fs::remove_file(format!("{path}{suffix}")).unwrap());
        std::fs::rename(backup, path).unwrap();
    } else {
        database.execute(&tables.map(|it| format!("DELETE FROM {it}; INSERT INTO {it} TABLE old_{it};")).concat());
    }
    let server = database.serve(&[]);
    let (dara, niran) = (dara.at(&server), niran.at(&server));
    let (mut cursor, mut items) = (backed_up, vec![item("a", 1)]);
    // While the database is behind the lost write, level with it, and past it.
    for id in ["b", "c", "d"] {
        let answer = sync(&dara, &lost, &[item("refused", 0)]);
        assert_eq!((outline(&answer), &answer["cursor"]), (reset(&items), &cursor));
        cursor = store(&dara, &cursor, &[item(id, 0)]);
        items.push(item(id, 0));
    }

    let answer = sync(&niran, &cursor, &[item("refused", 0)]);
    assert_eq!(outline(&answer), reset(&[]));
    let of_niran = store(&niran, &answer["cursor"], &[item("a", 1)]);
    let altered = cursor.as_str().unwrap().replacen(".4.", ".3.", 1);
    for foreign in [answer["cursor"].clone(), of_niran, json!(altered), json!(""), json!("1.1."), json!("-1.\0.ក")] {
        assert_eq!(outline(&sync(&dara, &foreign, &[])), reset(&items), "{foreign}");
    }
}

fn a_device_that_was_long_away_is_not_reset(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    let away = store(&dara, &Value::Null, &[item("a", 0)]);
    let start = sync(&dara, &Value::Null, &[])["cursor"].take();
    let latest = (1..=80).fold(start, |cursor, n| store(&dara, &cursor, &[item("b", n)]));
    assert_eq!(outline(&sync(&dara, &away, &[])), fetched(&[item("b", 80)]));
    assert_eq!(database.execute("UPDATE synced_batches SET token = token"), 51);

    // As if two devices had since taken 2,000 turns.
    database.execute(
        "WITH RECURSIVE turns (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM turns WHERE n < 2000)
         INSERT INTO synced_batches (account, number, token, sequence, items, bytes, fetched)
         SELECT account, number + n, n, sequence, items, bytes, 1 FROM synced_batches, turns WHERE number = 81",
    );
    store(&dara, &sync(&dara, &latest, &[])["cursor"], &[item("c", 0)]);
    assert_eq!(sync(&dara, &away, &[])["reset"], false);
    assert_eq!(sync(&dara, &away, &[])["reset"], true);
    assert_eq!(database.execute("UPDATE synced_batches SET token = token"), 1000);
}

fn a_request_past_a_limit_stores_nothing(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    let in_collection = |name: String| changed(&item("a", 0), json!({ "collection": name }));
    for (items, problem) in [
        (vec![item("a", 0), item("b", of_size(2 * MB + 1))], (413, "item-too-large")),
        (vec![item("a", of_size(MB * 3 / 2)), item("b", of_size(MB * 3 / 2))], (413, "bad-request")),
        ((0..1001).map(|id| item(id, 0)).collect(), (413, "bad-request")),
        (vec![item("ក".repeat(101), 0)], (422, "bad-request")),
        (vec![item("\0", 0)], (422, "bad-request")),
        (vec![in_collection("ក".repeat(33))], (422, "bad-request")),
        (vec![json!({ "collection": "games", "id": "a" })], (422, "bad-request")),
    ] {
        assert_eq!(dara.post("sync", &json!({ "items": items })).problem(), problem);
    }
    let large = json!({ "items": [item("a", of_size(2 * MB))] });
    assert_eq!(server.guest().post("sync", &large).problem(), (401, "signed-out"));
    store(&dara, &Value::Null, &[item("ក".repeat(100), 0), in_collection("ក".repeat(32))]);

    drop(server);
    let server = database.serve(&["--sync-limit", "1"]);
    let (dara, niran) = (dara.at(&server), server.sign_up("Niran"));
    let causes = [&dara, &dara, &niran].map(|client| client.post("sync", &json!({ "items": [] })).cause().to_owned());
    assert_eq!(causes, ["", "too-many-syncs", ""]);
}

fn a_full_account_can_still_change_and_shrink(database: &Database) {
    let server = database.serve(&["--storage-limit", "300", "--item-limit", "3"]);
    let dara = server.sign_up("Dara");
    // The collection's name and the id count too.
    let sized = |id: &str, bytes: usize| item(id, of_size(bytes - 6));
    let refuse = |client: &Client, cursor: &Value, items: &[Value]| {
        assert_eq!(client.post("sync", &json!({ "cursor": cursor, "items": items })).problem(), (409, "storage-full"));
    };
    let cursor = store(&dara, &Value::Null, &[sized("a", 100), sized("b", 100)]);
    refuse(&dara, &cursor, &[sized("a", 50), sized("c", 151)]);
    refuse(&dara, &cursor, &[sized("c", 10), sized("d", 10)]);
    assert_eq!(outline(&sync(&dara, &Value::Null, &[])), fetched(&[sized("a", 100), sized("b", 100)]));
    let cursor = store(&dara, &cursor, &[sized("a", 50), sized("c", 150)]);

    drop(server);
    let server = database.serve(&["--storage-limit", "100", "--item-limit", "1"]);
    let dara = dara.at(&server);
    refuse(&dara, &cursor, &[sized("a", 51)]);
    store(&dara, &store(&dara, &cursor, &[sized("a", 60), sized("b", 90)]), &[item("c", Value::Null)]);
}

fn an_item_earns_nothing_and_goes_with_its_account(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let win = changed(&EASY[0], json!({ "points": 10, "recorded": true }));
    let items = ["games", "wins", "standings"].map(|name| json!({ "collection": name, "id": "1", "value": win }));
    assert_eq!(sync(&dara, &store(&dara, &Value::Null, &items), &[])["wins"], 0);
    assert_eq!(dara.get("leaderboard").body, json!({ "entries": [], "next": null, "me": null }));
    assert_eq!(dara.get("account/wins").body["wins"], json!([]));
    let page = dara.get("players/Dara");
    assert!(page.body["points"] == 0 && !page.text.contains("actions"), "{}", page.text);

    store(&niran, &Value::Null, &[item("a", 0)]);
    assert_eq!(dara.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    for table in ["synced_items", "synced_batches"] {
        assert_eq!(database.execute(&format!("DELETE FROM {table} WHERE 1 = 1")), 1, "{table}");
    }
}
