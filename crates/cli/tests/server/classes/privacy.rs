//! Nobody reaches a class but its own, no public page has a real name, and guessing gets nowhere.

use serde_json::{Value, json};

use super::{Class, scan, text};
use crate::games::EASY;
use crate::harness::{Database, PASSWORD, Reply};

on_both_databases!(
    no_teacher_or_pupil_reaches_another_class,
    a_real_name_reaches_no_public_page,
    fifty_sign_in_from_one_address_but_guessing_is_limited_everywhere,
);

fn no_teacher_or_pupil_reaches_another_class(database: &Database) {
    let server = database.serve(&[]);
    let ours = Class::new(&server.sign_up("Kru Dara"), &["Sophea", "Rithy"]);
    let theirs = Class::new(&server.sign_up("Kru Niran"), &["Malee"]);
    ours.set("first", json!({ "kind": "opponent", "rung": 1 }));
    ours.change("PUT", &ours.path("/board"), json!({ "scene": 1, "question": "first" }));
    let (before, own_pupil, other_pupil) = (ours.show(), ours.sign_in(&server, 1), theirs.sign_in(&server, 0));
    let sophea = text(&before["pupils"][0]["id"]);

    // Every route that the API describes is tried, with a body that any of them takes.
    let body = json!({
        "name": "Changed", "pupils": [{ "name": "Added" }], "scene": 2, "question": "first", "uci": "e3e4",
        "due": "2027-01-31", "family": "ouk", "task": { "kind": "opponent", "rung": 2 },
    });
    let (description, mut tried) = (server.guest().get("/api/openapi.json").body, 0);
    for (pattern, methods) in description["paths"].as_object().unwrap() {
        let Some(rest) = pattern.strip_prefix("/api/v1/classes/{id}") else { continue };
        let rest = rest.replace("{pupil}", sophea).replace("{homework}", "first").replace("{name}", "Kru%20Niran");
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            let path = ours.path(&rest);
            assert_eq!(server.guest().send(&method, &path, &body).problem(), (401, "signed-out"), "{method} {rest}");
            let is_for_pupils = matches!((&*method, &*rest), ("GET", "/board") | ("PUT", "/answers"));
            for stranger in [&theirs.teacher, &other_pupil].into_iter().chain((!is_for_pupils).then_some(&own_pupil)) {
                assert_eq!(stranger.send(&method, &path, &body).problem(), (404, "not-found"), "{method} {rest}");
            }
            // Nor is a pupil reached by way of a class of one's own.
            if pattern.contains("{pupil}") {
                assert_eq!(theirs.teacher.send(&method, &theirs.path(&rest), &body).problem(), (404, "not-found"));
            }
            tried += 1;
        }
    }
    assert_eq!(tried, 19);
    assert_eq!(theirs.teacher.get(&theirs.path(&format!("/attempts?pupil={sophea}"))).status, 404);
    assert_eq!(theirs.teacher.send("PUT", &theirs.pupil_path(0, ""), &json!({ "class": ours.id })).status, 404);
    let by_other_code =
        json!({ "code": theirs.show()["code"], "pupil": sophea, "pictures": before["pupils"][0]["pictures"] });
    assert_eq!(server.guest().post("pupil/sessions", &by_other_code).status, 404);
    assert_eq!(ours.show(), before);
    assert_eq!(ours.teacher.get(&ours.path("/answers")).body["moves"], json!([]));

    assert_eq!(theirs.teacher.get("classes").body["classes"], json!([{ "id": theirs.id, "name": "5A", "pupils": 1 }]));
    assert_eq!(own_pupil.post("classes", &json!({ "name": "Mine" })).cause(), "pupils-cannot-teach");
    for seen in [own_pupil.get("pupil"), own_pupil.get("account/export")] {
        assert!(seen.text.contains("Rithy") && !seen.text.contains("Sophea"), "{}", seen.text);
    }
}

fn a_real_name_reaches_no_public_page(database: &Database) {
    let server = database.serve(&[]);
    let class = Class::new(&server.sign_up("Kru Dara"), &["Sophea Chan"]);
    let (pupil, stranger, guest) = (class.sign_in(&server, 0), server.sign_up("Stranger"), server.guest());
    let public_name = text(&class.show()["pupils"][0]["public_name"]).to_owned();
    let in_path = public_name.replace(' ', "%20");

    pupil.score(&EASY[0]);
    let seat = pupil.post("live/games", &json!({ "variant": "makruk", "color": "white", "listed": true })).body;
    assert_eq!(stranger.send("PUT", &format!("friends/{in_path}"), &json!({})).status, 204);
    for page in [
        guest.get("leaderboard"),
        guest.get(&format!("wins/{}", EASY[0]["seed"])),
        guest.get(&format!("players/{in_path}")),
        guest.get(&format!("live/games/{}", text(&seat["game"]))),
        stranger.get("friends"),
    ] {
        assert!(page.text.contains(&public_name) && !page.text.contains("Sophea"), "{}", page.text);
    }
    // Every other page takes its names from this table too.
    assert_eq!(database.execute("UPDATE accounts SET banned = 0 WHERE name LIKE '%Sophea%'"), 0);
    assert_eq!(guest.get("players/Sophea%20Chan").status, 404);
    assert!(!database.log().contains("Sophea"));

    let challenge = json!({ "variant": "makruk", "color": "white", "opponent": public_name });
    assert_eq!(stranger.post("live/games", &challenge).cause(), "no-challenges");
    assert_eq!(pupil.send("PUT", "account/challengers", &json!({ "strangers": true })).status, 409);
    for password in ["", PASSWORD] {
        assert_eq!(server.sign_in(&public_name, password).problem(), (401, "wrong-password"));
    }
}

fn fifty_sign_in_from_one_address_but_guessing_is_limited_everywhere(database: &Database) {
    let server = database.serve(&["--trust-proxy"]);
    let class = Class::new(&server.sign_up("Kru Dara"), &["Pupil"; 50]);
    let shown = class.show();
    let code = text(&shown["code"]);
    let enter = |address: &str, pupil: &Value, pictures: &Value| -> Reply {
        let credentials = json!({ "code": code, "pupil": pupil["id"], "pictures": pictures });
        server.guest().with("x-forwarded-for", address).post("pupil/sessions", &credentials)
    };
    let wrong = json!("1111");
    for pupil in shown["pupils"].as_array().unwrap() {
        let roster = server.guest().get(&format!("rosters/{}-{}", code[..4].to_lowercase(), &code[4..]));
        assert_eq!(roster.body["pupils"][49], json!({ "id": shown["pupils"][49]["id"], "name": "Pupil" }));
        assert_eq!(enter("192.0.2.1", pupil, &wrong).problem(), (401, "wrong-code"));
        assert_eq!(enter("192.0.2.1", pupil, &pupil["pictures"]).body["id"], pupil["id"]);
    }

    let (first, second) = (&shown["pupils"][0], &shown["pupils"][1]);
    let addresses = &mut (2..).map(|host| format!("192.0.2.{host}"));
    let mut guess = |pictures: &Value| enter(&addresses.next().unwrap(), first, pictures);
    for _ in 0..5 {
        assert_eq!(guess(&wrong).status, 401);
    }
    for _ in 5..12 {
        assert_eq!(guess(&first["pictures"]).cause(), "too-many-guesses");
        database.execute("UPDATE pupils SET tried_at = tried_at - 60");
        assert_eq!(guess(&wrong).status, 401);
    }
    database.execute("UPDATE pupils SET tried_at = 0");
    assert_eq!(guess(&first["pictures"]).cause(), "pictures-locked");
    assert_eq!(class.show()["pupils"][0]["locked"], true);
    assert_eq!(enter("192.0.2.1", second, &second["pictures"]).status, 200);
    assert_eq!((scan(&server, first).status, guess(&first["pictures"]).status), (200, 200));

    // Whoever goes on from pupil to pupil soon gets two tries at each.
    for pupil in &shown["pupils"].as_array().unwrap()[2..12] {
        assert_eq!([0; 5].map(|_| enter("192.0.2.200", pupil, &wrong).status), [401; 5]);
    }
    assert_eq!([0; 3].map(|_| enter("192.0.2.201", second, &wrong).status), [401, 401, 409]);
    assert_eq!(enter("192.0.2.1", first, &first["pictures"]).status, 200);
    assert_eq!([0, 1].map(|place| class.show()["pupils"][place]["locked"] == true), [false, true]);

    drop(server);
    let guest = database.serve(&["--code-limit", "2", "--sign-in-limit", "2"]);
    assert_eq!([0; 3].map(|_| guest.guest().get("rosters/00000000").status), [404, 404, 429]);
    assert_eq!([0; 3].map(|_| scan(&guest, &json!({ "card": "0" })).status), [401, 401, 429]);
}
