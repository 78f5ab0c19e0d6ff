//! What is really trained. Each row of the network is the sum of a row of its own and rows that it shares: an input's
//! with the same piece on any square, on its rank and on its file; an output's with all other buckets. What is common
//! is then learnt from every position, which matters when data is scarce.

use mekong_engine::lab::Random;
use mekong_engine::lab::layout::{BUCKETS, INPUTS, MAX_OUTPUT_WEIGHT, OUTPUT_ONE};

use super::model::{Model, ROWS};

const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// For each of the twelve pieces: itself, eight ranks and eight files.
const SHARED_INPUT_ROWS: usize = 12 * 17;
const SHARED_ROWS: usize = SHARED_INPUT_ROWS + 2;

pub struct Factors {
    width: usize,
    /// The rows' own parts, laid out as a model's weights, then the shared rows.
    pub values: Vec<f32>,
}

/// The shared rows that go into a row of the model.
fn shared_by(row: usize) -> impl Iterator<Item = usize> {
    let (piece, rank, file) = (row / 64, row / 8 % 8, row % 8);
    // Rows that no position uses stay zero, which makes the file smaller to send.
    let is_used_input = match piece {
        0 => (2..5).contains(&rank),
        6 => (3..6).contains(&rank),
        5 => file < 4,
        _ => row < INPUTS,
    };
    let of_input = [0, 1 + rank, 9 + file].map(|part| piece * 17 + part).into_iter().filter(move |_| is_used_input);
    of_input.chain((row > INPUTS).then(|| SHARED_INPUT_ROWS + (row - INPUTS - 1) % 2))
}

impl Factors {
    pub fn of(model: Model) -> Factors {
        Factors { width: model.width, values: [model.weights, vec![0.0; SHARED_ROWS * model.width]].concat() }
    }

    pub fn random(width: usize) -> Factors {
        let mut factors = Factors::of(Model::zeroed(width));
        let (own, shared) = factors.values.split_at_mut(ROWS * width + BUCKETS);
        let mut random = Random(0);
        own[INPUTS * width..][..width].fill(0.25);
        shared.fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * 0.05);
        factors
    }

    /// The model that the parts add up to. Own parts are cut back to keep it inside the engine's 16-bit arithmetic.
    pub fn compose(&mut self) -> Model {
        let width = self.width;
        let (own, shared) = self.values.split_at_mut(ROWS * width + BUCKETS);
        let mut weights = own.to_vec();
        for (row, (sums, own)) in weights.chunks_exact_mut(width).zip(own.chunks_exact_mut(width)).enumerate() {
            for part in shared_by(row) {
                sums.iter_mut().zip(&shared[part * width..]).for_each(|(sum, part)| *sum += part);
            }
            for (sum, own) in sums.iter_mut().zip(own) {
                let excess = *sum - sum.clamp(-MAX_WEIGHT, MAX_WEIGHT);
                (*sum, *own) = (*sum - excess, *own - excess);
            }
        }
        Model { width, weights }
    }

    /// Completes a gradient, laid out as `values`, of which the model's part is filled in.
    pub fn share_gradient(&self, gradient: &mut [f32]) {
        let (own, shared) = gradient.split_at_mut(ROWS * self.width + BUCKETS);
        for (row, slopes) in own.chunks_exact(self.width).enumerate() {
            for part in shared_by(row) {
                shared[part * self.width..].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
            }
        }
    }
}
