//! Sub-headings and titles that name the class of the pupils below them.

use super::cells::{is_digit, leading_number};
use super::guess::{TITLE_WORDS, has_word, most};
use super::{Column, NameList, headings};

/// These belong to the class: ป.1 and ม.1 are six years apart.
const THAI_LEVELS: [&str; 6] = ["ป.", "ม.", "อ.", "ประถมศึกษาปีที่", "มัธยมศึกษาปีที่", "อนุบาล"];
/// What stands before a class in a title.
const LABELS: [&str; 10] = ["class", "grade", "form", "year", "ชั้น", "ห้อง", "นักเรียน", "รายชื่อ", "ថ្នាក់ទី", "ថ្នាក់"];
const ROOMS: [&str; 3] = ["room", "ห้อง", "បន្ទប់"];
/// With a class, these make a title of a row anywhere in the list.
const LIST_WORDS: &str = "list register roster นักเรียน សិស្ស";
const GAPS: [char; 3] = [' ', ':', '៖'];

/// Splits `5`, `5A`, `5 ก` or `ป.4/1` off the start of a text.
fn split_numbered(text: &str) -> Option<(&str, &str)> {
    let after_level = THAI_LEVELS.iter().find_map(|level| text.strip_prefix(level)).map_or(text, str::trim_start);
    // A larger number is a calendar year.
    leading_number(after_level).filter(|(number, _)| *number < 1000)?;
    let mut rest = after_level.trim_start_matches(|letter| is_digit(letter) || "/-.".contains(letter));
    // More letters could be a pupil's name.
    if let Some((_, after)) = split_letter(rest.trim_start()) {
        rest = after.trim_start_matches(is_digit);
    }
    let class = text[..text.len() - rest.len()].trim_end_matches(['-', '.']);
    (!rest.starts_with(char::is_alphabetic)).then_some((class, rest))
}

/// Splits off a letter that is no part of a word.
fn split_letter(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(char::is_alphabetic)?;
    let is_alone = rest.chars().next().is_none_or(|next| is_digit(next) || " ,:()៖".contains(next));
    is_alone.then(|| text.split_at(text.len() - rest.len()))
}

/// The class at the start of a text, with its room if one is named, and what follows.
fn take(text: &str) -> Option<(String, &str)> {
    let (class, rest) =
        split_numbered(text).or_else(|| split_letter(text).filter(|(_, rest)| !rest.starts_with(is_digit)))?;
    let next = rest.trim_start_matches([' ', ',']);
    let label =
        ROOMS.iter().find(|label| next.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)));
    Some(match label.and_then(|label| split_numbered(next[label.len()..].trim_start())) {
        Some((room, rest)) => (format!("{class}/{room}"), rest),
        None => (class.to_owned(), rest),
    })
}

/// The `5A` of a row that says only "Class 5A", or only "5A".
pub fn in_sub_heading(text: &str) -> Option<String> {
    let text = text.split('(').next()?.trim_end_matches(GAPS);
    let whole = |text| take(text).filter(|(_, rest)| rest.is_empty()).map(|(class, _)| class);
    // With no label, `5` and `5 A` are a row's number, and `5.A` is a pupil.
    let is_bare = match leading_number(text) {
        Some((number, rest)) => number <= 13 && rest.starts_with(|next: char| next == '/' || next.is_alphabetic()),
        None => THAI_LEVELS.iter().any(|level| text.starts_with(level)),
    };
    let mut starts = text.char_indices().map(|(at, _)| at).take(40).filter(|&at| at > 0);
    let after_label = |at: usize| {
        let (label, rest) = text.split_at(at);
        // A letter that touches the label is the end of a word.
        let is_apart = label.ends_with(GAPS) || rest.contains(is_digit);
        whole(rest).filter(|_| is_apart && headings::meaning(label.trim_end_matches(GAPS)) == Some(Column::Class))
    };
    if is_bare { whole(text) } else { starts.find_map(after_label) }
}

/// The `5A` of "Pupils of class 5A, 2026".
fn in_title(text: &str) -> Option<String> {
    let small = text.to_ascii_lowercase();
    let after = |label: &'static str| {
        let starts = small.match_indices(label).map(|(at, _)| at).take(4);
        let mut words = starts.filter(|&at| !text[..at].ends_with(|letter: char| letter.is_ascii_alphabetic()));
        words.find_map(|at| {
            let rest = &text[at + label.len()..];
            let class = rest.trim_start_matches(GAPS);
            // "Pupils" may stand before their number, but only a class has a level.
            let is_class =
                headings::meaning(label) == Some(Column::Class) && (class != rest || class.starts_with(is_digit));
            take(class).filter(|_| is_class || THAI_LEVELS.iter().any(|level| class.starts_with(level)))
        })
    };
    LABELS.into_iter().find_map(after).map(|(class, _)| class)
}

/// The class that each row announces. Where most rows name one, the classes themselves are the players.
pub fn announced(rows: &[Vec<String>], is_title: &[bool]) -> Vec<Option<String>> {
    let class = |(row, &is_title): (&Vec<String>, _)| {
        let filled: Vec<&str> = row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        let text = filled.join(" ");
        let is_alone = filled.len() == 1 || filled.len() == 2 && headings::meaning(filled[0]) == Some(Column::Class);
        let is_worded =
            || leading_number(&text).is_none() && (has_word(&text, TITLE_WORDS) || has_word(&text, LIST_WORDS));
        let sub_heading = is_alone.then(|| in_sub_heading(&text)).flatten();
        sub_heading.or_else(|| (is_title || is_alone && is_worded()).then(|| in_title(&text)).flatten())
    };
    let classes: Vec<_> = rows.iter().zip(is_title).map(class).collect();
    if most(&classes, Option::is_some) { vec![None; rows.len()] } else { classes }
}

/// Gives a list with no column of classes one that holds the class last announced.
pub fn add_column(list: &mut NameList, announced: Vec<Option<String>>) {
    if list.columns.contains(&Column::Class) || announced.iter().all(Option::is_none) {
        return;
    }
    list.columns.push(Column::Class);
    let mut class = String::new();
    for (row, announced) in list.rows.iter_mut().zip(announced) {
        class = announced.unwrap_or(class);
        row.cells.push(if row.is_skipped { String::new() } else { class.clone() });
    }
}
