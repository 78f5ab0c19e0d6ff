//! What one cell says.

use crate::{Sex, spelling};

/// The zeros of the Western, Thai, Khmer and full-width digits.
const ZEROS: [char; 4] = ['0', '๐', '០', '０'];
const TOTALS: [&str; 6] = ["total", "count", "รวม", "รวมทั้งหมด", "รวมทั้งสิ้น", "សរុប"];
/// How the lines under a register begin: signatures, those who sign, and notes.
const FOOTERS: &str = "signature signed ลงชื่อ ครูประจำชั้น ครูที่ปรึกษา ผู้อำนวยการ หมายเหตุ \
                       ហត្ថលេខា បានឃើញ គ្រូបន្ទុកថ្នាក់ គ្រូប្រចាំថ្នាក់ នាយកសាលា បញ្ឈប់បញ្ជី ធ្វើនៅ";
const FEMALE: &str = "f w g female woman girl girls ญ หญิง ស ស្រី";
const MALE: &str = "m b male man boy boys ช ชาย ប ប្រុស";

pub fn digit(letter: char) -> Option<u32> {
    ZEROS.into_iter().find_map(|zero| u32::from(letter).checked_sub(zero.into()).filter(|&value| value < 10))
}

pub fn is_digit(letter: char) -> bool {
    digit(letter).is_some()
}

pub fn has_digit(cell: &str) -> bool {
    cell.contains(is_digit)
}

/// With single spaces, and nothing invisible at its ends. Inside, Khmer marks its word breaks with zero-width spaces.
pub fn tidy(cell: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '\u{feff}';
    let words = cell.split(is_gap).map(|word| word.trim_matches(['\u{200b}', '\u{200e}', '\u{200f}']));
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    // A space after the separator hides the quotation marks from the CSV reader.
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|rest| !rest.contains('"'));
    inside.map_or(text.clone(), |inside| inside.trim().to_owned())
}

/// Empty, what people write for that, or a spreadsheet's error such as `#REF!`.
pub fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "?", "n/a", "#n/a", "null"].iter().any(|blank| cell.eq_ignore_ascii_case(blank))
        || cell.starts_with('#') && cell.ends_with(['!', '?'])
}

/// The number at the start, and what follows it.
pub fn leading_number(cell: &str) -> Option<(u32, &str)> {
    let rest = cell.trim_start_matches(is_digit);
    let mut digits = cell[..cell.len() - rest.len()].chars().filter_map(digit);
    let first = digits.next()?;
    Some((digits.fold(first, |number, digit| number.saturating_mul(10).saturating_add(digit)), rest))
}

/// The number of a cell that holds nothing else: `12`, `12.`, `12.0` or `1.2E+01`.
pub fn whole_number(cell: &str) -> Option<u32> {
    let (number, rest) = leading_number(cell)?;
    if ["", ".", ".0"].contains(&rest) {
        return Some(number);
    }
    // A spreadsheet always writes the sign. Without it, 7E1 is a class.
    cell.parse().ok().filter(|_| rest.contains('+')).map(|number: f32| number as u32)
}

/// Reads `12`, `12.0`, `1.2E+01` and `12 ปี`, but not a date or a year.
pub fn age(cell: &str) -> Option<u8> {
    let (years, rest) = cell.parse().map(|years: f32| (years as u32, "")).ok().or_else(|| leading_number(cell))?;
    let is_date = rest.starts_with(['/', '-']) || rest.matches('.').count() > 1;
    u8::try_from(years).ok().filter(|years| (1..=120).contains(years) && !is_date)
}

pub fn sex(cell: &str) -> Option<Sex> {
    let word = cell.trim_end_matches('.').to_lowercase();
    let mut words = [(Sex::Female, FEMALE), (Sex::Male, MALE)].into_iter();
    let named = words.find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(sex, _)| sex);
    named.or_else(|| spelling::title(cell))
}

/// Reads `1450`, `1450.5`, `1.45E+03`, and `1,450` with any mark between its thousands.
pub fn rating(cell: &str) -> Option<u16> {
    let (first, rest) = leading_number(cell)?;
    let hundreds = rest.strip_prefix([',', '.', ' ', '\'']).and_then(leading_number).filter(|_| first < 10);
    let rating = match hundreds {
        Some((hundreds, after)) if !after.starts_with(['e', 'E']) => hundreds.saturating_add(1000 * first),
        _ => cell.parse().map_or(first, |rating: f32| rating as u32),
    };
    u16::try_from(rating).ok().filter(|rating| (100..=3500).contains(rating))
}

/// Whether it could name someone: it is not a count, or an answer such as "yes".
pub fn is_label(cell: &str) -> bool {
    has_letter(cell) && !"yes no none y n มี ไม่มี មាន គ្មាន".split(' ').any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// A name without the `1.`, `2)`, bullet or pupil's number that a list puts before it.
pub fn without_number(name: &str) -> &str {
    let mut rest = name;
    while let Some((_, after)) = rest.split_once(' ').filter(|(word, _)| !has_letter(word) || is_id(word)) {
        rest = after;
    }
    // The last of them may touch the name.
    let rest = match leading_number(rest) {
        Some((1000.., after)) => after.trim_start_matches(['.', ')', '។', '-']),
        Some((_, after)) => after.strip_prefix(['.', ')', '។']).map_or(rest, |after| after.trim_start_matches('-')),
        None => rest.trim_start_matches(['•', '◦', '▪', '●', '·']),
    };
    if rest.starts_with(char::is_alphabetic) { rest } else { name }
}

/// A pupil's number with letters before it, such as `S1024` or `ST-0031`.
fn is_id(word: &str) -> bool {
    let number = word.trim_start_matches(char::is_alphabetic);
    word.chars().count() - number.chars().count() <= 3 && !has_letter(number) && number.matches(is_digit).count() >= 3
}

/// Words such as "signed", a dotted line to sign on, or the name in brackets beneath it.
fn is_footer(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    FOOTERS.split(' ').any(|start| cell.starts_with(start))
        || cell.contains(".....") && leading_number(&cell).is_none()
        || cell.strip_prefix('(').is_some_and(|rest| rest.ends_with(')') && !rest.contains('('))
}

/// Whether a row is a comment, a rule, the fence of a pasted block, a total or a signature.
pub fn is_remark(cells: &[String]) -> bool {
    let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else { return true };
    let word = first.split(|letter: char| " :៖".contains(letter) || is_digit(letter)).next().unwrap_or("");
    first.starts_with("# ")
        || first.starts_with("```")
        || is_footer(first)
        || TOTALS.contains(&word.to_lowercase().as_str())
        || !cells.iter().any(|cell| cell.chars().any(char::is_alphanumeric))
}
