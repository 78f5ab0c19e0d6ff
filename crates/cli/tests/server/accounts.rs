use serde_json::json;

use crate::games::EASY;
use crate::harness::{Database, PASSWORD};

on_both_databases!(
    a_name_is_one_name_however_it_is_typed,
    a_name_may_not_look_like_another_unless_it_is_older,
    look_alikes_sent_at_once_make_one_account,
    the_cookie_is_guarded_and_signing_out_ends_it,
    changing_the_password_signs_out_other_devices,
    a_recovery_code_works_once,
    data_can_be_downloaded_and_deleted,
    other_sites_cannot_write,
    a_class_behind_one_address_can_sign_up,
    limits_are_settable_and_forwarded_addresses_need_trust,
);

fn a_name_is_one_name_however_it_is_typed(database: &Database) {
    let server = database.serve(&[]);
    let sign_up = |name, password| server.guest().post("accounts", &json!({ "name": name, "password": password }));
    assert_eq!(sign_up(" សុខា\u{200b} Dara ", PASSWORD).body["name"], "សុខា Dara");
    assert_eq!(sign_up("សុខា ＤARA\0", PASSWORD).problem(), (409, "name-taken"));
    assert_eq!(sign_up("\u{200b}\u{200b}", PASSWORD).problem(), (422, "bad-name"));
    assert_eq!(sign_up("สมชาย", "short").problem(), (422, "bad-password"));

    assert_eq!(server.sign_in("សុខា dara", PASSWORD).status, 200);
    assert_eq!(server.sign_in("សុខា dara", "another one").problem(), (401, "wrong-password"));
    assert_eq!(server.sign_in("nobody\0", PASSWORD).problem(), (401, "wrong-password"));
}

fn a_name_may_not_look_like_another_unless_it_is_older(database: &Database) {
    const CYRILLIC: &str = "\u{410}lice";
    let server = database.serve(&[]);
    for name in ["Alice", "twin", "ดาว", "ตาว", "ដារា", "តារា"] {
        server.sign_up(name);
    }
    drop(server);
    // As release 0.1 would have left them.
    database.execute(&format!(
        "UPDATE accounts SET name = '{CYRILLIC}', name_key = '\u{430}lice' WHERE name = 'twin';
         UPDATE accounts SET name_shape = NULL, caseless_shape = NULL"
    ));
    let server = database.serve(&[]);
    for name in ["Alice", CYRILLIC] {
        assert_eq!(server.sign_in(name, PASSWORD).body["name"], name);
    }
    let refused = server.guest().post("accounts", &json!({ "name": "Alic\u{435}", "password": PASSWORD }));
    assert_eq!((refused.problem(), refused.cause()), ((409, "name-taken"), "look-alike-name"));

    assert!(database.run(&["account", "rename", "ดาว", "AIice"]).unwrap_err().contains("looks like one that is taken"));
    database.run(&["account", "rename", "ดาว", "Dao"]).unwrap();
    database.run(&["account", "rename", "Dao", "DAO"]).unwrap();
    assert_eq!(server.guest().post("accounts", &json!({ "name": "DA0", "password": PASSWORD })).status, 409);
}

fn look_alikes_sent_at_once_make_one_account(database: &Database) {
    let server = &database.serve(&["--workers", "4"]);
    std::thread::scope(|scope| {
        for name in ["Bob", "\u{412}ob", "\u{392}ob", "B\u{43e}b"] {
            scope.spawn(move || server.guest().post("accounts", &json!({ "name": name, "password": PASSWORD })));
        }
    });
    assert_eq!(database.execute("UPDATE accounts SET banned = 0"), 1);
}

fn the_cookie_is_guarded_and_signing_out_ends_it(database: &Database) {
    let server = database.serve(&[]);
    server.sign_up("Dara");
    let reply = server.sign_in("Dara", PASSWORD);
    let cookie = reply.header("set-cookie");
    assert!(
        cookie.contains("HttpOnly") && cookie.contains("SameSite=Strict") && !cookie.contains("Secure"),
        "{cookie}"
    );
    let over_https = server.guest().with("x-forwarded-proto", "https");
    assert!(
        over_https
            .post("sessions", &json!({ "name": "Dara", "password": PASSWORD }))
            .header("set-cookie")
            .contains("Secure")
    );

    let token = cookie.split(['=', ';']).nth(1).unwrap();
    assert_eq!(database.execute(&format!("DELETE FROM sessions WHERE token_hash = '{token}'")), 0);
    assert_eq!(database.execute("UPDATE accounts SET banned = 0 WHERE password_hash LIKE '$argon2id$%'"), 1);

    let dara = server.guest().with_cookie_of(&reply);
    assert_eq!(dara.get("account").body["name"], "Dara");
    assert_eq!(dara.send("DELETE", "sessions", &json!({})).status, 204);
    assert_eq!(dara.get("account").problem(), (401, "signed-out"));

    let log = database.log();
    assert!(log.contains("/api/v1/sessions") && !log.contains(token) && !log.contains(PASSWORD));
    assert!(log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
}

fn changing_the_password_signs_out_other_devices(database: &Database) {
    let server = database.serve(&[]);
    let phone = server.sign_up("Dara");
    let tablet = server.guest().with_cookie_of(&server.sign_in("Dara", PASSWORD));
    let change = |old| phone.send("PUT", "account/password", &json!({ "password": old, "new_password": "รหัสผ่านใหม่" }));
    assert_eq!(change("a bad guess").problem(), (401, "wrong-password"));

    let changed = change(PASSWORD);
    assert!(changed.body["recovery_code"].is_string());
    assert_eq!(server.guest().with_cookie_of(&changed).get("account").status, 200);
    assert_eq!(tablet.get("account").status, 401);
    assert_eq!([server.sign_in("Dara", PASSWORD).status, server.sign_in("Dara", "รหัสผ่านใหม่").status], [401, 200]);
}

fn a_recovery_code_works_once(database: &Database) {
    let server = database.serve(&[]);
    let welcome = server.guest().post("accounts", &json!({ "name": "Dara", "password": PASSWORD }));
    let code = welcome.body["recovery_code"].as_str().unwrap();
    let recover = |code: &str| {
        server.guest().post("recoveries", &json!({ "name": "dara", "recovery_code": code, "password": "a new one" }))
    };
    assert_eq!(recover("0000-0000-0000-0000").problem(), (401, "wrong-code"));

    let recovered = recover(&code.to_lowercase().replace('-', " "));
    assert_eq!(server.sign_in("Dara", "a new one").status, 200);
    assert_eq!(server.guest().with_cookie_of(&welcome).get("account").status, 401);
    assert_eq!(recover(code).problem(), (401, "wrong-code"));
    assert_eq!(recover(recovered.body["recovery_code"].as_str().unwrap()).status, 200);
}

fn data_can_be_downloaded_and_deleted(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    dara.score(&EASY[0]);
    let export = dara.get("account/export").body;
    assert_eq!((&export["name"], &export["wins"][0]["actions"]), (&json!("Dara"), &EASY[0]["actions"]));
    assert!(!export.to_string().contains("hash"));

    assert_eq!(dara.send("DELETE", "account", &json!({ "password": "a bad guess" })).status, 401);
    assert_eq!(dara.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    for table in ["accounts", "sessions", "wins", "standings", "tallies"] {
        assert_eq!(database.execute(&format!("DELETE FROM {table} WHERE 1 = 1")), 0, "{table}");
    }
    assert_eq!(server.sign_up("Dara").post("wins", &EASY[0]).problem(), (422, "seed-used"));
}

fn other_sites_cannot_write(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    for (header, value) in [
        ("origin", "http://elsewhere.test"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(dara.with(header, value).post("wins", &EASY[0]).problem(), (403, "cross-site"), "{value}");
    }
    assert_eq!(dara.with("origin", &format!("http://{}", server.address)).score(&EASY[0]), 10);
}

fn a_class_behind_one_address_can_sign_up(database: &Database) {
    let server = &database.serve(&[]);
    std::thread::scope(|scope| {
        for row in 0..10 {
            scope.spawn(move || (0..5).for_each(|seat| drop(server.sign_up(&format!("pupil {row} {seat}")))));
        }
    });
    assert_eq!(database.execute("UPDATE accounts SET banned = 0"), 50);
}

#[test]
#[cfg(target_os = "linux")]
fn fifty_sign_ups_at_once_take_less_than_120_megabytes() {
    let database = Database::sqlite();
    let server = &database.serve(&["--workers", "4"]);
    std::thread::scope(|scope| {
        for pupil in 0..50 {
            let body = json!({ "name": format!("pupil {pupil}"), "password": PASSWORD });
            scope.spawn(move || crate::harness::eventually(|| server.guest().post("accounts", &body).status == 201));
        }
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).unwrap();
    assert!(peak.trim().parse::<u32>().unwrap() < 120 * 1024, "{peak} kB");
}

fn limits_are_settable_and_forwarded_addresses_need_trust(database: &Database) {
    let limits = ["--sign-up-limit", "1", "--guess-limit", "1", "--body-limit", "200"];
    for (options, status) in [(&limits[..], 429), (&[&limits[..], &["--trust-proxy"]].concat(), 201)] {
        let server = database.serve(options);
        let sign_up = |from: &str| {
            let body = json!({ "name": format!("{status} {from}"), "password": PASSWORD });
            server.guest().with("x-forwarded-for", from).post("accounts", &body)
        };
        assert_eq!(sign_up("192.0.2.1").status, 201);
        assert_eq!(sign_up("192.0.2.2").status, status);
        let disguised = sign_up("192.0.2.3, 192.0.2.1");
        assert_eq!((disguised.problem(), disguised.cause()), ((429, "busy"), "too-many-sign-ups"));
        assert!((1..=61).contains(&disguised.header("retry-after").parse().unwrap()));

        assert_eq!(["Dara", "DARA", "Other"].map(|name| server.sign_in(name, PASSWORD).status), [401, 429, 401]);
        assert_eq!(server.sign_in("Dara", PASSWORD).cause(), "too-many-guesses");
        assert_eq!(server.sign_in("Long", &"x".repeat(300)).problem(), (413, "bad-request"));
    }
}
