//! A register that is set in blocks side by side, to fit on one page.

use super::{Column, headings};

/// The rows with each block below the one before, if the header repeats itself. It stays at the same row.
pub fn stacked(rows: &[Vec<String>], header: usize) -> Option<Vec<Vec<String>>> {
    let titles = &rows[header];
    let repeats = |&width: &usize| titles.chunks(width).all(|block| block == &titles[..width]);
    // Two columns that are both headed "Name" are the parts of one name.
    let width = (2..=titles.len() / 2).find(repeats)?;
    titles.iter().find(|title| headings::meaning(title) == Some(Column::Name))?;

    let block = |start: usize| rows[header + 1..].iter().map(move |row| row[start..start + width].to_vec());
    let above = rows[..header].iter().map(|row| {
        let text: Vec<&str> = row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        let mut cells = vec![String::new(); width];
        cells[0] = text.join(" ");
        cells
    });
    let body = (0..titles.len()).step_by(width).flat_map(block).filter(|row| row.iter().any(|cell| !cell.is_empty()));
    Some(above.chain([titles[..width].to_vec()]).chain(body).collect())
}
