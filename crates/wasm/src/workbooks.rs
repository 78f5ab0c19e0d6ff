//! A workbook's sheets as text, for the reader of name lists.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, Xlsx};
use calamine::{OdsError, XlsError, XlsxError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Far more than the reader of name lists takes.
const MOST_CELLS: usize = 600_000;

/// The cells that are not empty, by row and column. One stray cell far away must not fill the memory.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

#[derive(Tsify, Serialize)]
pub struct Sheet {
    name: String,
    /// With tabs between the cells.
    text: String,
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unread {
    Locked,
    TooLarge,
    Damaged,
}

#[derive(Tsify, Serialize)]
#[serde(untagged)]
pub enum Workbook {
    Sheets(Vec<Sheet>),
    Unread(Unread),
}

/// The visible sheets of an `.xlsx`, `.ods` or `.xls` file, whatever its name.
#[wasm_bindgen(js_name = readWorkbook)]
pub fn read_workbook(bytes: &[u8]) -> Result<Ts<Workbook>, JsError> {
    Ok(sheets(bytes).map_or_else(Workbook::Unread, Workbook::Sheets).into_ts()?)
}

fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unread> {
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) if !book.sheets_metadata().is_empty() => return each_sheet(book, xlsx_cells),
        Err(XlsxError::Password) => return Err(Unread::Locked),
        _ => {}
    }
    match Ods::new(Cursor::new(bytes)) {
        Ok(book) => return each_sheet(book, |book, name| cells_of(book.worksheet_range(name).ok())),
        Err(OdsError::Password) => return Err(Unread::Locked),
        Err(OdsError::CellLimitExceeded { .. }) => return Err(Unread::TooLarge),
        Err(_) => {}
    }
    match Xls::new(Cursor::new(bytes)) {
        Ok(book) => each_sheet(book, |book, name| {
            let merged = book.merge_cells_by_sheet_name(name).unwrap_or_default();
            Ok(filled_down(cells_of(book.worksheet_range(name).ok())?, &merged))
        }),
        Err(XlsError::Password) => Err(Unread::Locked),
        Err(_) => Err(Unread::Damaged),
    }
}

fn each_sheet<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    cells: impl Fn(&mut Book, &str) -> Result<Cells, Unread>,
) -> Result<Vec<Sheet>, Unread> {
    let shown = book
        .sheets_metadata()
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    names.into_iter().map(|name| Ok(Sheet { text: text_of(&cells(&mut book, &name)?)?, name })).collect()
}

fn xlsx_cells(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Cells, Unread> {
    let merged = book.merge_cells_by_sheet_name(name).unwrap_or_default();
    let mut reader = book.worksheet_cells_reader(name).map_err(|_| Unread::Damaged)?;
    let (mut cells, mut count) = (Cells::new(), 0);
    while let Some(cell) = reader.next_cell().map_err(|_| Unread::Damaged)? {
        count += usize::from(insert(&mut cells, cell.get_position(), &cell.get_value().clone().into()));
        if count > MOST_CELLS {
            return Err(Unread::TooLarge);
        }
    }
    Ok(filled_down(cells, &merged))
}

fn cells_of(range: Option<Range<Data>>) -> Result<Cells, Unread> {
    let range = range.ok_or(Unread::Damaged)?;
    if range.used_cells().count() > MOST_CELLS {
        return Err(Unread::TooLarge);
    }
    let mut cells = Cells::new();
    for (row, column, value) in range.used_cells() {
        insert(&mut cells, (row as u32, column as u32), value);
    }
    Ok(cells)
}

/// Says whether the cell held anything.
fn insert(cells: &mut Cells, (row, column): (u32, u32), value: &Data) -> bool {
    let text = match value {
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(date) => date.chars().take(10).collect(),
        Data::Error(_) => String::new(),
        // The reader of name lists would take these for the end of the cell.
        other => other.to_string().replace(['\t', '\r', '\n', '\u{2028}'], " "),
    };
    let is_filled = !text.trim().is_empty();
    if is_filled {
        cells.entry(row).or_default().insert(column, text);
    }
    is_filled
}

/// A class or a school is often one cell that is merged down beside all its pupils.
fn filled_down(mut cells: Cells, merged: &[Dimensions]) -> Cells {
    for Dimensions { start: (top, left), end: (bottom, _) } in merged.iter().filter(|it| it.start.0 < it.end.0) {
        let Some(text) = cells.get(top).and_then(|row| row.get(left)).cloned() else { continue };
        for (_, row) in cells.range_mut(top..=bottom) {
            row.insert(*left, text.clone());
        }
    }
    cells
}

fn text_of(cells: &Cells) -> Result<String, Unread> {
    let mut columns: Vec<u32> = cells.values().flat_map(|row| row.keys().copied()).collect();
    columns.sort_unstable();
    columns.dedup();
    if columns.len().saturating_mul(cells.len()) > MOST_CELLS {
        return Err(Unread::TooLarge);
    }
    // Naming the separator keeps a comma in a list of one column from being taken for it.
    let mut text = String::from("sep=\t\n");
    let mut next = 0;
    for (&row, filled) in cells {
        // An empty row tells a title from the list.
        text.extend((row > next).then_some('\n'));
        next = row + 1;
        let quoted =
            |column| filled.get(column).map_or(String::new(), |cell| format!("\"{}\"", cell.replace('"', "\"\"")));
        text += &columns.iter().map(quoted).collect::<Vec<_>>().join("\t");
        text.push('\n');
    }
    Ok(text)
}
