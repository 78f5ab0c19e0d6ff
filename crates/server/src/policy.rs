//! The content security policy of the app's pages and workers.

use axum::http::HeaderMap;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::AppFile;
use crate::requests::{host, text};

/// The one page that other sites may frame.
pub const EMBED_PAGE: &str = "embed.html";

/// Whether a browser runs this file under the policy that comes with it. Any other runs under its page's.
pub fn applies_to(file: &AppFile) -> bool {
    is_page(file) || file.path.contains("worker")
}

fn is_page(file: &AppFile) -> bool {
    file.content_type.starts_with("text/html")
}

pub fn of(file: &AppFile, request: &HeaderMap) -> String {
    let agent = text(request, "user-agent").unwrap_or_default();
    let is_old = applies_to(file) && lacks_wasm_keyword(agent, request.contains_key("sec-fetch-dest"));
    let eval = if is_old { " 'unsafe-eval'" } else { "" };
    let inline = if is_page(file) { inline_scripts(&String::from_utf8_lossy(file.bytes)) } else { String::new() };
    // Safari does not count the page's own host as 'self' in a sandbox, nor, in older versions, for a WebSocket.
    let own_host =
        |scheme| host(request).map(|host| format!(" {scheme}://{host} {scheme}s://{host}")).unwrap_or_default();
    let (site, reach) = if file.path == EMBED_PAGE {
        // A sandbox has an origin of its own, so neither the app's storage nor its cookies are the page's.
        (own_host("http"), "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox".to_owned())
    } else {
        (String::new(), format!("frame-ancestors 'none'; connect-src 'self'{}", own_host("ws")))
    };
    format!(
        "default-src 'self'{site}; script-src 'self'{site} 'wasm-unsafe-eval'{eval}{inline}; img-src 'self'{site} data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'; {reach}"
    )
}

/// Allows the scripts that are written in the page itself, by their hashes.
fn inline_scripts(page: &str) -> String {
    let scripts = page.split("<script>").skip(1).filter_map(|rest| rest.split("</script>").next());
    scripts.map(|script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)))).collect()
}

/// Chrome before 97 and Safari before 16 do not know 'wasm-unsafe-eval', and allow WebAssembly only by 'unsafe-eval'.
/// Firefox allowed it freely until it knew the keyword.
fn lacks_wasm_keyword(agent: &str, sends_fetch_metadata: bool) -> bool {
    let number_after = |word: &str| {
        agent.split_once(word)?.1.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    if let Some(chrome) = number_after("Chrome/") {
        return chrome < 97;
    }
    // Every browser on iOS is that system's Safari.
    if let Some(ios) = number_after("iPhone OS ").or(number_after("CPU OS ")) {
        return ios < 16;
    }
    match number_after("Version/") {
        _ if !agent.contains("AppleWebKit/6") => false,
        Some(safari @ 15..) => safari < 16,
        // On an iPad, apps and other browsers pose as a Mac, with no version or a false one. The header came with 16.4.
        _ => !sends_fetch_metadata,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WEBKIT: &str = "AppleWebKit/605.1.15 (KHTML, like Gecko)";

    #[test]
    fn only_browsers_without_the_keyword_may_evaluate() {
        let iphone = |os, rest| format!("Mozilla/5.0 (iPhone; CPU iPhone OS {os} like Mac OS X) {WEBKIT} {rest}");
        let mac = |rest| format!("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} {rest}");
        let android = |rest| format!("Mozilla/5.0 (Linux; Android 5.1; wv) AppleWebKit/537.36 Version/4.0 {rest}");
        let old = [
            iphone("15_0", "Version/15.0 Mobile/15E148 Safari/604.1"),
            iphone("15_8_3", "CriOS/125.0.6422.80 Mobile/15E148 Safari/604.1"),
            iphone("15_7", "Mobile/19H12 [FBAN/FBIOS;FBAV/440.0]"),
            format!("Mozilla/5.0 (iPad; CPU OS 15_6 like Mac OS X) {WEBKIT} Mobile/15E148"),
            mac("Version/15.6.1 Safari/605.1.15"),
            android("Chrome/85.0.4183.127 Mobile Safari/537.36"),
            android("Chrome/96.0.4664.104 Mobile Safari/537.36"),
        ];
        let new = [
            iphone("16_0", "Version/16.0 Mobile/15E148 Safari/604.1"),
            iphone("18_6", "Mobile/15E148 Safari Line/15.1.0"),
            mac("Version/16.0 Safari/605.1.15"),
            android("Chrome/97.0.4692.98 Mobile Safari/537.36"),
            android("Chrome/140.0.0.0 Mobile Safari/537.36"),
            "Mozilla/5.0 (Android 9; Mobile; rv:91.0) Gecko/91.0 Firefox/91.0".to_owned(),
            String::new(),
        ];
        for has_metadata in [false, true] {
            assert!(old.iter().all(|agent| lacks_wasm_keyword(agent, has_metadata)));
            assert!(!new.iter().any(|agent| lacks_wasm_keyword(agent, has_metadata)));
            assert_eq!(lacks_wasm_keyword(&mac(""), has_metadata), !has_metadata);
        }
    }
}
