//! A network's file: `MKNN`, and then little-endian 16-bit numbers.

use super::features::Layout;
use super::layout::{BUCKETS, INPUTS, LANES, MAX_OUTPUT_WEIGHT};

const MAGIC: &[u8; 4] = b"MKNN";
const FORMAT: u16 = 2;
const FORMAT_1_BUCKETS: usize = 12;

/// Why bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not begin with `MKNN`.
    #[error("this is not a Mekong network file")]
    NotANetwork,
    /// Another version of Mekong wrote them.
    #[error("the network has format {0}, and this version reads formats 1 to {FORMAT}")]
    UnknownFormat(u16),
    /// They are cut short, too long, or hold a weight out of range.
    #[error("the network file is damaged: its size or weights do not fit its header")]
    Damaged,
}

/// A network's numbers, in the order of its file, where they follow the format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The size of the hidden layer for one side.
    pub width: usize,
    /// Which table of inputs is used when. Format 1 leaves this out, and has one table.
    pub layout: Layout,
    /// A row for each input of each table, then a row of biases.
    pub hidden: Vec<i16>,
    /// For each bucket, a row for the side to move and a row for the other.
    pub output: Vec<i16>,
    /// For each bucket, in the scale of a hidden value.
    pub output_bias: Vec<i16>,
}

impl Weights {
    /// Reads a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, NetworkError> {
        let (pairs, odd_byte) = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?.as_chunks();
        let mut numbers = pairs.iter().copied().map(i16::from_le_bytes);
        let mut header = || numbers.next().map(|number| number as u16).ok_or(NetworkError::Damaged);
        let (format, width) = (header()?, usize::from(header()?));
        let mut layout = Layout::PLAIN;
        let buckets = match format {
            1 => FORMAT_1_BUCKETS,
            FORMAT => {
                for table in layout.by_mate.iter_mut().chain(&mut layout.by_check) {
                    *table = header()?.try_into().map_err(|_| NetworkError::Damaged)?;
                }
                BUCKETS
            }
            _ => return Err(NetworkError::UnknownFormat(format)),
        };

        let rows = layout.tables() * INPUTS + 1;
        let expected = (rows + 2 * buckets) as u64 * width as u64 + buckets as u64;
        if width == 0 || !width.is_multiple_of(LANES) || numbers.len() as u64 != expected || !odd_byte.is_empty() {
            return Err(NetworkError::Damaged);
        }
        let [hidden, mut output, mut output_bias] =
            [rows * width, buckets * 2 * width, buckets].map(|size| numbers.by_ref().take(size).collect::<Vec<i16>>());
        if output.iter().any(|weight| !(-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(weight)) {
            return Err(NetworkError::Damaged);
        }

        // Format 1 has no buckets for the first check, so it uses those of Makpong, which come last.
        let missing = BUCKETS - buckets;
        output.extend_from_within(output.len() - missing * 2 * width..);
        output_bias.extend_from_within(buckets - missing..);
        Ok(Weights { width, layout, hidden, output, output_bias })
    }

    /// Writes a network file.
    #[cfg(feature = "lab")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let layout = [self.layout.by_mate, self.layout.by_check].map(|tables| tables.map(i16::from));
        let header = [FORMAT as i16, self.width as i16];
        let numbers = [&header, layout.as_flattened(), &self.hidden, &self.output, &self.output_bias].concat();
        MAGIC.iter().copied().chain(numbers.into_iter().flat_map(i16::to_le_bytes)).collect()
    }
}
