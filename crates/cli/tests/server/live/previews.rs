//! What a chat's server finds behind a link, and which page other sites may frame.

use serde_json::json;

use super::{created, seats_path};
use crate::harness::{Client, Database};

on_both_databases!(a_link_shows_its_game_or_player);

/// The title, and the picture's address.
fn preview(client: &Client, query: &str) -> [String; 2] {
    let reply = client.get(&format!("/{query}"));
    assert_eq!(reply.status, 200, "{query}");
    ["og:title", "og:image"].map(|name| {
        let (_, rest) = reply.text.split_once(&format!("property=\"{name}\" content=\"")).unwrap();
        rest.split('"').next().unwrap().to_owned()
    })
}

fn a_link_shows_its_game_or_player(database: &Database) {
    let server = database.serve(&[]);
    let (chat, dara, niran) = (server.guest(), server.sign_up("ដារា"), server.sign_up("N \"<b>&"));
    let site = format!("http://{}", server.address);
    let app = preview(&chat, "");
    assert!(app[0].starts_with("Mekong"), "{app:?}");
    assert_eq!(app[1], format!("{site}/preview.png"));
    assert!(preview(&chat.with("x-forwarded-proto", "https"), "")[1].starts_with("https://127.0.0.1:"));

    let terms = json!({ "variant": "ouk", "color": "white", "clock": { "initial": 300, "increment": 3 } });
    let seat = created(&dara, "live/games", &terms);
    let link = format!("?game={}", seat["game"].as_str().unwrap());
    assert_eq!(preview(&chat, &link), ["ដារា · អុកចត្រង្គ Ouk Chatrang · 5+3", &format!("{site}/preview-ouk.png")]);
    assert_eq!(niran.post(&seats_path(&seat), &json!({})).status, 200, "a preview takes no seat");
    assert!(preview(&chat, &link)[0].starts_with("ដារា – N &quot;&lt;b&gt;&amp; · "));

    let guests = created(&chat, "live/games", &json!({ "variant": "makruk" }));
    let [title, picture] = preview(&chat, &format!("?game={}", guests["game"].as_str().unwrap()));
    assert_eq!([title, picture], ["หมากรุกไทย Makruk", &format!("{site}/preview-makruk.png")]);

    let player = "?player=%E1%9E%8A%E1%9E%B6%E1%9E%9A%E1%9E%B6&fbclid=1";
    assert_eq!(preview(&chat, player), ["ដារា · Mekong", &app[1]]);
    database.run(&["account", "ban", "ដារា"]).unwrap();
    for unknown in [player, "?player=%00", "?game=AAAAAAAA", "?game=%ff", "?game=a&game=b"] {
        assert_eq!(preview(&chat, unknown), app);
    }
    for picture in ["/preview.png", "/preview-ouk.png", "/preview-makruk.png"] {
        assert_eq!(chat.try_send("HEAD", picture, "").unwrap().header("content-type"), "image/png");
    }
}

#[test]
fn a_link_names_no_pupil_of_a_round() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let round = json!({ "boards": [{ "number": 1, "variant": "ouk", "white": "Sophea", "black": "Malee" }] });
    let opened = created(&server.guest(), "live/rounds", &round);
    let link = format!("?game={}", opened["boards"][0]["game"].as_str().unwrap());
    assert_eq!(preview(&server.guest(), &link)[0], "អុកចត្រង្គ Ouk Chatrang");
}

#[test]
fn only_the_embedded_board_may_be_framed() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let policy = |path| server.guest().get(path).header("content-security-policy").to_owned();
    for page in ["/", "/?game=AAAAAAAA", "/index.html", "/icon.svg"] {
        assert!(policy(page).contains("frame-ancestors 'none'"), "{page}");
    }
    let embedded = policy("/embed");
    assert!(embedded.contains("sandbox allow-scripts") && !embedded.contains("frame-ancestors"), "{embedded}");
    assert!(!embedded.contains("allow-same-origin"));
    for private in ["/", "about", "/embed"] {
        assert_eq!(server.guest().get(private).header("access-control-allow-origin"), "", "{private}");
    }
}
