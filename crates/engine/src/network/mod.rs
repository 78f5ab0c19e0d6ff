//! The network: (768 → width) × 2 → 1, in 16-bit integers, with a squared clipped ReLU between the layers.

mod accumulators;
pub mod features;
mod vector;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub use accumulators::Accumulators;
use layout::{BUCKETS, INPUTS, LANES, MAX_OUTPUT_WEIGHT};
use vector::Block;

/// The sizes and scales that the engine and the trainer share.
pub mod layout {
    /// One input for each piece on each square.
    pub const INPUTS: usize = 768;
    /// The output layers, of which a position uses one.
    pub const BUCKETS: usize = 12;
    /// The width is a multiple of this.
    pub const LANES: usize = 32;
    /// What stands for 1.0 in the hidden layer.
    pub const HIDDEN_ONE: i32 = 255;
    /// What stands for 1.0 in an output weight.
    pub const OUTPUT_ONE: i32 = 64;
    /// Above this, an output weight times an activation would not fit in 16 bits.
    pub const MAX_OUTPUT_WEIGHT: i16 = 127;
    /// The centipawns in an output of 1.0.
    pub const SCALE: i32 = 400;
}

const MAGIC: &[u8; 4] = b"MKNN";
const FORMAT: u16 = 1;

/// Why bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not begin with `MKNN`.
    #[error("this is not a Mekong network file")]
    NotANetwork,
    /// Another version of Mekong wrote them.
    #[error("the network has format {0}, and this version reads format {FORMAT}")]
    UnknownFormat(u16),
    /// They are cut short, too long, or hold a weight out of range.
    #[error("the network file is damaged: its size or weights do not fit its header")]
    Damaged,
}

/// A network's numbers, in the order of its file. After `MKNN`, the format and the width, all are little-endian `i16`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The size of the hidden layer for one side.
    pub width: usize,
    /// A row for each input, then a row of biases.
    pub hidden: Vec<i16>,
    /// For each bucket, a row for the side to move and a row for the other.
    pub output: Vec<i16>,
    /// For each bucket, in the scale of a hidden value.
    pub output_bias: Vec<i16>,
}

impl Weights {
    /// Reads a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, NetworkError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let mut numbers = body.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut header = || numbers.next().map(|number| number as u16).ok_or(NetworkError::Damaged);
        let (format, width) = (header()?, usize::from(header()?));
        if format != FORMAT {
            return Err(NetworkError::UnknownFormat(format));
        }
        let sizes = [(INPUTS + 1) * width, BUCKETS * 2 * width, BUCKETS];
        if width == 0 || !width.is_multiple_of(LANES) || body.len() != 4 + 2 * sizes.iter().sum::<usize>() {
            return Err(NetworkError::Damaged);
        }
        let [hidden, output, output_bias] = sizes.map(|size| numbers.by_ref().take(size).collect::<Vec<i16>>());
        if output.iter().any(|weight| !(-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(weight)) {
            return Err(NetworkError::Damaged);
        }
        Ok(Weights { width, hidden, output, output_bias })
    }

    /// Writes a network file.
    #[cfg(feature = "lab")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = [&[FORMAT as i16, self.width as i16], &self.hidden[..], &self.output, &self.output_bias].concat();
        MAGIC.iter().copied().chain(numbers.into_iter().flat_map(i16::to_le_bytes)).collect()
    }
}

/// A trained evaluation. One serves every rule set.
pub struct Network {
    /// The blocks in one row.
    blocks: usize,
    hidden: Vec<Block>,
    output: Vec<Block>,
    output_bias: Vec<i16>,
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("width", &(self.blocks * LANES)).finish_non_exhaustive()
    }
}

impl Network {
    /// Reads a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let Weights { width, hidden, output, output_bias } = Weights::from_bytes(bytes)?;
        let aligned = |numbers: Vec<i16>| numbers.as_chunks().0.iter().copied().map(Block).collect();
        Ok(Network { blocks: width / LANES, hidden: aligned(hidden), output: aligned(output), output_bias })
    }

    /// The small network that the levels play with. It changes only with [`ENGINE_VERSION`](crate::ENGINE_VERSION).
    pub fn levels() -> Arc<Network> {
        static LEVELS: LazyLock<Arc<Network>> =
            LazyLock::new(|| built_in(include_bytes!("../../networks/levels.mknn")));
        LEVELS.clone()
    }

    /// The network that plays best at full strength.
    pub fn strongest() -> Arc<Network> {
        static SIAN: LazyLock<Arc<Network>> = LazyLock::new(|| built_in(include_bytes!("../../networks/sian.mknn")));
        SIAN.clone()
    }

    #[inline(always)]
    fn hidden_row(&self, input: usize) -> &[Block] {
        &self.hidden[input * self.blocks..][..self.blocks]
    }
}

fn built_in(bytes: &[u8]) -> Arc<Network> {
    Arc::new(Network::from_bytes(bytes).expect("the built-in networks are valid"))
}
