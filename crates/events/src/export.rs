use csv::{QuoteStyle, Terminator, WriterBuilder};

/// A table as CSV for a spreadsheet. It starts with a byte-order mark, without which Excel garbles Thai and Khmer.
/// Text that a spreadsheet would run as a formula gets an apostrophe before it, and text that it would turn into a
/// date, such as the class `5/1`, gets a zero-width space. Rows may differ in length.
///
/// ```
/// let csv = mekong_events::write_csv([["=1+1", "2.5"]]);
/// assert_eq!(csv, "\u{feff}\"'=1+1\",2.5\r\n");
/// ```
pub fn write_csv<Cell: AsRef<str>>(rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>) -> String {
    let mut writer = WriterBuilder::new()
        .flexible(true)
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| inert(cell.as_ref()))).expect("memory can be written to");
    }
    String::from_utf8(writer.into_inner().expect("memory can be written to")).expect("the cells are text")
}

/// Whether a spreadsheet could take it for a date, a time or a power of ten, as it does 5/1, 1-2 and 7E1.
fn is_mistakable(cell: &str) -> bool {
    let is_plain_number = cell.replacen('.', "", 1).chars().all(char::is_numeric);
    cell.starts_with(char::is_numeric)
        && cell.chars().all(|letter| letter.is_numeric() || "/-:. eE".contains(letter))
        && !is_plain_number
}

/// A spreadsheet that expects another separator starts a cell after each of those too.
fn inert(cell: &str) -> String {
    let mut text = String::from(if is_mistakable(cell) { "\u{200b}" } else { "" });
    let mut is_at_start = true;
    for letter in cell.chars() {
        if is_at_start && "=+-@＝＋－＠".contains(letter) {
            text.push('\'');
        }
        text.push(letter);
        let is_passed_over = letter.is_whitespace() || letter.is_control() || letter == '"';
        is_at_start = ",;\t\r\n".contains(letter) || is_at_start && is_passed_over;
    }
    text
}
