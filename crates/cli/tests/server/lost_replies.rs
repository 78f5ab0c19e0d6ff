//! Sending a sign-up, a recovery or a password change again.

use serde_json::{Value, json};

use crate::device::Device;
use crate::games::changed;
use crate::harness::{Client, Database, PASSWORD, Reply, Server};

on_both_databases!(a_repeat_gets_the_same_answer, copies_that_overlap_all_succeed, a_key_works_only_while_it_should);

const KEY: &str = "a long random string";
const NEW_PASSWORD: &str = "another one";

fn sign_up() -> Value {
    json!({ "name": "Dara", "password": PASSWORD, "key": KEY })
}

fn change() -> Value {
    json!({ "password": PASSWORD, "new_password": NEW_PASSWORD, "key": KEY })
}

fn recovery(code: &Value) -> Value {
    json!({ "name": "Dara", "recovery_code": code, "password": PASSWORD, "key": KEY })
}

/// All are signed in, and have one recovery code. Returns a device that received the last.
#[track_caller]
fn assert_all_work(server: &Server, replies: &[Reply], status: u16) -> Device {
    let mut phone = Device::new(server);
    for reply in replies {
        assert_eq!((reply.status, &reply.body), (status, &replies[0].body));
        phone = Device::new(server);
        let welcome = phone.receive(reply);
        assert_eq!(phone.who_is(welcome["id"].as_str().unwrap()), "Dara");
    }
    phone
}

fn a_repeat_gets_the_same_answer(database: &Database) {
    let server = database.serve(&["--guess-limit", "100"]);
    let guest = server.guest();
    let others = |secret: &str| {
        [json!({ "key": null }), json!({ "key": "another random string" }), json!({ secret: "a wrong guess" })]
    };

    let welcomes = [(); 2].map(|()| guest.post("accounts", &sign_up()));
    let phone = assert_all_work(&server, &welcomes, 201);
    for other in others("password") {
        assert_eq!(guest.post("accounts", &changed(&sign_up(), other)).problem(), (409, "name-taken"));
    }

    let send = |client: &Client, body: &Value| client.send("PUT", "account/password", body);
    let (plain, named) = (phone.plain(), phone.named(welcomes[0].body["id"].as_str().unwrap()));
    let mut changes = vec![send(&named, &change()), send(&named, &change()), send(&plain, &change())];
    // The cookies arrived, but not the body.
    changes.push(send(&guest.with_cookie_of(&changes[0]), &change()));
    assert_all_work(&server, &changes, 200);
    assert_eq!(server.sign_in("Dara", NEW_PASSWORD).status, 200);
    for other in others("new_password").into_iter().chain([json!({ "password": "a wrong guess" })]) {
        assert_eq!(send(&plain, &changed(&change(), other)).problem(), (401, "signed-out"));
    }
    assert_eq!(send(&phone.named("guest"), &change()).problem(), (401, "signed-out"));
    assert_eq!(send(&server.sign_up("Niran"), &change()).body["name"], "Niran");

    let first = recovery(&changes[0].body["recovery_code"]);
    let recoveries = [(); 2].map(|()| guest.post("recoveries", &first));
    assert_all_work(&server, &recoveries, 200);
    for other in others("password") {
        assert_eq!(guest.post("recoveries", &changed(&first, other)).problem(), (401, "wrong-code"));
    }
    assert_eq!(guest.post("recoveries", &recovery(&recoveries[1].body["recovery_code"])).status, 200);
    assert_eq!(database.execute(&format!("DELETE FROM retries WHERE key_hash || salt LIKE '%{KEY}%'")), 0);
}

fn copies_that_overlap_all_succeed(database: &Database) {
    let count = if database.url.starts_with("sqlite") { 1 } else { 2 };
    let servers: Vec<_> = (0..count).map(|_| database.serve(&["--workers", "4", "--guess-limit", "100"])).collect();
    let at_once = |client: Client, method: &str, path: &str, body: Value| {
        std::thread::scope(|scope| {
            let (client, body) = (&client, &body);
            let send = |server| scope.spawn(move || client.at(server).send(method, path, body));
            let threads: Vec<_> = servers.iter().cycle().take(4).map(send).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
        })
    };
    let server = &servers[0];
    let phone = assert_all_work(server, &at_once(server.guest(), "POST", "accounts", sign_up()), 201);
    let changes = at_once(phone.plain(), "PUT", "account/password", change());
    assert_all_work(server, &changes, 200);
    let recoveries = at_once(server.guest(), "POST", "recoveries", recovery(&changes[3].body["recovery_code"]));
    assert_all_work(server, &recoveries, 200);
    assert_eq!(server.guest().post("recoveries", &recovery(&recoveries[3].body["recovery_code"])).status, 200);
}

fn a_key_works_only_while_it_should(database: &Database) {
    let server = database.serve(&[]);
    let again = || server.guest().post("accounts", &sign_up());
    assert_eq!(again().status, 201);
    for (seconds, status) in [(86_000, 201), (1000, 409), (-87_000, 201)] {
        database.execute(&format!("UPDATE retries SET created_at = created_at - ({seconds})"));
        assert_eq!(again().status, status);
    }
    database.run(&["account", "ban", "Dara"]).unwrap();
    assert_eq!(again().problem(), (403, "banned"));
    database.run(&["account", "unban", "Dara"]).unwrap();
    database.run(&["account", "reset-password", "Dara"]).unwrap();
    assert_eq!(again().problem(), (409, "name-taken"));
    // A key does not let its holder guess at the password without limit.
    assert!((0..100).any(|_| again().cause() == "too-many-guesses"));
}
