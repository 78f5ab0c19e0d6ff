//! A player's public page.

use serde_json::{Value, json};

use super::socket::{accept, offer, plain};
use super::{Table, created};
use crate::games::{EASY, NORMAL, moves};
use crate::harness::Database;

on_both_databases!(a_page_shows_wins_over_the_computer, a_page_counts_every_game_but_lists_only_public_ones);

fn a_page_shows_wins_over_the_computer(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara) = (server.guest(), server.sign_up("Dara / 1"));
    let page = || guest.get("players/%20dARA%20%2F%201");
    let created_at = &dara.get("account/export").body["created_at"];
    assert_eq!(
        page().body,
        json!({
            "name": "Dara / 1", "created_at": created_at, "points": 0, "wins": { "easy": 0, "normal": 0, "expert": 0 },
            "best": null, "results": { "won": 0, "drawn": 0, "lost": 0 }, "ratings": [], "recent": [],
        })
    );
    for win in [&EASY[0], &NORMAL, &EASY[1]] {
        dara.score(win);
    }
    let body = page().body;
    assert_eq!((&body["points"], &body["wins"]), (&json!(50), &json!({ "easy": 2, "normal": 1, "expert": 0 })));
    assert_eq!(body["best"], json!({ "level": "normal", "moves": moves(&NORMAL), "seed": NORMAL["seed"] }));

    database.run(&["account", "ban", "Dara / 1"]).unwrap();
    for missing in [page(), guest.get("players/Nobody"), guest.get("players/%00")] {
        assert_eq!(missing.problem(), (404, "not-found"));
    }
}

fn a_page_counts_every_game_but_lists_only_public_ones(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara, niran) = (server.guest(), server.sign_up("Dara"), server.sign_up("Niran"));
    let begin = |players, terms| {
        let mut table = Table::new(players, terms);
        table.play("e3e4 d6d5");
        table
    };
    let rating = || dara.get("live/ratings/makruk").body["me"]["rating"].take();

    // Two rated games overlap, and the later one ends first.
    let [mut long, mut short] =
        [[&niran, &dara], [&dara, &niran]].map(|players| begin(players, json!({ "rated": true })));
    short.black.must(plain("resign"));
    let after_short = rating();
    long.black.must(plain("resign"));
    let mut listed = begin([&dara, &guest], json!({ "listed": true }));
    listed.white.must(offer("draw"));
    listed.black.must(accept("draw"));

    begin([&dara, &niran], json!({})).black.must(plain("resign"));
    Table::new([&dara, &niran], json!({ "listed": true })).white.must(plain("call-off"));
    let _unfinished = begin([&dara, &niran], json!({ "rated": true }));
    let simul = created(&guest, "live/simuls", &json!({ "variant": "makruk", "boards": 2, "name": "Teacher" }));
    let seat = dara.post(&format!("live/simuls/{}/seats", simul["event"].as_str().unwrap()), &json!({})).body;
    let mut board = Table::at([&guest, &dara], [json!({ "game": seat["game"], "code": simul["code"] }), seat]);
    board.play("e3e4 d6d5");
    board.black.must(plain("resign"));

    let page = guest.get("players/Dara").body;
    assert_eq!(page["results"], json!({ "won": 2, "drawn": 1, "lost": 2 }));
    let at = |index: usize| &page["recent"][index]["at"];
    let game = |table: &Table, color, opponent: Value, result, rated, at| json!({ "id": table.seats[0]["game"], "variant": "makruk", "color": color, "opponent": opponent, "result": result, "rated": rated, "at": at });
    let recent = [
        game(&listed, "white", Value::Null, "drawn", false, at(0)),
        game(&long, "black", json!("Niran"), "lost", true, at(1)),
        game(&short, "white", json!("Niran"), "won", true, at(2)),
    ];
    assert_eq!(page["recent"], json!(recent));
    assert!((0..600).contains(&(at(0).as_i64().unwrap() - page["created_at"].as_i64().unwrap())));
    let history = json!([{ "at": at(2), "rating": after_short }, { "at": at(1), "rating": rating() }]);
    assert_eq!(
        page["ratings"],
        json!([{ "family": "makruk", "rating": rating(), "provisional": true, "games": 2, "history": history }])
    );

    database.run(&["account", "ban", "Niran"]).unwrap();
    assert_eq!(guest.get("players/Dara").body["recent"][1]["opponent"], Value::Null);
}
