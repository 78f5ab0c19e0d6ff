//! A register that gives each name twice: in Khmer or Thai, and in Latin letters.

use super::cells::is_blank;
use super::guess::{has_word, most};
use super::{Column, NameList, Row};

const LATIN_WORDS: &str = "english latin อังกฤษ អង់គ្លេស ឡាតាំង";

fn joined(row: &Row, columns: &[usize]) -> String {
    columns.iter().map(|&at| row.cells[at].as_str()).filter(|cell| !is_blank(cell)).collect::<Vec<_>>().join(" ")
}

/// Ignores the second spelling of the names, but for pupils who have no other.
pub fn keep_first(list: &mut NameList, header: Option<usize>) {
    let names = |columns: &[usize]| -> Vec<String> {
        let body = list.rows.iter().filter(|row| !row.is_skipped);
        body.map(|row| joined(row, columns)).filter(|name| !name.is_empty()).collect()
    };
    let is_latin = |at: usize| most(&names(&[at]), |name| name.contains(|letter: char| letter.is_ascii_alphabetic()));
    let says_latin = |at: usize| header.is_some_and(|header| has_word(&list.rows[header].cells[at], LATIN_WORDS));
    let parts: Vec<usize> = (0..list.columns.len()).filter(|&at| list.columns[at] == Column::Name).collect();
    let Some(&first) = parts.first() else { return };
    let is_said_apart = |at: usize| says_latin(at) && !says_latin(first);
    let (kept, second): (Vec<usize>, Vec<usize>) =
        parts.iter().partition(|&&at| is_latin(at) == is_latin(first) && !is_said_apart(at));
    // One word may be a first name, before a surname in another script.
    if !most(&names(&kept), |name| name.contains([' ', '\u{200b}'])) && !second.iter().any(|&at| says_latin(at)) {
        return;
    }
    for row in list.rows.iter_mut().filter(|row| joined(row, &kept).is_empty() && !joined(row, &second).is_empty()) {
        row.cells[first] = joined(row, &second);
    }
    second.into_iter().for_each(|at| list.columns[at] = Column::Ignored);
}
