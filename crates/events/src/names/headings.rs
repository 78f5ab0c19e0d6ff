//! Knows a header row by its words, in English, Thai and Khmer.

use super::Column;
use super::cells::{has_digit, has_letter};

/// A header is looked for in so many rows.
const TOP: usize = 15;

/// A heading means the first of these that it has a word of: "school name" is a school, and "student ID" is ignored.
const WORDS: [(Column, &str); 8] = [
    (
        Column::Ignored,
        "id no number code nickname parent teacher guardian \
         เลขที่ เลข ลำดับ รหัส ประจำตัว ชื่อเล่น ครู ผู้ปกครอง លរ លេខរៀង អត្តលេខ លេខ គ្រូ",
    ),
    (Column::Sex, "sex gender เพศ คำนำหน้า คำนำหน้าชื่อ คำนำหน้านาม ភេទ"),
    (Column::Rating, "rating elo rtg เรตติ้ง เรทติ้ง เรตติง អេឡូ ពិន្ទុអេឡូ រេតធីង"),
    (Column::Siblings, "sibling household พี่น้อง ครอบครัว បងប្អូន គ្រួសារ"),
    (Column::School, "school club team โรงเรียน รร สถานศึกษา สังกัด ทีม ชมรม សាលា សាលារៀន គ្រឹះស្ថាន ក្លឹប"),
    (Column::Age, "age อายุ អាយុ"),
    (
        Column::Class,
        "class classroom grade form year room group section category level \
         ชั้น ระดับ ห้อง รุ่น กลุ่ม ประเภท ថ្នាក់ កម្រិត បន្ទប់ ក្រុម",
    ),
    (
        Column::Name,
        "name surname forename player pupil student participant \
         ชื่อ รายชื่อ สกุล นามสกุล ผู้เล่น นักเรียน นักกีฬา ผู้เข้าแข่งขัน ผู้สมัคร \
         ឈ្មោះ នាម គោត្តនាម ត្រកូល សិស្ស កីឡាករ អ្នកលេង",
    ),
];
/// Words that may stand beside those.
const FILLERS: &str = "first last full family given middle of and the in list s years english khmer latin thai fide national \
                       จริง และ ที่ เรียน ปี ของ ภาษา ไทย อังกฤษ \
                       និង ខ្លួន ពេញ ទី ឆ្នាំ បញ្ជី ជា អក្សរ ភាសា ខ្មែរ អង់គ្លេស ឡាតាំង";

/// What a heading means, if the cell is made of known words alone. A part is not enough: many Thai surnames hold the
/// word for surname.
pub fn meaning(cell: &str) -> Option<Column> {
    let before_note = cell.split(['(', '[']).next().unwrap_or(cell).to_lowercase();
    let is_kept = |letter: &char| !(letter.is_ascii_punctuation() || " –’\u{200b}".contains(*letter));
    let letters: String = before_note.chars().filter(is_kept).collect();

    let lists = WORDS.iter().map(|(_, words)| *words).chain([FILLERS]).enumerate();
    let words = lists.flat_map(|(list, words)| words.split(' ').map(move |word| (list, word)));
    let (mut rest, mut first_list) = (letters.as_str(), WORDS.len());
    while !rest.is_empty() {
        let (list, word) =
            words.clone().filter(|(_, word)| rest.starts_with(word)).max_by_key(|(_, word)| word.len())?;
        (rest, first_list) = (&rest[word.len()..], first_list.min(list));
    }
    // "Title and name" holds names, whatever it tells of the sex.
    let is_titled_name = letters.starts_with("คำนำหน้า") && letters.contains("สกุล");
    if is_titled_name { Some(Column::Name) } else { WORDS.get(first_list).map(|(column, _)| *column) }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn headings(cells: &[String]) -> usize {
    let meanings: Vec<_> = cells.iter().filter_map(|cell| meaning(cell)).filter(|&it| it != Column::Ignored).collect();
    // One such word, alone or beside numbers, is a pupil: ทีม, "team", is a common nickname.
    let could_be_pupil = filled(cells) == 1 || cells.iter().any(|cell| has_digit(cell));
    if could_be_pupil && matches!(meanings[..], [only] if only != Column::Name) { 0 } else { meanings.len() }
}

/// Whether a row further down is a header again, as on each page of a register.
pub fn is_header(cells: &[String]) -> bool {
    // Text from a PDF has spaces between its columns.
    let words: Vec<_> = cells.iter().flat_map(|cell| cell.split(' ')).filter(|word| has_letter(word)).collect();
    let has = |wanted| words.iter().any(|word| meaning(word) == Some(wanted));
    let is_all_headings = || cells.iter().filter(|cell| has_letter(cell)).all(|cell| meaning(cell).is_some());
    2 * headings(cells) > filled(cells).min(3)
        || is_all_headings() && has(Column::Name) && (has(Column::Ignored) || has(Column::Sex))
}

/// The header: the row near the top with the most headings. A word that fills a column, such as "student", is none.
pub fn find(rows: &[Vec<String>]) -> Option<usize> {
    let top = &rows[..rows.len().min(TOP)];
    let is_rare =
        |column: usize, cell: &String| 2 * top.iter().filter(|row| row[column] == *cell).count() <= top.len() + 1;
    let count = |&at: &usize| {
        let cells = top[at].iter().enumerate().filter(|(column, cell)| is_rare(*column, cell));
        headings(&cells.map(|(_, cell)| cell.clone()).collect::<Vec<_>>())
    };
    // A title such as "Students" stands alone above wider rows.
    let is_title = |at: usize| filled(&top[at]) == 1 && top.get(at + 1).is_some_and(|next| filled(next) > 1);
    // One such word below a row that is as full, and with no heading for names, is a pupil too.
    let is_pupil = |at: &usize| {
        let has_name = top[*at].iter().any(|cell| meaning(cell) == Some(Column::Name));
        count(at) == 1 && !has_name && top[..*at].iter().any(|above| filled(above) >= filled(&top[*at]))
    };
    (0..top.len()).rev().filter(|at| count(at) > 0 && !is_title(*at) && !is_pupil(at)).max_by_key(count)
}
