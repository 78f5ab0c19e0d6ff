//! Tells when two spellings mean one pupil, class or school.

use crate::Sex;
use crate::names::cells::digit;

/// The longer of two that begin alike comes first.
const TITLES: [(Sex, &str); 2] = [
    (Sex::Female, "เด็กหญิง ด.ญ. ด.ญ ดญ. นางสาว น.ส. นส. นาง កុមារី កញ្ញា miss mrs. mrs ms. ms"),
    (Sex::Male, "เด็กชาย ด.ช. ด.ช ดช. นาย កុមារា master mr. mr"),
];
/// These are also names, or the beginnings of names. They count only in a column of their own.
const ALSO_NAMES: [&str; 2] = ["កញ្ញា", "master"];
const CLASS_LABELS: [&str; 9] = ["ระดับชั้น", "ชั้น", "ห้อง", "ថ្នាក់ទី", "ថ្នាក់", "class", "grade", "form", "year"];
const CLASS_SPELLINGS: [(&str, &str); 10] = [
    ("ปีที่", ""),
    ("มัธยมศึกษา", "ม"),
    ("มัธยม", "ม"),
    ("ประถมศึกษา", "ป"),
    ("ประถม", "ป"),
    ("อนุบาล", "อ"),
    ("ห้อง", "/"),
    ("ทับ", "/"),
    ("room", "/"),
    ("បន្ទប់", "/"),
];

/// In small letters and Western digits, with nothing invisible, and with Thai vowels as they should be typed.
fn folded(text: &str) -> String {
    let is_seen = |letter: &char| !matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let western = |letter| digit(letter).and_then(|value| char::from_digit(value, 10)).unwrap_or(letter);
    let text: String = text.trim().to_lowercase().chars().filter(is_seen).map(western).collect();
    text.replace("\u{e4d}า", "ำ").replace("เเ", "แ")
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace() && !".,".contains(*letter)).collect()
}

fn titles() -> impl Iterator<Item = (Sex, &'static str)> {
    TITLES.into_iter().flat_map(|(sex, titles)| titles.split(' ').map(move |title| (sex, title)))
}

/// What a cell tells that holds only a title.
pub(crate) fn title(cell: &str) -> Option<Sex> {
    titles().find(|(_, title)| cell.eq_ignore_ascii_case(title)).map(|(sex, _)| sex)
}

/// What the title before a name tells, and the name without it. A Thai title may touch the name.
pub(crate) fn split_title(name: &str) -> Option<(Sex, &str)> {
    titles().filter(|(_, title)| !ALSO_NAMES.contains(title)).find_map(|(sex, title)| {
        let rest = name.get(..title.len()).filter(|it| it.eq_ignore_ascii_case(title)).map(|it| &name[it.len()..])?;
        let may_touch = title.ends_with('.') || !title.is_ascii() && rest.starts_with(starts_thai_word);
        (rest.starts_with(' ') || may_touch && !rest.is_empty()).then(|| (sex, rest.trim_start()))
    })
}

fn starts_thai_word(letter: char) -> bool {
    matches!(letter, 'ก'..='ฮ' | 'เ'..='ไ')
}

pub(crate) fn name_key(name: &str) -> String {
    let name = folded(name);
    squeezed(split_title(&name).map_or(&name, |(_, rest)| rest))
}

pub(crate) fn school_key(school: &str) -> String {
    let school = squeezed(&folded(school));
    ["โรงเรียน", "รร"].iter().find_map(|label| school.strip_prefix(label)).unwrap_or(&school).to_owned()
}

/// The same for all spellings of one class. It is for comparing, not for showing.
///
/// ```
/// use mekong_events::class_key;
///
/// assert_eq!(class_key("ม.1/2"), class_key("มัธยมศึกษาปีที่ ๑/๒"));
/// assert_ne!(class_key("ม.1/2"), class_key("ป.1/2"));
/// ```
pub fn class_key(class: &str) -> String {
    let class = folded(class);
    let bare = CLASS_LABELS.iter().find_map(|label| class.strip_prefix(label)).filter(|rest| !rest.is_empty());
    let short =
        CLASS_SPELLINGS.iter().fold(bare.unwrap_or(&class).to_owned(), |it, (long, short)| it.replace(long, short));
    // A mark matters only between two numbers: 1/12 is not 11/2, but 5-A is 5A.
    let mut key = String::new();
    for part in short.split(|letter: char| letter.is_whitespace() || "/-_.,:៖".contains(letter)) {
        let is_digit = |letter: char| letter.is_ascii_digit();
        key.extend((key.ends_with(is_digit) && part.starts_with(is_digit)).then_some('/'));
        key.push_str(part);
    }
    key
}
