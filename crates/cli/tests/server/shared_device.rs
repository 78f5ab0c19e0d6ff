//! Several accounts signed in on one device.

use serde_json::json;

use crate::device::Device;
use crate::harness::{Database, PASSWORD};
use crate::live::socket::Socket;

on_both_databases!(
    a_request_acts_as_the_account_that_it_names_or_as_nobody,
    a_slow_sign_out_ends_no_other_session,
    a_refusal_says_what_became_of_the_account,
    forty_accounts_fit_and_their_dead_cookies_go,
);

fn a_request_acts_as_the_account_that_it_names_or_as_nobody(database: &Database) {
    let server = database.serve(&[]);
    let mut phone = Device::new(&server);
    let [dara, niran] = ["Dara", "Niran"].map(|name| phone.enter("accounts", name));
    let absent = Device::new(&server).enter("accounts", "Absent");
    assert_eq!(
        [&dara, &niran, &absent, "guest", "Dara"].map(|id| phone.who_is(id)),
        ["Dara", "Niran", "signed-out", "signed-out", "no-account"]
    );
    assert_eq!(phone.plain().get("account").body["name"], "Niran");
    assert!(phone.named(&dara).get("account").cookies().is_empty());

    // A cookie's name proves nothing.
    let mut mislabelled = phone.clone();
    mislabelled.cookies.iter_mut().for_each(|(name, _)| *name = name.replace(&dara, &absent));
    assert_eq!(mislabelled.who_is(&absent), "signed-out");

    let open = |id| phone.named(id).post("live/games", &json!({ "variant": "ouk", "color": "white" })).body;
    assert!(open("guest")["code"].is_string() && open(&absent)["code"].is_string());
    let seat_of = |game: &serde_json::Value, query: &str| {
        let mut socket = Socket::open_with(&phone.plain(), query).unwrap();
        socket.send(&json!({ "type": "watch", "game": game["game"] }).to_string());
        socket.receive().unwrap()["seat"] == "white"
    };
    let (of_dara, of_niran) = (open(&dara), open(&niran));
    for (id, seats) in [(&*dara, [true, false]), (&niran, [false, true]), (&absent, [false; 2]), ("guest", [false; 2])]
    {
        assert_eq!([&of_dara, &of_niran].map(|game| seat_of(game, &format!("?account={id}"))), seats);
    }
    assert!(seat_of(&of_niran, ""));

    let change = json!({ "password": PASSWORD, "new_password": "another one" });
    let code = phone.receive(&phone.named(&dara).send("PUT", "account/password", &change))["recovery_code"].take();
    let recovery = json!({ "name": "Dara", "recovery_code": code, "password": PASSWORD });
    phone.receive(&phone.plain().post("recoveries", &recovery));
    phone.enter("sessions", "Niran");
    assert_eq!(phone.cookies.len(), 3);
    assert_eq!([&dara, &niran].map(|id| phone.who_is(id)), ["Dara", "Niran"]);
}

fn a_slow_sign_out_ends_no_other_session(database: &Database) {
    let server = database.serve(&[]);
    let mut phone = Device::new(&server);
    let [dara, niran] = ["Dara", "Niran"].map(|name| phone.enter("accounts", name));
    let sign_out = |phone: &Device, id: &str| phone.named(id).send("DELETE", "sessions", &json!({}));

    let before = phone.clone();
    phone.receive(&sign_out(&phone, "guest"));
    phone.receive(&sign_out(&phone, &dara));
    assert_eq!((phone.cookies.len(), before.named(&dara).get("account").status), (2, 401));
    assert_eq!(phone.plain().get("account").body["name"], "Niran");

    let late = [sign_out(&phone, &niran), before.named(&niran).get("account")];
    assert_eq!(late.each_ref().map(|reply| reply.status), [204, 401]);
    phone.enter("sessions", "Niran");
    phone.enter("sessions", "Dara");
    for reply in late.iter().chain([&sign_out(&before, &niran)]) {
        phone.receive(reply);
    }
    assert_eq!([&dara, &niran].map(|id| phone.who_is(id)), ["Dara", "Niran"]);
    assert_eq!(phone.plain().get("account").body["name"], "Dara");

    // As the app of release 0.1 signs out.
    phone.receive(&phone.plain().send("DELETE", "sessions", &json!({})));
    assert_eq!(phone.cookies.len(), 1);
    assert_eq!([&dara, &niran].map(|id| phone.who_is(id)), ["signed-out", "Niran"]);
}

fn a_refusal_says_what_became_of_the_account(database: &Database) {
    let server = database.serve(&[]);
    let mut phone = Device::new(&server);
    let ids = ["Reset", "Banned", "Deleted", "Last"].map(|name| phone.enter("accounts", name));
    database.run(&["account", "reset-password", "Reset"]).unwrap();
    database.run(&["account", "ban", "Banned"]).unwrap();
    phone.receive(&phone.named(&ids[2]).send("DELETE", "account", &json!({ "password": PASSWORD })));
    for (id, problem) in ids.iter().zip([(401, "signed-out"), (403, "banned"), (401, "no-account")]) {
        assert_eq!(phone.named(id).get("account").problem(), problem);
    }
    assert_eq!((phone.cookies.len(), &phone.plain().get("account").body["name"]), (2, &json!("Last")));
}

fn forty_accounts_fit_and_their_dead_cookies_go(database: &Database) {
    let server = database.serve(&[]);
    let mut tablet = Device::new(&server);
    let ids: Vec<_> = (0..40).map(|pupil| tablet.enter("accounts", &format!("pupil {pupil}"))).collect();
    assert!(tablet.plain().headers[0].1.len() < 3000);
    for (pupil, id) in ids.iter().enumerate() {
        assert_eq!(tablet.who_is(id), format!("pupil {pupil}"));
    }
    database.execute("DELETE FROM accounts WHERE name <> 'pupil 39'");
    for _ in 0..3 {
        let refusal = tablet.named(&ids[0]).get("account");
        assert!(refusal.cookies().concat().len() < 2000);
        tablet.receive(&refusal);
    }
    assert_eq!((tablet.cookies.len(), tablet.who_is(&ids[39])), (2, "pupil 39".to_owned()));
}
