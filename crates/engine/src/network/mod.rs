//! The network: (768 → width) × 2 → 1, in 16-bit integers, with a squared clipped ReLU between the layers.

mod accumulators;
pub mod features;
mod file;
mod vector;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub use accumulators::Accumulators;
use features::Layout;
pub use file::{NetworkError, Weights};
use layout::LANES;
use vector::Block;

/// The sizes and scales that the engine and the trainer share.
pub mod layout {
    /// The inputs of a table: one for each piece on each square.
    pub const INPUTS: usize = 768;
    /// The output layers, of which a position uses one.
    pub const BUCKETS: usize = 16;
    /// The first of those for games that the first check wins.
    #[cfg(feature = "lab")]
    pub const FIRST_CHECK_BUCKET: usize = 12;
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

/// A trained evaluation. One serves every rule set.
pub struct Network {
    /// The blocks in one row.
    blocks: usize,
    layout: Layout,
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
        let Weights { width, layout, hidden, output, output_bias } = Weights::from_bytes(bytes)?;
        let aligned = |numbers: Vec<i16>| numbers.as_chunks().0.iter().copied().map(Block).collect();
        Ok(Network { blocks: width / LANES, layout, hidden: aligned(hidden), output: aligned(output), output_bias })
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

    #[inline(always)]
    fn hidden_bias(&self) -> &[Block] {
        &self.hidden[self.hidden.len() - self.blocks..]
    }
}

fn built_in(bytes: &[u8]) -> Arc<Network> {
    Arc::new(Network::from_bytes(bytes).expect("the built-in networks are valid"))
}
