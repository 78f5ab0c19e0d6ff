//! Bytes into text. `chardetng` finds the code page, and `encoding_rs` decodes. What is added here is what they cannot
//! read: UTF-16 with no mark, Thai moves and abbreviations with no words around them, and files that are joined from
//! several encodings.

use std::io::{self, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_874, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::prose::is_move;
use super::token::tokens;

const SAMPLE: u64 = 8192;

/// The input without its byte-order mark, with UTF-16 turned into UTF-8 and all else as it came.
pub type Source<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// Decodes the lines of one input.
pub struct Decoder {
    /// Its start, or a line since, is in Windows-874.
    has_thai: bool,
}

pub fn open<R: Read>(mut input: R) -> io::Result<(Source<R>, Decoder)> {
    let mut sample = Vec::new();
    input.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
    let unicode = Encoding::for_bom(&sample).map(|(marked, _)| marked).or_else(|| unmarked_utf16(&sample));
    // The sample may end inside a character.
    let is_legacy = |line: &&[u8]| str::from_utf8(line).is_err_and(|error| error.error_len().is_some());
    let legacy: Vec<u8> =
        sample.split_inclusive(|byte| b"\r\n".contains(byte)).filter(is_legacy).flatten().copied().collect();
    let has_thai = unicode.is_none() && is_thai(&legacy);
    let utf16 = unicode.filter(|encoding| !encoding.is_ascii_compatible());
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(utf16).utf8_passthru(true).strip_bom(true);
    Ok((builder.build(Cursor::new(sample).chain(input)), Decoder { has_thai }))
}

impl Decoder {
    /// A line's text, and the name of its code page if it is not Unicode.
    pub fn decode(&mut self, line: Vec<u8>) -> (String, Option<&'static str>) {
        let line = match String::from_utf8(line) {
            Ok(text) if !(self.has_thai && is_utf8_by_chance(&text)) => return (text, None),
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        let is_thai = self.has_thai && !may_be_western(&line) || is_thai(&line);
        self.has_thai |= is_thai;
        let (encoding, name) = if is_thai { (WINDOWS_874, "Windows-874") } else { (WINDOWS_1252, "Windows-1252") };
        (encoding.decode_without_bom_handling(&line).0.into_owned(), Some(name))
    }
}

/// Whether text that is not Unicode is in Windows-874 rather than Windows-1252.
fn is_thai(bytes: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A Western domain makes Windows-1252 the default. Any other answer counts as Thai: a short word passes for Russian.
    detector.guess(Some(b"uk"), Utf8Detection::Deny) != WINDOWS_1252 || has_thai_abbreviation(bytes) || {
        let text = WINDOWS_874.decode_without_bom_handling(bytes).0;
        tokens(&text).iter().any(|token| is_move(token) && !token.text.is_ascii())
    }
}

/// Whether a Thai consonant and a dot run into a digit or a consonant, as in the class ป.5 or the title ด.ช.
fn has_thai_abbreviation(bytes: &[u8]) -> bool {
    // 0xbd is left out, since it is also `½`.
    bytes.windows(3).any(|three| matches!(three, [0xa1..=0xbc | 0xbe..=0xce, b'.', b'0'..=b'9' | 0xa1..=0xce]))
}

/// Whether a line has an accent in a Latin word, or nothing but signs such as `½`, `±` and `×`.
fn may_be_western(line: &[u8]) -> bool {
    line.windows(2).any(|pair| pair.iter().any(u8::is_ascii_alphabetic) && pair.iter().any(|&byte| byte >= 0xc0))
        || line.iter().all(|byte| matches!(byte, 0..=0xa0 | 0xb1 | 0xbd | 0xd7))
}

/// A short word in Windows-874, such as the name แดง, can be one rare character in UTF-8.
fn is_utf8_by_chance(text: &str) -> bool {
    let mut others = text.chars().filter(|letter| !letter.is_ascii());
    matches!((others.next(), others.next()), (Some('\u{300}'..='\u{dff}' | '\u{1800}'..='\u{1dff}'), None))
        && text.bytes().all(|byte| !matches!(byte, 0x80..=0xa0))
}

/// In UTF-16 the spaces, digits and Latin letters put a zero in every other byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let sample = &sample[..sample.len().min(1024)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let prevails = |these: usize, those: usize| these > sample.len() / 16 && these > 8 * those;
    match (zeros(0), zeros(1)) {
        (even, odd) if prevails(odd, even) => Some(UTF_16LE),
        (even, odd) if prevails(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}
