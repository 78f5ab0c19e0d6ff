//! Lists of names, as people paste them and spreadsheets save them.

mod blocks;
pub(crate) mod cells;
mod classes;
mod guess;
mod headings;
mod quotes;
mod scripts;
mod table;

use serde::{Deserialize, Serialize};

use crate::{Player, spelling};
use table::{MAX_COLUMNS, MAX_ROWS};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Column {
    /// A name or a part of one. Several such columns are joined with spaces.
    Name,
    /// A class. Several such columns, such as the year and the room, are joined with slashes.
    Class,
    /// A school. Several such columns are joined with spaces.
    School,
    /// An age in years, in Western, Thai or Khmer digits. Of several such columns, the first that holds an age counts.
    Age,
    /// Anything else.
    Ignored,
    /// A word or a letter for the sex, or a title such as ด.ญ. With no such column, a title before the name counts.
    Sex,
    /// A rating from 100 to 3,500.
    Rating,
    /// See [`Player::siblings`].
    Siblings,
}

/// A row that is not empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Row {
    /// One for each column.
    pub cells: Vec<String>,
    /// Whether it was taken for a title, a header, a sub-heading, a total, a signature or a number alone.
    pub is_skipped: bool,
}

/// What was read. The columns' meanings and the skipped rows are guesses, to be shown and corrected before use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NameList {
    /// From left to right, without those that are empty. Classes that sub-headings name are added as the last.
    pub columns: Vec<Column>,
    /// From top to bottom.
    pub rows: Vec<Row>,
}

/// Why a list cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ListError {
    /// It has only spaces and separators.
    #[error("the list is empty")]
    Empty,
    /// It has more than 5,000 rows, or more than 100 columns.
    #[error("the list has more than {MAX_ROWS} rows or {MAX_COLUMNS} columns")]
    TooLarge,
    /// The lines that follow would be read as one name, up to the end or to another stray mark.
    #[error("the quotation mark in line {line} is never closed")]
    UnclosedQuote {
        /// From 1.
        line: usize,
    },
}

impl NameList {
    /// Finds the separator, the title and header rows, and what each column holds. It knows headings in English, Thai
    /// and Khmer, and judges by the cells where there are none. Blocks that stand side by side under the same headings are
    /// put one below the other.
    pub fn read(text: &str) -> Result<NameList, ListError> {
        let mut table = table::read(text)?;
        let header = headings::find(&table.rows).filter(|&at| !guess::is_pupil(&table.rows[at], &table.rows[at + 1..]));
        if let Some(rows) = header.and_then(|header| blocks::stacked(&table.rows, header)) {
            if rows.len() > MAX_ROWS {
                return Err(ListError::TooLarge);
            }
            table.rows = rows;
        }
        let rows = &table.rows;
        let is_title = guess::titles(rows, header.unwrap_or_else(|| guess::title_rows(&table)), header);
        let classes = classes::announced(rows, &is_title);
        let has_letter = |row: &Vec<String>| row.iter().any(|cell| cells::has_letter(cell));
        let has_names = rows[header.map_or(0, |header| header + 1)..].iter().any(has_letter);
        let is_aside = |row: &Vec<String>| {
            let is_header = header.is_some_and(|header| rows[header] == *row) || headings::is_header(row);
            // Among names, a number alone is a row that was left empty.
            is_header || cells::is_remark(row) || has_names && !has_letter(row)
        };
        let is_skipped: Vec<bool> =
            rows.iter().enumerate().map(|(at, row)| is_title[at] || classes[at].is_some() || is_aside(row)).collect();

        let body: Vec<_> = table.rows.iter().zip(&is_skipped).filter(|(_, skip)| !**skip).map(|(row, _)| row).collect();
        let columns = guess::columns(&body, header.map(|header| &table.rows[header][..]), table.rows[0].len());
        let rows = table.rows.into_iter().zip(is_skipped).map(|(cells, is_skipped)| Row { cells, is_skipped });
        let mut list = NameList { columns, rows: rows.collect() };
        scripts::keep_first(&mut list, header);
        classes::add_column(&mut list, classes);
        Ok(list)
    }

    /// As [`read`](Self::read), for one sheet of a workbook. If its rows name no class, the sheet's name may.
    pub fn read_sheet(name: &str, text: &str) -> Result<NameList, ListError> {
        let mut list = NameList::read(text)?;
        // A sheet's name cannot hold a slash.
        let classes = vec![classes::in_sub_heading(&name.trim().replace(['-', '_'], "/")); list.rows.len()];
        classes::add_column(&mut list, classes);
        Ok(list)
    }

    /// The players of the rows that are not skipped and have a name.
    pub fn players(&self) -> Vec<Player> {
        self.rows.iter().filter_map(|row| self.player(row)).collect()
    }

    /// The player in one of its rows, unless that is skipped or has no name.
    pub fn player(&self, row: &Row) -> Option<Player> {
        let cells_of = |wanted: Column| {
            let cells = row.cells.iter().zip(&self.columns).filter(move |(_, kind)| **kind == wanted);
            cells.map(|(cell, _)| cell.as_str()).filter(|cell| !cells::is_blank(cell))
        };
        let joined = |wanted: Column, between: &str| cells_of(wanted).collect::<Vec<_>>().join(between);
        let name = cells::without_number(&joined(Column::Name, " ")).to_owned();
        let sex = cells_of(Column::Sex).find_map(cells::sex).or_else(|| Some(spelling::split_title(&name)?.0));
        (!row.is_skipped && !name.is_empty()).then(|| Player {
            name,
            class: joined(Column::Class, "/"),
            school: joined(Column::School, " "),
            age: cells_of(Column::Age).find_map(cells::age),
            sex,
            rating: cells_of(Column::Rating).find_map(cells::rating),
            siblings: cells_of(Column::Siblings).find(|cell| cells::is_label(cell)).map(str::to_owned),
        })
    }
}
