//! Judges by the cells where no heading helps.

use super::cells::{age, has_digit, is_blank, leading_number, sex, whole_number, without_number};
use super::table::Table;
use super::{Column, headings};

pub const TITLE_WORDS: &str = "tournament championship players pupils students entries makruk chatrang \
                           รายชื่อ แข่งขัน หมากรุก ปีการศึกษา បញ្ជី ប្រកួត អុកចត្រង្គ ឆ្នាំសិក្សា";
const SCHOOL_WORDS: &str = "school academy college โรงเรียน ร.ร. วิทยาลัย វិទ្យាល័យ សាលា បឋមសិក្សា";
/// No more rows than this are taken for a title.
const LONGEST_TITLE: usize = 4;

pub fn has_word(cell: &str, words: &str) -> bool {
    let cell = cell.to_lowercase();
    words.split(' ').any(|word| cell.contains(word))
}

pub fn most<T>(items: &[T], is_so: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| is_so(item)).count() > items.len()
}

/// How many rows at the top of a list with no header are its title.
pub fn title_rows(Table { rows, above_gap }: &Table) -> usize {
    let is_single = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let is_numbered = |row: &Vec<String>| leading_number(&row[0]).is_some();
    let (are_numbered, are_wide) = (most(rows, is_numbered), !most(rows, is_single));
    let is_title = |(at, row): &(usize, &Vec<String>)| {
        let text = row.concat();
        let is_above_gap = above_gap.is_some_and(|gap| *at < gap && gap <= LONGEST_TITLE);
        let is_set_apart = is_above_gap && (are_wide || has_digit(without_number(&text)));
        let is_worded = has_word(&text, TITLE_WORDS) || has_word(&text, SCHOOL_WORDS) || text.ends_with([':', '៖']);
        is_single(row) && !(are_numbered && is_numbered(row)) && (are_numbered || is_worded || is_set_apart)
    };
    rows.iter().enumerate().take(LONGEST_TITLE.min(rows.len() - 1)).take_while(is_title).count()
}

/// Which rows are titles: the first `count`, and those that come with the header again, as on each page of a register.
pub fn titles(rows: &[Vec<String>], count: usize, header: Option<usize>) -> Vec<bool> {
    let top = &rows[..count];
    let mut is_title: Vec<bool> = rows.iter().map(|row| top.contains(row)).collect();
    let Some(header) = header else { return is_title };
    let shape = |row: &Vec<String>| row.iter().map(String::is_empty).collect::<Vec<_>>();
    let is_like_title = |row: &Vec<String>| {
        let text = row.concat();
        // In one column, every row has the shape of a title.
        let is_shaped = shape(row) != shape(&rows[header]) && top.iter().any(|title| shape(title) == shape(row));
        leading_number(&text).is_none() && (is_shaped || has_word(&text, TITLE_WORDS))
    };
    for again in (header + 1..rows.len()).filter(|&at| rows[at] == rows[header]) {
        let above = (header + 1..again).rev().take(count).take_while(|&at| is_like_title(&rows[at]));
        above.for_each(|at| is_title[at] = true);
    }
    is_title
}

/// Whether what looks like a header is a pupil: its only heading, such as ทีม or Sage, stands above names.
pub fn is_pupil(row: &[String], below: &[Vec<String>]) -> bool {
    let known: Vec<_> = row.iter().enumerate().filter_map(|(at, cell)| Some((at, headings::meaning(cell)?))).collect();
    let [(at, meaning)] = known[..] else { return false };
    let columns = columns(&below.iter().collect::<Vec<_>>(), None, row.len());
    // After a column of names, the names of teams or classes would look the same as surnames.
    let is_first = !columns[..at].contains(&Column::Name);
    meaning != Column::Name && columns[at] == Column::Name && (is_first || meaning == Column::Age)
}

fn of_numbers(cells: &[&str]) -> Column {
    let numbers: Vec<u32> = cells.iter().filter_map(|cell| whole_number(cell)).collect();
    let steps: Vec<_> = numbers.windows(2).collect();
    let is_counting = most(&steps, |step| step[0].checked_add(1) == Some(step[1])) && numbers[0] == 1;
    match (numbers.iter().min(), numbers.iter().max()) {
        _ if is_counting => Column::Ignored,
        (Some(5..), Some(..=99)) => Column::Age,
        (_, Some(..=12)) => Column::Class,
        _ => Column::Ignored,
    }
}

fn of_cells(cells: &[&str]) -> Column {
    let mut distinct = cells.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let is_years = |cell: &&str| age(cell).is_some() && has_word(cell, "year ปี ขวบ ឆ្នាំ");
    let is_class = |cell: &&str| cell.chars().count() <= 12 && cell.matches(['/', '-']).count() < 2;
    if cells.is_empty() || most(cells, |cell| cell.contains('@')) {
        Column::Ignored
    } else if most(cells, |cell| whole_number(cell).is_some()) {
        of_numbers(cells)
    } else if cells.iter().all(|cell| sex(cell).is_some()) && distinct.len() < cells.len() && distinct != ["B"] {
        Column::Sex
    } else if most(cells, is_years) {
        Column::Age
    } else if most(cells, |cell| has_word(cell, SCHOOL_WORDS)) {
        Column::School
    } else if most(cells, |cell| has_digit(without_number(cell))) {
        if most(cells, is_class) { Column::Class } else { Column::Ignored }
    } else if 3 * distinct.len() > 2 * cells.len() && !most(cells, |cell| cell.chars().count() == 1) {
        Column::Name
    } else {
        Column::Ignored
    }
}

/// What each column holds: what its heading says, or else what its cells look like.
pub fn columns(body: &[&Vec<String>], header: Option<&[String]>, width: usize) -> Vec<Column> {
    let cells = |at: usize| body.iter().map(|row| row[at].as_str()).filter(|cell| !is_blank(cell)).collect::<Vec<_>>();
    let mut columns: Vec<Column> = (0..width).map(|at| of_cells(&cells(at))).collect();
    if let Some(header) = header {
        let has_name = header.iter().any(|cell| headings::meaning(cell) == Some(Column::Name));
        for at in 0..width {
            // A heading that is merged over the parts of a name leaves the cells beside it empty.
            let goes_on = at > 0 && header[at].is_empty() && columns[at - 1] == Column::Name;
            let is_name = columns[at] == Column::Name && (goes_on || !has_name);
            let unheaded = if is_name || columns[at] == Column::Sex { columns[at] } else { Column::Ignored };
            columns[at] = headings::meaning(&header[at]).unwrap_or(unheaded);
        }
    } else if let Some(first) = columns.iter().position(|&column| column == Column::Name) {
        let parts = columns[first..].iter().take(2).take_while(|&&column| column == Column::Name).count();
        columns[first + parts..]
            .iter_mut()
            .filter(|column| **column == Column::Name)
            .for_each(|column| *column = Column::Ignored);
    }
    if !columns.contains(&Column::Name) {
        let letters = |&at: &usize| cells(at).concat().chars().filter(|letter| letter.is_alphabetic()).count();
        let is_free = |&at: &usize| header.is_none_or(|header| headings::meaning(&header[at]).is_none());
        if let Some(wordiest) = (0..width).rev().filter(is_free).max_by_key(letters) {
            columns[wordiest] = Column::Name;
        }
    }
    columns
}
