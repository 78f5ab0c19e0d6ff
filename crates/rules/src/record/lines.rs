//! Bytes into lines, whatever their encoding and their line ends.

use std::io::{self, BufRead, BufReader, Read};

use super::encoding::{self, Decoder, Source};
use super::{Cause, MAX_BYTES};

pub struct Line {
    pub number: usize,
    pub text: String,
    /// Its encoding, if that is not Unicode.
    pub legacy: Option<&'static str>,
}

pub struct Lines<R> {
    bytes: BufReader<Source<R>>,
    decoder: Decoder,
    number: usize,
    /// Carriage returns that have yet to be counted. With a line feed after them, they are all one line end.
    returns: usize,
    is_in_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> io::Result<Lines<R>> {
        let (source, decoder) = encoding::open(input)?;
        Ok(Lines { bytes: BufReader::new(source), decoder, number: 0, returns: 0, is_in_long_line: false })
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
            let (text, legacy) = self.decoder.decode(bytes);
            Ok(Some(Line { number: self.number, text, legacy }))
        }
    }

    fn buffer(&mut self) -> Result<&[u8], Cause> {
        // A signal can interrupt a read from a pipe, which is no failure.
        while let Err(error) = self.bytes.fill_buf() {
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(Cause::Unreadable(error.to_string()));
            }
        }
        Ok(self.bytes.buffer())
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
