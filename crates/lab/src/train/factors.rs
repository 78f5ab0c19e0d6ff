//! What is really trained. Each row of the network is the sum of its starting value, a row of its own and rows that it
//! shares: an input's with the same piece on any square, on its rank, on its file and in other king buckets; an output's
//! with the other buckets. What is common is then learnt from every position, which matters when data is scarce.
//!
//! Weight decay pulls towards the starting values, so a network that is trained on keeps what its earlier data taught.

use mekong_engine::lab::Random;
use mekong_engine::lab::features::Layout;
use mekong_engine::lab::layout::{BUCKETS, FIRST_CHECK_BUCKET, INPUTS, MAX_OUTPUT_WEIGHT, OUTPUT_ONE};

use super::model::Model;

const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// For each of the twelve pieces: itself, eight ranks, eight files and the squares.
const ROWS_OF_A_PIECE: usize = 17 + 64;
/// Games that the first check wins share as many rows again, among themselves.
const SHARED_ROWS: usize = 12 * ROWS_OF_A_PIECE + 2;

pub struct Factors {
    start: Model,
    /// For each row of the model, the shared rows that go into it.
    shares: Vec<Vec<usize>>,
    /// The rows' own parts, laid out as a model's weights, then the shared rows.
    pub values: Vec<f32>,
}

fn shared_by_input(layout: &Layout, row: usize) -> Vec<usize> {
    let (table, piece, rank, file) = ((row / INPUTS) as u8, row % INPUTS / 64, row / 8 % 8, row % 8);
    let first_check_wins = !layout.by_mate.contains(&table);
    let tables = if first_check_wins { layout.by_check } else { layout.by_mate };
    // Rows that no position uses stay as they are, which makes the file smaller to send.
    let is_used = match piece {
        0 => (2..5).contains(&rank),
        6 => (3..6).contains(&rank),
        5 => file < 4 && tables[rank * 4 + file] == table,
        _ => true,
    };
    let square = tables.iter().any(|&other| other != table).then_some(17 + row % 64);
    let parts = [0, 1 + rank, 9 + file].into_iter().chain(square).filter(|_| is_used);
    parts.map(|part| usize::from(first_check_wins) * SHARED_ROWS + piece * ROWS_OF_A_PIECE + part).collect()
}

impl Factors {
    pub fn of(start: Model) -> Factors {
        let inputs = (0..start.bias_row()).map(|row| shared_by_input(&start.layout, row));
        let outputs = (0..2 * BUCKETS)
            .map(|row| vec![(1 + usize::from(row / 2 >= FIRST_CHECK_BUCKET)) * SHARED_ROWS - 1 - row % 2]);
        let shares = inputs.chain([Vec::new()]).chain(outputs).collect();
        Factors { values: vec![0.0; start.weights.len() + 2 * SHARED_ROWS * start.width], shares, start }
    }

    pub fn random(width: usize, layout: Layout) -> Factors {
        let mut factors = Factors::of(Model::zeroed(width, layout));
        let (own, shared) = factors.values.split_at_mut(factors.start.weights.len());
        let mut random = Random(0);
        own[factors.start.bias_row() * width..][..width].fill(0.25);
        shared.fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * 0.05);
        factors
    }

    /// The model that the parts add up to. Own parts are cut back to keep it inside the engine's 16-bit arithmetic.
    pub fn compose(&mut self) -> Model {
        let (mut model, width) = (self.start.clone(), self.start.width);
        let (own, shared) = self.values.split_at_mut(model.weights.len());
        model.weights.iter_mut().zip(&*own).for_each(|(sum, own)| *sum += own);
        let rows = model.weights.chunks_exact_mut(width).zip(own.chunks_exact_mut(width));
        for ((sums, own), parts) in rows.zip(&self.shares) {
            for part in parts {
                sums.iter_mut().zip(&shared[part * width..]).for_each(|(sum, part)| *sum += part);
            }
            for (sum, own) in sums.iter_mut().zip(own) {
                let excess = *sum - sum.clamp(-MAX_WEIGHT, MAX_WEIGHT);
                (*sum, *own) = (*sum - excess, *own - excess);
            }
        }
        model
    }

    /// Completes a gradient, laid out as `values`, of which the model's part is filled in.
    pub fn share_gradient(&self, gradient: &mut [f32]) {
        let (width, (own, shared)) = (self.start.width, gradient.split_at_mut(self.start.weights.len()));
        for (slopes, parts) in own.chunks_exact(width).zip(&self.shares) {
            for part in parts {
                shared[part * width..].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
            }
        }
    }
}
