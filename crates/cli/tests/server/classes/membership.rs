//! Joining, moving, leaving, and what deleting an account does to classes.

use serde_json::{Value, json};

use super::{Class, after, scan, text};
use crate::games::EASY;
use crate::harness::{Database, PASSWORD};

on_both_databases!(
    a_list_is_taken_whole_and_once,
    a_pupil_is_reset_moved_and_keeps_the_account_on_leaving,
    a_class_lasts_as_long_as_one_of_its_teachers,
);

const KEY: &str = "sixteen letters or more";

fn a_list_is_taken_whole_and_once(database: &Database) {
    let server = database.serve(&[]);
    let teacher = server.sign_up("Kru Dara");
    let make = |pupils: Value| teacher.post("classes", &json!({ "name": " ป.5/1 ", "pupils": pupils, "key": KEY }));
    assert_eq!(make(json!([{ "name": "សុខា" }, { "name": "\u{200b}\0 " }])).cause(), "bad-player-name");
    assert_eq!(make(json!(vec![json!({ "name": "ក".repeat(100) }); 201])).cause(), "class-full");
    assert_eq!(teacher.get("classes").body["classes"], json!([]));

    let [first, again] = [0; 2].map(|_| make(json!([{ "name": " សុខា  ចាន់" }, { "name": "<b>A", "sex": "male" }])).body);
    assert_eq!(first, again);
    let class = Class { teacher, id: text(&first["id"]).to_owned() };
    for _ in 0..2 {
        class.change("POST", &class.path("/pupils"), json!({ "pupils": [{ "name": "Late" }], "key": KEY.repeat(2) }));
    }
    let too_many = json!({ "pupils": vec![json!({ "name": "More" }); 198] });
    assert_eq!(class.teacher.post(&class.path("/pupils"), &too_many).cause(), "class-full");
    let shown = class.show();
    let names: Vec<_> = shown["pupils"].as_array().unwrap().iter().map(|pupil| text(&pupil["name"])).collect();
    assert_eq!((text(&shown["name"]), names), ("ป.5/1", vec!["សុខា ចាន់", "<b>A", "Late"]));
    assert_eq!([0, 1].map(|place| shown["pupils"][place]["sex"].as_str()), [None, Some("male")]);

    class.change("POST", &class.path("/code"), json!({}));
    let status = |class: &Value| server.guest().get(&format!("rosters/{}", text(&class["code"]))).status;
    assert_eq!((status(&shown), status(&class.show())), (404, 200));
}

fn a_pupil_is_reset_moved_and_keeps_the_account_on_leaving(database: &Database) {
    let server = database.serve(&[]);
    let teacher = server.sign_up("Kru Dara");
    let (first, second) = (Class::new(&teacher, &["Sopea", "Rithy"]), Class::new(&teacher, &[]));
    let (old, tablet) = (first.show()["pupils"][0].clone(), first.sign_in(&server, 0));
    tablet.score(&EASY[0]);
    let reset = after(&tablet, "pupil", || first.change("POST", &first.pupil_path(0, "/code"), json!({})));
    assert_eq!((reset.problem(), scan(&server, &old).problem()), ((401, "signed-out"), (401, "wrong-code")));

    let (card, tablet) = (first.show()["pupils"][0].clone(), first.sign_in(&server, 0));
    let keep = json!({ "name": "Mekong fan", "password": PASSWORD, "key": KEY });
    assert_eq!(tablet.post("pupil/account", &keep).status, 404);
    let change = json!({ "name": "Sophea", "class": second.id });
    let moved = after(&tablet, "pupil", || first.change("PUT", &first.pupil_path(0, ""), change)).body;
    assert_eq!((text(&moved["name"]), text(&moved["class"]["id"])), ("Sophea", &*second.id));
    assert_eq!(
        tablet.get("account/export").body["school"]["pupil"],
        json!({ "name": "Sophea", "sex": null, "class": "5A" })
    );
    assert_eq!(tablet.get(&first.path("/board")).status, 404);

    let path = second.pupil_path(0, "");
    assert_eq!(after(&tablet, "pupil", || second.change("DELETE", &path, json!({}))).body["class"], Value::Null);
    assert_eq!(teacher.get(&second.path(&format!("/attempts?pupil={}", text(&card["id"])))).status, 404);
    assert_eq!(database.execute("UPDATE pupils SET place = 0 WHERE name = 'Sophea'"), 0);
    let phone = server.guest().with_cookie_of(&scan(&server, &card));
    let [kept, again] = [0; 2].map(|_| phone.post("pupil/account", &keep).body);
    assert!(kept["recovery_code"].is_string() && kept == again, "{kept}");
    assert_eq!((scan(&server, &card).status, tablet.get("account").status), (401, 401));
    let own = server.guest().with_cookie_of(&server.sign_in("Mekong fan", PASSWORD));
    assert_eq!((own.get("account").body["wins"]["easy"].as_i64(), own.get("pupil").status), (Some(1), 404));

    first.change("DELETE", &first.pupil_path(0, "?delete_accounts=true"), json!({}));
    assert_eq!(database.execute("UPDATE accounts SET banned = 0"), 2);
}

fn a_class_lasts_as_long_as_one_of_its_teachers(database: &Database) {
    let server = database.serve(&[]);
    let (dara, niran) = (server.sign_up("Dara"), server.sign_up("Niran"));
    let (shared, own, erased) =
        (Class::new(&dara, &["Sophea"]), Class::new(&dara, &["Rithy"]), Class::new(&dara, &["Malee"]));
    own.set("first", json!({ "kind": "opponent", "rung": 1 }));
    assert_eq!(dara.send("DELETE", &shared.path("/teachers/Dara"), &json!({})).status, 409);
    assert_eq!(dara.send("PUT", &shared.path("/teachers/niran"), &json!({})).status, 404);
    assert_eq!(niran.send("PUT", "friends/Dara", &json!({})).status, 204);
    shared.change("PUT", &shared.path("/teachers/niran"), json!({}));
    let (rithy, malee) = (own.show()["pupils"][0].clone(), erased.show()["pupils"][0].clone());
    erased.change("DELETE", &erased.path("?delete_accounts=true"), json!({}));
    assert_eq!(scan(&server, &malee).status, 401);
    let exported = dara.get("account/export").body["school"]["teaches"].clone();
    assert!(exported == json!([shared.show(), own.show()]) || exported == json!([own.show(), shared.show()]));

    assert_eq!(dara.send("DELETE", "account", &json!({ "password": PASSWORD })).status, 204);
    assert_eq!(niran.get(&shared.path("/report")).body["pupils"][0]["name"], "Sophea");
    assert_eq!(scan(&server, &rithy).body["real_name"], "");
    assert_eq!((database.execute("UPDATE classes SET name = ''"), database.execute("DELETE FROM homework")), (1, 0));
}

/// By chance alone, 99 in 100 classes of this size would have two with one code.
#[test]
fn no_two_classmates_are_given_the_same_pictures() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let class = Class::new(&server.sign_up("Kru Dara"), &["Pupil"; 200]).show();
    let codes = class["pupils"].as_array().unwrap().iter().map(|pupil| pupil["pictures"].to_string());
    assert_eq!(codes.collect::<std::collections::HashSet<_>>().len(), 200);
}
