//! Sub-headings that name the class of the pupils below them.

use super::cells::{is_digit, leading_number};
use super::guess::most;
use super::{Column, NameList, headings};

/// These belong to the class: ป.1 and ม.1 are six years apart.
const THAI_LEVELS: [&str; 4] = ["ป.", "ม.", "ประถมศึกษาปีที่", "มัธยมศึกษาปีที่"];

/// The `5A` of a row that says only "Class 5A".
fn class(cells: &[String]) -> Option<String> {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    let only = filled.next().filter(|_| filled.next().is_none())?;
    let text = only.split('(').next()?.trim_end_matches([' ', ':', '៖']);
    let before = &text[..text.find(is_digit)?];
    let (number, after) = leading_number(&text[before.len()..])?;
    let before_level = THAI_LEVELS.iter().find_map(|level| before.trim_end().strip_suffix(level));
    let label = before_level.unwrap_or(before);
    let is_labelled = before_level == Some("") || headings::meaning(label) == Some(Column::Class);
    // More letters could be a pupil's name, and a larger number is a calendar year.
    let is_short = after.matches(char::is_alphabetic).count() <= 1 && number < 1000;
    (is_labelled && is_short).then(|| text[label.len()..].to_owned())
}

/// The class that each row announces. Where most rows name one, the classes themselves are the players.
pub fn announced(rows: &[Vec<String>]) -> Vec<Option<String>> {
    let classes: Vec<_> = rows.iter().map(|row| class(row)).collect();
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
