//! Reports, from the player to the host's command line.

use serde_json::json;

use super::Table;
use crate::harness::{Database, PASSWORD};

on_both_databases!(the_host_lists_and_settles_reports);

fn the_host_lists_and_settles_reports(database: &Database) {
    let server = database.serve(&[]);
    let (guest, dara, rude) = (server.guest(), server.sign_up("Dara"), server.sign_up("Rude"));
    let game = Table::new([&rude, &guest], json!({})).seats[0]["game"].as_str().unwrap().to_owned();
    let name = json!({ "name": "rude", "reason": "offensive-name" });
    for (client, report, status) in [
        (&dara, &name, 204),
        (&dara, &name, 204),
        (&guest, &json!({ "game": game.to_lowercase(), "reason": "stalling" }), 204),
        (&dara, &json!({ "name": "Nobody", "reason": "cheating" }), 404),
        (&dara, &json!({ "game": "AAAAAAAA", "reason": "cheating" }), 404),
        (&dara, &json!({ "name": "Rude", "reason": "in my own words" }), 422),
        (&dara, &json!({ "reason": "cheating" }), 422),
    ] {
        assert_eq!(client.post("reports", report).status, status, "{report}");
    }
    database.run(&["account", "rename", "Rude", "Kind"]).unwrap();
    database.execute("UPDATE reports SET created_at = created_at - 3 * 86400 WHERE subject = 'Rude'");
    let list = |options: &[&str]| -> (Vec<String>, Vec<String>) {
        let text = database.run(&[&["report", "list"], options].concat()).unwrap();
        text.lines().map(|line| (line[..8].to_owned(), line[9..].to_owned())).unzip()
    };
    let (ids, lines) = list(&[]);
    let about_game = format!("0d ago\tstalling\tgame {game}: Rude against a guest\tfrom a guest");
    assert_eq!(lines, ["3d ago\toffensive-name\tname Rude, now Kind\tfrom Dara", &about_game]);
    assert_eq!(dara.get("account/export").body["reports"][0]["subject"], "Rude");

    assert!(database.run(&["report", "settle", &ids[0], "WRONG"]).unwrap_err().contains("no report 'WRONG'"));
    database.run(&["report", "settle", &ids[1]]).unwrap();
    assert_eq!([list(&[]).0, list(&["--settled"]).0], [&ids[..1], &ids[1..]]);

    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 49)
         INSERT INTO reports (id, reporter, sender, subject, reason, created_at)
         SELECT 'r' || n, reporter, sender, 's' || n, reason, 0 FROM numbers, reports WHERE subject = 'Rude'",
    );
    assert_eq!(dara.post("reports", &json!({ "game": game, "reason": "cheating" })).cause(), "too-many-reports");
    dara.send("DELETE", "account", &json!({ "password": PASSWORD }));
    assert!(list(&[]).0.is_empty());
}
