use std::sync::mpsc;
use std::thread;

use mekong_engine::ENGINE_VERSION;
use serde_json::json;

use crate::games::{EASY, EXPERT, NORMAL, changed};
use crate::harness::Database;

on_both_databases!(
    each_level_scores_once,
    forged_wins_are_refused,
    a_win_goes_only_to_its_own_account,
    copies_sent_at_once_to_two_processes_count_once,
    an_upgrade_costs_no_waiting_win,
    an_account_can_list_its_own_wins,
    a_spent_budget_says_when_to_retry,
    a_kill_loses_no_acknowledged_win,
);

fn each_level_scores_once(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    for (win, points, total) in [(&EASY[0], 10, 10), (&*NORMAL, 30, 40), (&*EXPERT, 100, 140), (&*NORMAL, 30, 140)] {
        assert_eq!(
            dara.post("wins", &changed(win, json!({ "points": 999 }))).body,
            json!({ "points": points, "total": total })
        );
    }
    let profile = dara.get("account").body;
    assert_eq!(profile["wins"], json!({ "easy": 1, "normal": 1, "expert": 1 }));
    assert_eq!((&profile["points"], &profile["weeks"][0]["points"]), (&json!(140), &json!(140)));
}

fn forged_wins_are_refused(database: &Database) {
    let server = database.serve(&[]);
    let (dara, thief, win) = (server.sign_up("Dara"), server.sign_up("Thief"), &EASY[0]);
    let actions = win["actions"].as_array().unwrap();
    // Both rooks step out and back, so the game is legal and ends in the same mate.
    let detour = [&["a1a2", "a8a7", "a2a1", "a7a8"].map(|mv| json!(mv))[..], actions].concat();
    for (forgery, cause) in [
        (json!({ "actions": detour }), "the computer's move 1 is not"),
        (json!({ "level": "expert" }), "is not the one that expert plays"),
        (json!({ "seed": 777_777 }), "with this seed"),
        (json!({ "color": "black" }), "mate by Black"),
        (json!({ "actions": actions[..actions.len() - 1] }), "mate by White"),
        (json!({ "actions": ["e3e4", "resign-black"] }), "mate by White"),
        (json!({ "actions": ["e3e5"] }), "action 1, e3e5, is not allowed"),
        (json!({ "actions": [] }), "mate by White"),
        (json!({ "level": "sian" }), "unknown level"),
        (json!({ "variant": "chess" }), "unknown rule set"),
        (json!({ "seed": 1_u64 << 53 }), "below 2^53"),
    ] {
        let reply = thief.post("wins", &changed(win, forgery));
        assert_eq!(reply.problem(), (422, "not-a-win"));
        assert!(reply.body["detail"].as_str().unwrap().contains(cause), "{cause}: {}", reply.body);
    }
    assert_eq!(dara.score(win), 10);
    assert_eq!(thief.post("wins", win).problem(), (422, "seed-used"));
    assert_eq!(dara.post("wins", &changed(win, json!({ "level": "expert" }))).problem(), (422, "seed-used"));
    assert_eq!(dara.post("wins", &changed(win, json!({ "seed": 777_777 }))).problem(), (422, "repeated-game"));
    assert_eq!(thief.get("account").body["points"], 0);
}

fn a_win_goes_only_to_its_own_account(database: &Database) {
    let server = database.serve(&[]);
    let (dara, somchai) = (server.sign_up("Dara"), server.sign_up("สมชาย"));
    assert_eq!(server.guest().post("wins", &EASY[0]).problem(), (401, "signed-out"));
    for (owner, win) in [json!("dara"), dara.get("account").body["id"].clone()].into_iter().zip(EASY.iter()) {
        let win = changed(win, json!({ "account": owner }));
        assert_eq!(somchai.post("wins", &win).problem(), (409, "other-account"));
        dara.score(&win);
    }
}

fn copies_sent_at_once_to_two_processes_count_once(database: &Database) {
    let servers = [database.serve(&[]), database.serve(&[])];
    let players = [servers[0].sign_up("Dara"), servers[1].sign_up("Somchai")];
    for win in &EASY[..6] {
        let statuses = thread::scope(|scope| {
            let copies = [0, 1, 2, 3].map(|n| (players[n / 2].at(&servers[n % 2]), win));
            copies
                .map(|(player, win)| scope.spawn(move || player.post("wins", win).status))
                .map(|sent| sent.join().unwrap())
        });
        assert!([[200, 200, 422, 422], [422, 422, 200, 200]].contains(&statuses), "{statuses:?}");
    }
    assert_eq!(players.iter().map(|player| player.get("account").body["points"].as_i64().unwrap()).sum::<i64>(), 60);
}

fn an_upgrade_costs_no_waiting_win(database: &Database) {
    let server = database.serve(&[]);
    let dara = server.sign_up("Dara");
    // Raised to a level that today's engine would not confirm, as an older engine's moves might be.
    let old = |n: usize| changed(&EASY[n], json!({ "engine": ENGINE_VERSION - 1, "level": "normal" }));
    let ran_days_ago = |days| {
        database.execute(&format!("DELETE FROM engines WHERE version < {ENGINE_VERSION}"));
        database.execute(&format!("INSERT INTO engines SELECT version - 1, last_run_at - {days} * 86400 FROM engines"));
    };
    assert_eq!(dara.post("wins", &old(0)).problem(), (422, "old-engine"));
    ran_days_ago(91);
    assert_eq!(dara.post("wins", &old(0)).problem(), (422, "old-engine"));

    ran_days_ago(89);
    assert_eq!(dara.post("wins", &changed(&old(0), json!({ "color": "black" }))).problem(), (422, "not-a-win"));
    assert_eq!((0..50).map(|n| dara.score(&old(n))).max(), Some(1500));
    for days in [91, 89] {
        ran_days_ago(days);
        let waiting = dara.post("wins", &old(50));
        assert_eq!((waiting.problem(), waiting.cause()), ((425, "newer-engine"), "old-engine-limit"));
    }
    assert_eq!(dara.score(&old(49)), 1500);
    assert_eq!(dara.get("leaderboard").body["me"]["best"], json!(null));
    assert_eq!(dara.get("leaderboard?sort=best").body["entries"], json!([]));

    let early = dara
        .post("wins", &changed(&EASY[51], json!({ "engine": ENGINE_VERSION + 1, "variant": "asean", "actions": 7 })));
    assert_eq!((early.problem(), early.header("retry-after")), ((425, "newer-engine"), "3600"));
    assert_eq!(dara.score(&EASY[51]), 1510);

    // Those fifty are now from a still older engine, and do not count against this one.
    database.execute("UPDATE wins SET engine = engine - 1 WHERE replayed = 0");
    assert_eq!(dara.score(&old(50)), 1540);
}

fn an_account_can_list_its_own_wins(database: &Database) {
    let server = database.serve(&[]);
    let (dara, other) = (server.sign_up("Dara"), server.sign_up("Other"));
    assert_eq!(dara.get("account/wins").body, json!({ "wins": [], "more": false }));
    other.score(&EASY[0]);
    dara.score(&NORMAL);
    let recorded_at = dara.get(&format!("wins/{}", NORMAL["seed"])).body["created_at"].take();
    let win = changed(&NORMAL, json!({ "recorded_at": recorded_at }));
    assert_eq!(dara.get("account/wins").body, json!({ "wins": [win], "more": false }));

    database.execute(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 500)
         INSERT INTO wins SELECT seed + 501 - n, account, variant, level, color, engine, actions, CAST(n AS TEXT),
         moves, points, replayed, created_at FROM wins, copies WHERE level = 'normal'",
    );
    let first = NORMAL["seed"].as_i64().unwrap();
    for (query, seeds, more) in [
        (String::new(), first..first + 500, true),
        (format!("?after={first}"), first + 1..first + 501, false),
        (format!("?after={}", first + 499), first + 500..first + 501, false),
    ] {
        let page = dara.get(&format!("account/wins{query}")).body;
        assert!(page["wins"].as_array().unwrap().iter().map(|win| win["seed"].as_i64().unwrap()).eq(seeds));
        assert_eq!(page["more"], more);
    }
    assert_eq!(dara.get("account/wins?after=x").problem(), (400, "bad-request"));
    assert_eq!(server.guest().get("account/wins").problem(), (401, "signed-out"));
}

fn a_spent_budget_says_when_to_retry(database: &Database) {
    for (number, limit) in [["--replay-limit", "1"], ["--submission-limit", "1"]].iter().enumerate() {
        let (server, wins) = (database.serve(limit), &EASY[2 * number..]);
        let (eager, other) = (server.sign_up(&format!("eager {number}")), server.sign_up(&format!("other {number}")));
        eager.score(&wins[0]);
        let refused = eager.post("wins", &wins[1]);
        assert_eq!(refused.problem(), (429, "busy"));
        assert!(refused.header("retry-after").parse::<u32>().is_ok());
        other.score(&wins[1]);
    }
}

fn a_kill_loses_no_acknowledged_win(database: &Database) {
    let server = database.serve(&[]);
    let (dara, wins) = (server.sign_up("Dara"), &EASY[..48]);
    let (acknowledge, acknowledged) = mpsc::channel();
    let mut seeds = thread::scope(|scope| {
        for stream in wins.chunks(12) {
            let (dara, acknowledge) = (&dara, acknowledge.clone());
            let is_accepted = |win: &&serde_json::Value| {
                dara.try_send("POST", "wins", &win.to_string()).is_ok_and(|r| r.status == 200)
            };
            scope.spawn(move || {
                stream.iter().take_while(is_accepted).for_each(|win| acknowledge.send(&win["seed"]).unwrap())
            });
        }
        drop(acknowledge);
        let first: Vec<_> = acknowledged.iter().take(10).collect();
        drop(server);
        first
    });
    seeds.extend(acknowledged);
    assert!((10..wins.len()).contains(&seeds.len()));

    let server = database.serve(&[]);
    let dara = dara.at(&server);
    let stored = dara.get("account/export").body["wins"].as_array().unwrap().clone();
    assert!(seeds.iter().all(|&seed| stored.iter().filter(|win| win["seed"] == *seed).count() == 1));
    assert_eq!(dara.get("leaderboard").body["me"]["points"], 10 * stored.len());
    assert_eq!(wins.iter().map(|win| dara.score(win)).max(), Some(480));
}
