//! Tags: how they are written, and which of them describe the game itself.

use super::Record;
use super::comment::{escape, unescape};
use super::token::Kind;
use crate::cursor::Cursor;
use crate::{CheckRule, Counting, Leaps, Position, RuleSet};

/// These become a record's rule set, start and result, and are written afresh from those.
const DERIVED: [&str; 7] = ["Result", "Variant", "VariantMen", "RuleSet", "FEN", "SetUp", "PromotedPawns"];
/// Known well enough to be read without their quotes. Other text in brackets is a title.
const COMMON: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn is_derived(name: &str, value: &str) -> bool {
    is_among(name, &DERIVED) || is_automatic(name, value)
}

pub fn is_automatic(name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case("Counting") && value.eq_ignore_ascii_case("automatic")
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-' | '\u{e01}'..='\u{e4e}' | '\u{1780}'..='\u{17d3}')
}

/// Reads `[Name "value"]`, also with the curly quotes of a word processor.
pub fn take<'a>(cursor: &mut Cursor<'a>) -> Option<Kind<'a>> {
    cursor.attempt(|cursor| {
        cursor.eat("[").then(|| cursor.skip_spaces())?;
        let name = Some(cursor.take_while(is_in_name)).filter(|name| !name.is_empty())?;
        cursor.skip_spaces();
        let value = if cursor.eat("\"") {
            take_quoted(cursor, &['"'])
        } else if cursor.eat_any(&["“", "”", "„"]) {
            take_quoted(cursor, &['”', '“', '"'])
        } else if is_among(name, &DERIVED) || is_among(name, &COMMON) {
            let value = cursor.take_while(|letter| letter != ']').trim().trim_matches(['\'', '"']);
            cursor.eat("]").then(|| value.to_owned())
        } else {
            return None;
        };
        if value.is_none() {
            cursor.take_while(|_| true);
        }
        Some(value.map_or(Kind::BadTag, |value| Kind::Tag(name, unescape(&value))))
    })
}

/// The value ends at a quote with a bracket after it, since people leave quotes unescaped inside.
fn take_quoted(cursor: &mut Cursor, quotes: &[char]) -> Option<String> {
    let mut value = String::new();
    let mut letters = cursor.rest().chars();
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        let is_last = || rest.strip_prefix("\"]").is_some_and(|after| after.trim_start().is_empty());
        if letter == '\\' && rest.starts_with(['\\', '"']) && !is_last() {
            value.extend(letters.next());
        } else if quotes.contains(&letter)
            && let Some(after) = rest.trim_start().strip_prefix(']')
        {
            *cursor = Cursor::new(after);
            return Some(value);
        } else {
            value.push(letter);
        }
    }
    None
}

pub fn write(name: &str, value: &str) -> String {
    let name: String = name.chars().map(|letter| if is_in_name(letter) { letter } else { '_' }).collect();
    let value = escape(value, |_, letter, _| letter.is_control()).replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{} \"{value}\"]\n", if name.is_empty() { "_" } else { &name })
}

/// The rule set with this id or this everyday name.
pub fn rules_named(name: &str) -> Option<RuleSet> {
    let words: String = name.to_lowercase().chars().filter(|letter| !matches!(letter, ' ' | '-' | '_')).collect();
    match words.as_str() {
        "thai" | "thaichess" | "makrukthai" | "หมากรุกไทย" => Some(RuleSet::MAKRUK),
        "cambodian" | "cambodianchess" | "oukchatrang" | "oukchaktrang" | "អុកចត្រង្គ" => {
            Some(RuleSet::OUK)
        }
        "หมากป้อง" => Some(RuleSet::MAKPONG),
        "ការអុក" => Some(RuleSet::KAR_OUK),
        _ => RuleSet::all().find(|rules| rules.id().replace('-', "") == words),
    }
}

/// A record's own tags, with those that state its result, rule set and start.
pub fn all(record: &Record) -> Vec<(String, String)> {
    let (start, rules) = (record.start(), record.start().rules());
    let tag = |name: &str, value: &str| (name.to_owned(), value.to_owned());
    let mut tags: Vec<_> = record.tags.iter().filter(|(name, value)| !is_derived(name, value)).cloned().collect();
    let roster = tags.iter().take_while(|(name, _)| is_among(name, &COMMON)).count();
    tags.insert(roster, tag("Result", record.result.id()));

    let variant = variant_for_others(record);
    tags.push(tag("Variant", variant));
    tags.extend((rules_named(variant) != Some(rules)).then(|| tag("RuleSet", rules.id())));
    tags.extend((start.counting() == Counting::Automatic).then(|| tag("Counting", "automatic")));
    // XBoard has no Cambodian chess of its own, and learns it from the tags.
    tags.extend((variant == "Cambodian").then(|| tag("VariantMen", "M:FifD;K:KiN")));
    if record.is_set_up() || variant == "Cambodian" {
        tags.extend([tag("FEN", &start.to_string().replace('~', "")), tag("SetUp", "1")]);
    }
    // XBoard refuses a FEN that marks them.
    let promoted: Vec<String> = start.board().promoted().map(|square| square.to_string()).collect();
    tags.extend((!promoted.is_empty()).then(|| tag("PromotedPawns", &promoted.join(" "))));
    tags
}

/// The name under which other programs read the main line rightly. If there is none, our own id makes them refuse it.
fn variant_for_others(record: &Record) -> &'static str {
    let rules = record.start().rules();
    match (rules.leaps(), rules.check()) {
        (_, CheckRule::KingStands) => "Makpong",
        (_, CheckRule::FirstCheckWins) => "Karouk",
        (Leaps::None, _) => "Makruk",
        (Leaps::Free, _) if !reads_under_club_rules(record) => rules.id(),
        _ => "Cambodian",
    }
}

fn reads_under_club_rules(record: &Record) -> bool {
    let Ok(mut club) = Position::from_fen(RuleSet::OUK, Counting::Declared, &record.start().to_string()) else {
        return false;
    };
    record.main_line().map(|index| &record.turns()[index]).all(|turn| {
        let is_same = club.read_move(&record.position(turn.parent).san(turn.mv)) == Ok(turn.mv);
        is_same.then(|| club.play(turn.mv)).is_some()
    })
}
