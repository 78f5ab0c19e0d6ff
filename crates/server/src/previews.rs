//! The title and picture that a chat shows for a link to the app, a live game or a player.
//!
//! A chat's server reads them from the page's Open Graph tags. It never sees what follows the `#`, so the app's links
//! name the game or the player in the query too.

use std::time::Duration;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use mekong_rules::Family;
use serde::Deserialize;
use tokio::time::timeout;

use crate::requests::{Client, host};
use crate::{AppFile, Database, Shared, app_files, friends, live};

/// The picture of both games.
const PICTURE: &str = "preview.png";
/// The app must open even while the database is stuck.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

#[derive(Default, Deserialize)]
struct Subject {
    game: Option<String>,
    player: Option<String>,
}

/// The app's page. A browser that only opens the app gets the stored one, which is compressed.
pub async fn serve(
    State(server): State<Shared>,
    Extension(files): Extension<&'static [AppFile]>,
    client: Client,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let subject: Subject = Query::try_from_uri(&uri).map(|Query(subject)| subject).unwrap_or_default();
    let is_plain_visit = request.contains_key("sec-fetch-dest") && subject.game.is_none() && subject.player.is_none();
    let (Some(file), Some(host), false) = (app_files::find(files, "/"), host(&request), is_plain_visit) else {
        return app_files::serve(State(files), uri, request).await;
    };
    let mut page = String::from_utf8_lossy(file.bytes).into_owned();
    let mut picture = PICTURE.to_owned();
    if let Ok(Some((title, family))) = timeout(LONGEST_WAIT, describe(&server.database, subject)).await {
        set_tag(&mut page, "og:title", &title);
        picture = family.map_or(picture, |family| format!("preview-{}.png", family.id()));
    }
    let scheme = if client.uses_https { "https" } else { "http" };
    set_tag(&mut page, "og:image", &format!("{scheme}://{host}/{picture}"));
    app_files::respond_with_changed(file, page, &request)
}

/// A title that needs no translation, since a chat does not say what its readers speak. A game or a player that cannot
/// be found has none, and the link shows the app's.
async fn describe(database: &Database, subject: Subject) -> Option<(String, Option<Family>)> {
    let Some(id) = subject.game else {
        let account = friends::find_player(database, &subject.player?).await.ok()?;
        return Some((format!("{} · Mekong", account.name), None));
    };
    let game = live::summary(database, &id).await.ok()?;
    let names: Vec<String> = game.names.into_iter().flatten().collect();
    let players = (!names.is_empty()).then(|| names.join(" – "));
    let name = match game.family {
        Family::Ouk => "អុកចត្រង្គ Ouk Chatrang",
        Family::Makruk => "หมากรุกไทย Makruk",
    };
    let whole_minutes = game.clock.filter(|clock| clock.initial % 60 == 0);
    let clock = whole_minutes.map(|clock| format!("{}+{}", clock.initial / 60, clock.increment));
    let parts: Vec<String> = [players, Some(name.to_owned()), clock].into_iter().flatten().collect();
    Some((parts.join(" · "), Some(game.family)))
}

fn set_tag(page: &mut String, property: &str, text: &str) {
    let opening = format!("property=\"{property}\" content=\"");
    if let Some(start) = page.find(&opening).map(|at| at + opening.len())
        && let Some(length) = page[start..].find('"')
    {
        page.replace_range(start..start + length, &html_escape::encode_double_quoted_attribute(text));
    }
}
