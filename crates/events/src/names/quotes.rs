//! Tells a stray quotation mark from a quoted cell that holds a line break.

use csv::StringRecord;

use super::cells::has_digit;
use super::table::{MAX_COLUMNS, records};

/// Whether the lines of a record are each a whole row, with digits and leading spaces in the same columns.
fn are_rows(written: &str, record: &StringRecord, separator: u8) -> bool {
    let look = |cell: &str| (has_digit(cell), cell.starts_with(' '));
    let shape = |line: &str| line.split(char::from(separator)).map(look).collect::<Vec<_>>();
    let shapes: Vec<_> = written.lines().filter(|line| !matches!(line.trim(), "" | "\"")).map(shape).collect();
    let [first, others @ ..] = &shapes[..] else { return false };
    // In one column, two lines are just how Excel writes a name with a line break.
    let needed = if first.len() == 1 { 2 } else { 1 };
    others.len() >= needed && first.len() >= record.len() && others.iter().all(|other| other == first)
}

/// The line in which a cell opens with a quotation mark that swallows other rows, up to the next mark or the end.
pub fn unclosed(text: &str, separator: u8) -> Option<usize> {
    let text = format!("{text}\n");
    let start_of = |record: &StringRecord| record.position().map_or(0, |position| position.byte() as usize);
    let mut records = records(&text, separator).peekable();
    while let Some(record) = records.next() {
        let end = records.peek().map_or(text.len(), start_of);
        let written = text[start_of(&record)..end].trim_start_matches('\n');
        let is_stray = |cell: &str| {
            let is_closed = written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            !is_closed || separator == b'\t' && cell.contains('\t') || are_rows(written, &record, separator)
        };
        let mut broken = record.iter().enumerate().filter(|(_, cell)| cell.contains('\n')).take(MAX_COLUMNS);
        if let Some((at, _)) = broken.find(|(_, cell)| is_stray(cell)) {
            let above = record.iter().take(at).chain([&text[..end - written.len()]]);
            return Some(1 + above.map(|part| part.matches('\n').count()).sum::<usize>());
        }
    }
    None
}
