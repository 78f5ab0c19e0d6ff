//! Bytes into lines, whatever their encoding and their line ends.

use std::io::{self, BufRead, BufReader, Read};

use super::encoding::{Source, decode_legacy, is_like_thai};
use super::{Cause, MAX_BYTES};

pub struct Line {
    pub number: usize,
    pub text: String,
    /// Its encoding, if that is not Unicode.
    pub legacy: Option<&'static str>,
}

pub struct Lines<R> {
    bytes: BufReader<Source<R>>,
    number: usize,
    /// Carriage returns that have yet to be counted. With a line feed after them, they are all one line end.
    returns: usize,
    is_in_long_line: bool,
    /// The last line that was not plain ASCII was Unicode.
    is_unicode: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> io::Result<Lines<R>> {
        let bytes = BufReader::new(Source::new(input)?);
        let is_unicode = bytes.get_ref().is_unicode;
        Ok(Lines { bytes, number: 0, returns: 0, is_in_long_line: false, is_unicode })
    }

    /// The number of the last line.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next line. One that is too long is refused as soon as that is plain, and reading may go on after it.
    pub fn next(&mut self) -> Result<Option<Line>, Cause> {
        while self.is_in_long_line {
            self.is_in_long_line = self.read_line()?.is_some_and(|rest| rest.len() > MAX_BYTES);
        }
        let is_blank = self.take_blank_line()?;
        let Some(bytes) = (if is_blank { Some(Vec::new()) } else { self.read_line()? }) else { return Ok(None) };
        self.number += 1;
        self.is_in_long_line = bytes.len() > MAX_BYTES;
        if bytes.contains(&0) {
            Err(Cause::NotText)
        } else if self.is_in_long_line {
            Err(Cause::TooLarge)
        } else {
            Ok(Some(self.decode(bytes)))
        }
    }

    fn buffer(&mut self) -> Result<&[u8], Cause> {
        self.bytes.fill_buf().map_err(|error| Cause::Unreadable(error.to_string()))
    }

    /// Passes the rest of the last line's end, and says whether that holds an empty line.
    fn take_blank_line(&mut self) -> Result<bool, Cause> {
        while self.returns > 0 {
            match self.buffer()?.first() {
                Some(b'\r') => self.returns += 1,
                Some(b'\n') => self.returns = 0,
                _ => {
                    self.returns -= 1;
                    return Ok(self.returns > 0);
                }
            }
            self.bytes.consume(1);
        }
        Ok(false)
    }

    /// The bytes up to the next line end, or one more than the limit.
    fn read_line(&mut self) -> Result<Option<Vec<u8>>, Cause> {
        let mut line = Vec::new();
        while line.len() <= MAX_BYTES {
            let buffer = self.buffer()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let buffer = &buffer[..buffer.len().min(MAX_BYTES + 1 - line.len())];
            let length = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(buffer.len());
            let end = buffer.get(length).copied();
            line.extend_from_slice(&buffer[..length]);
            self.bytes.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                self.returns = usize::from(end == Some(b'\r'));
                break;
            }
        }
        Ok(Some(line))
    }

    /// Each line is judged alone, because a collection is often joined from files in several encodings.
    fn decode(&mut self, bytes: Vec<u8>) -> Line {
        // Two Thai letters in Windows-874 can pass for one accented letter in UTF-8.
        let is_thai = |text: &str| {
            let mut others = text.char_indices().filter(|(_, letter)| !letter.is_ascii());
            let is_json = text.contains("\":");
            !is_json && others.all(|(at, letter)| is_like_thai(&text[..at], letter, &text[at + letter.len_utf8()..]))
        };
        let bytes = match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() || self.is_unicode || !is_thai(&text) => {
                self.is_unicode |= !text.is_ascii();
                return Line { number: self.number, text, legacy: None };
            }
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        self.is_unicode = false;
        let (text, encoding) = decode_legacy(&bytes);
        Line { number: self.number, text, legacy: Some(encoding) }
    }
}

/// Any text as people save it, read as a [`Reader`](super::Reader) would: UTF-8, UTF-16, Windows-874 or Windows-1252.
/// Each line ends in `\n`. Binary data is refused, and so is a line that passes [`MAX_BYTES`].
pub fn decode_text(bytes: &[u8]) -> Result<String, Cause> {
    let mut lines = Lines::new(bytes).map_err(|error| Cause::Unreadable(error.to_string()))?;
    let mut text = String::new();
    while let Some(line) = lines.next()? {
        text += &line.text;
        text.push('\n');
    }
    Ok(text)
}
