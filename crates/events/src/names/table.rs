//! Text into rows of cells, whatever the separator.

use csv::{ReaderBuilder, StringRecord};

use super::cells::{has_digit, tidy, without_number};
use super::{ListError, quotes};

pub const MAX_ROWS: usize = 5000;
pub const MAX_COLUMNS: usize = 100;
/// In the order of their precedence: a comma or a colon is the likeliest to be part of a cell.
const SEPARATORS: [u8; 5] = *b"\t;|,:";

pub struct Table {
    /// All of one width. No row or column is empty.
    pub rows: Vec<Vec<String>>,
    /// How many rows stand above the first empty line.
    pub above_gap: Option<usize>,
}

pub fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    // Text in memory, split at ASCII, gives no errors.
    reader.into_records().flatten()
}

fn split(text: &str, separator: u8) -> Vec<Vec<String>> {
    let rows = records(text, separator).map(|record| record.iter().map(tidy).collect::<Vec<_>>());
    rows.filter(|cells| cells.iter().any(|cell| !cell.is_empty())).take(MAX_ROWS + 1).collect()
}

/// The one that splits the most rows. One that splits only a few is part of some names, unless it is a tab.
fn separator(text: &str) -> u8 {
    let share = |&separator: &u8| {
        let rows = split(text, separator);
        let split_rows = rows.iter().filter(|cells| cells.len() > 1).count();
        let needed = if separator == b':' { rows.len().max(2) } else { rows.len().div_ceil(3) };
        if separator == b'\t' || split_rows >= needed { split_rows } else { 0 }
    };
    SEPARATORS
        .into_iter()
        .rev()
        .filter(|&it| it == b'\t' || text.contains(char::from(it)))
        .max_by_key(share)
        .unwrap_or(b'\t')
}

pub fn read(text: &str) -> Result<Table, ListError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    // Excel's own way to name the separator. Its line is left empty, so that the others keep their numbers.
    let (text, separator) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (&text[5..], *separator),
        _ => (&text[..], separator(&text)),
    };
    if let Some(line) = quotes::unclosed(text, separator) {
        return Err(ListError::UnclosedQuote { line });
    }

    let mut rows = split(text, separator);
    if let [only] = &rows[..]
        && only.len() > 2
        && separator != b'\t'
        && !only.iter().any(|cell| has_digit(without_number(cell)) || super::headings::meaning(cell).is_some())
    {
        // Names typed in one line.
        rows = only.iter().filter(|name| !name.is_empty()).map(|name| vec![name.clone()]).collect();
    }
    let width = rows.iter().map(Vec::len).max().ok_or(ListError::Empty)?;
    let is_used = |&column: &usize| rows.iter().any(|cells| cells.get(column).is_some_and(|cell| !cell.is_empty()));
    let used: Vec<usize> = (0..width).filter(is_used).take(MAX_COLUMNS + 1).collect();
    if rows.len() > MAX_ROWS || used.len() > MAX_COLUMNS {
        return Err(ListError::TooLarge);
    }
    let even =
        |cells: &Vec<String>| used.iter().map(|&column| cells.get(column).cloned().unwrap_or_default()).collect();
    let is_empty = |line: &str| line.trim_matches([char::from(separator), ' ']).is_empty();
    let above_gap = text.lines().skip_while(|line| is_empty(line)).position(is_empty);
    Ok(Table { rows: rows.iter().map(even).collect(), above_gap })
}
