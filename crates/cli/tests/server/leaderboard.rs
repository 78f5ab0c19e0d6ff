use serde_json::json;

use crate::games::{EASY, EXPERT, NORMAL, moves};
use crate::harness::{Client, Database, PASSWORD};

on_both_databases!(it_ranks_filters_and_pages, bans_and_renames_show_at_once_and_a_week_ends);

/// The whole board as `RANK NAME POINTS`, read two entries a page. Tied players are put in order of name.
fn board(client: &Client, filters: &str) -> Vec<String> {
    let (mut lines, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = client.get(&format!("leaderboard?limit=2&{filters}{after}")).body;
        for entry in page["entries"].as_array().unwrap() {
            lines.push(format!("{} {} {}", entry["rank"], entry["name"].as_str().unwrap(), entry["points"]));
        }
        cursor = page["next"].as_str().map(|next| format!("&cursor={next}"));
    }
    assert!(lines.is_sorted_by_key(|line| line.chars().next()));
    lines.sort();
    lines
}

fn it_ranks_filters_and_pages(database: &Database) {
    let server = database.serve(&[]);
    let [a, b, c, d, e, idle] = ["Aa", "Bb", "Cc", "Dd", "Ee", "Idle"].map(|name| server.sign_up(name));
    let (slow, middling, quick) = (&EASY[0], &EASY[25], &EASY[51]);
    assert!(moves(&EASY[2]) > moves(middling) && moves(middling) > moves(quick));
    for (player, wins) in [(&a, vec![&*EXPERT]), (&b, vec![&*NORMAL]), (&c, vec![quick, &EASY[1], &EASY[2]])] {
        wins.iter().for_each(|win| _ = player.score(win));
    }
    [&EASY[3], middling, &EASY[4]].iter().for_each(|win| _ = d.score(win));
    e.score(slow);

    assert_eq!(board(&idle, ""), ["1 Aa 100", "2 Bb 30", "2 Cc 30", "2 Dd 30", "5 Ee 10"]);
    assert_eq!(board(&idle, "sort=best"), ["1 Aa 100", "2 Bb 30", "3 Cc 30", "4 Dd 30", "5 Ee 10"]);
    assert_eq!(board(&idle, "game=ouk"), ["1 Bb 30"]);
    assert_eq!(board(&idle, "game=makruk&period=week"), ["1 Aa 100", "2 Cc 30", "2 Dd 30", "4 Ee 10"]);

    let own = json!({ "rank": 3, "name": "Cc", "points": 30, "best": "easy", "best_moves": moves(quick), "best_game": quick["seed"] });
    assert_eq!(c.get("leaderboard?sort=best&limit=1").body["me"], own);
    assert_eq!(idle.get("leaderboard").body["me"], json!(null));

    let best = &server.guest().get("leaderboard").body["entries"][0]["best_game"];
    let replay = server.guest().get(&format!("wins/{best}")).body;
    assert_eq!((&replay["name"], &replay["actions"]), (&json!("Aa"), &EXPERT["actions"]));
    for filters in ["sort=age", "limit=0", "limit=101", "cursor=x", "period=year"] {
        assert_eq!(idle.get(&format!("leaderboard?{filters}")).problem(), (400, "bad-request"));
    }
}

fn bans_and_renames_show_at_once_and_a_week_ends(database: &Database) {
    let server = database.serve(&[]);
    let (rude, dara) = (server.sign_up("Rude"), server.sign_up("Dara"));
    rude.score(&NORMAL);
    dara.score(&EASY[0]);

    database.run(&["account", "ban", "rude"]).unwrap();
    assert_eq!(board(&dara, ""), ["1 Dara 10"]);
    assert_eq!(rude.get("account").status, 401);
    assert_eq!(server.sign_in("Rude", PASSWORD).problem(), (403, "banned"));
    assert_eq!(dara.get(&format!("wins/{}", NORMAL["seed"])).problem(), (404, "not-found"));

    assert!(database.run(&["account", "rename", "Rude", "DARA"]).unwrap_err().contains("taken"));
    database.run(&["account", "rename", "Rude", "Polite"]).unwrap();
    // Lifting the ban counts its win again, now as one of last week's.
    database.execute("UPDATE wins SET created_at = created_at - 604800 WHERE level = 'normal'");
    database.run(&["account", "unban", "Polite"]).unwrap();
    assert_eq!(board(&dara, ""), ["1 Polite 30", "2 Dara 10"]);
    assert_eq!(board(&dara, "period=week"), ["1 Dara 10"]);
}
