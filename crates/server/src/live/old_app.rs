//! The app of release 0.1, which a phone may still have cached.

use axum::http::HeaderMap;
use mekong_rules::RuleSet;

use crate::accounts;
use crate::requests::text;

/// Its rule sets are the first of today's.
const RULE_SETS: usize = 6;

/// Whether the request comes from that app, and it would fail to draw a game under these rules. Only a page on this site
/// sends the first header, and every later app sends the second.
pub fn cannot_play(request: &HeaderMap, rules: RuleSet) -> bool {
    let is_old = text(request, "sec-fetch-site") == Some("same-origin") && !request.contains_key(accounts::HEADER);
    is_old && !RuleSet::all().take(RULE_SETS).any(|known| known == rules)
}
