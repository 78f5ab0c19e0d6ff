//! Finds the encoding. The code pages come from `yore` and UTF-16 from the standard library, because `encoding_rs`
//! would bring its Chinese, Japanese and Korean tables into the WebAssembly.

use std::collections::VecDeque;
use std::io::{self, Chain, Cursor, Read};

use yore::code_pages::{CP874, CP1252};

const SAMPLE: u64 = 1024;
const CHUNK: u64 = 8192;

type ToUnit = fn([u8; 2]) -> u16;

/// The input without its byte-order mark, with UTF-16 turned into UTF-8 and all else as it came.
pub struct Source<R> {
    input: Chain<Cursor<Vec<u8>>, R>,
    utf16: Option<ToUnit>,
    pub is_unicode: bool,
    decoded: VecDeque<u8>,
    /// The first half of a surrogate pair that the last chunk ended in.
    held: Option<u16>,
}

impl<R: Read> Source<R> {
    pub fn new(mut input: R) -> io::Result<Source<R>> {
        let mut sample = Vec::new();
        input.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
        let (mark, utf16): (usize, Option<ToUnit>) = match sample[..] {
            [0xef, 0xbb, 0xbf, ..] => (3, None),
            [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
            _ => (0, unmarked_utf16(&sample)),
        };
        let input = Cursor::new(sample.split_off(mark)).chain(input);
        Ok(Source { input, utf16, is_unicode: mark > 0 || utf16.is_some(), decoded: VecDeque::new(), held: None })
    }

    /// A signal can interrupt a read from a pipe, which is no failure.
    fn read_unchanged(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.input.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(to_unit) = self.utf16 else { return self.read_unchanged(buffer) };
        if self.decoded.is_empty() {
            let mut bytes = Vec::new();
            self.input.by_ref().take(CHUNK).read_to_end(&mut bytes)?;
            let pairs = bytes.as_chunks().0.iter().copied();
            let mut units: Vec<u16> = self.held.take().into_iter().chain(pairs.map(to_unit)).collect();
            self.held = units.pop_if(|last| (0xd800..0xdc00).contains(last));
            self.decoded = String::from_utf16_lossy(&units).into_bytes().into();
        }
        self.decoded.read(buffer)
    }
}

/// In UTF-16 the spaces, digits and Latin letters put a zero in every other byte.
fn unmarked_utf16(sample: &[u8]) -> Option<ToUnit> {
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let prevails = |these: usize, those: usize| these > sample.len() / 16 && these > 8 * those;
    match (zeros(0), zeros(1)) {
        (even, odd) if prevails(odd, even) => Some(u16::from_le_bytes),
        (even, odd) if prevails(even, odd) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// A line that is not Unicode, with the name of the code page that it was read in.
pub fn decode_legacy(line: &[u8]) -> (String, &'static str) {
    if is_western(line) {
        (CP1252.decode(line).into_owned(), "Windows-1252")
    } else {
        (CP874.decode_lossy(line).into_owned(), "Windows-874")
    }
}

/// Thai letters come in runs or beside a move; Western accents sit in Latin words, and `½`, `±` and `×` stand alone.
fn is_western(line: &[u8]) -> bool {
    let mut letters =
        (0..line.len()).filter(|&at| line[at] > 0xa0 && !matches!(line[at], 0xb1 | 0xbd | 0xd7)).peekable();
    let has_run = line.windows(3).any(|bytes| bytes.iter().all(|&byte| byte > 0xa0));
    !has_run && (letters.peek().is_none() || letters.any(|at| is_beside_word(&line[..at], &line[at + 1..])))
}

/// Whether a character in UTF-8 is likelier two Thai letters in Windows-874: `ö` by itself is `รถ`.
pub fn is_like_thai(before: &str, letter: char, after: &str) -> bool {
    let is_thai_pair = matches!(letter, '¡' | 'À'..='\u{37f}') && u32::from(letter) % 64 > 32 && letter != '÷';
    is_thai_pair && !is_beside_word(before.as_bytes(), after.as_bytes())
}

/// Whether Latin letters touch the place between these, other than those of a move.
fn is_beside_word(before: &[u8], after: &[u8]) -> bool {
    let length = |bytes: &mut dyn Iterator<Item = &u8>| bytes.take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let sides = [&before[before.len() - length(&mut before.iter().rev())..], &after[..length(&mut after.iter())]];
    sides.iter().any(|side| !matches!(side, [] | [b'x' | b'X']) && side.iter().all(u8::is_ascii_alphabetic))
}
