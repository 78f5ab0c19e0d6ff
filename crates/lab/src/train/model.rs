//! The network in floating point, with its gradient.

use mekong_engine::lab::features::Layout;
use mekong_engine::lab::layout::{BUCKETS, HIDDEN_ONE, INPUTS, LANES, OUTPUT_ONE};
use mekong_engine::lab::{Random, Weights};
use multiversion::multiversion;

use super::sample::Sample;
use super::sigmoid;

type Lanes = [f32; LANES];

/// All weights in one list: the hidden rows and their bias, the output rows, and the output biases.
#[derive(Clone)]
pub struct Model {
    pub width: usize,
    pub layout: Layout,
    pub weights: Vec<f32>,
}

impl Model {
    pub fn zeroed(width: usize, layout: Layout) -> Model {
        Model { width, layout, weights: vec![0.0; (layout.tables() * INPUTS + 1 + 2 * BUCKETS) * width + BUCKETS] }
    }

    /// The row of the hidden biases, which follows those of the inputs.
    pub fn bias_row(&self) -> usize {
        self.layout.tables() * INPUTS
    }

    pub fn from_quantised(quantised: &Weights) -> Model {
        let mut model = Model::zeroed(quantised.width, quantised.layout);
        let (hidden, output, bias) = parts_mut(&mut model.weights, quantised.width);
        let parts = [
            (hidden, &quantised.hidden, HIDDEN_ONE),
            (output, &quantised.output, OUTPUT_ONE),
            (bias, &quantised.output_bias, HIDDEN_ONE),
        ];
        for (floats, integers, one) in parts {
            floats.iter_mut().zip(integers).for_each(|(float, &integer)| *float = f32::from(integer) / one as f32);
        }
        model
    }

    /// The same function with more neurons. Each new one copies an old one's inputs and takes an uneven share of its
    /// output weights, so that the two learn differently.
    pub fn widened(&self, width: usize) -> Model {
        let mut wide = Model::zeroed(width, self.layout);
        let (hidden, output, bias) = parts(&self.weights, self.width);
        let (wide_hidden, wide_output, wide_bias) = parts_mut(&mut wide.weights, width);
        for (wide_row, row) in wide_hidden.chunks_mut(width).zip(hidden.chunks(self.width)) {
            wide_row.iter_mut().zip(row.iter().cycle()).for_each(|(copy, weight)| *copy = *weight);
        }
        let mut random = Random(0);
        for (wide_row, row) in wide_output.chunks_mut(width).zip(output.chunks(self.width)) {
            wide_row[..self.width].copy_from_slice(row);
            for new in self.width..width {
                wide_row[new] = wide_row[new % self.width] * random.below(101) as f32 / 100.0;
                wide_row[new % self.width] -= wide_row[new];
            }
        }
        wide_bias.copy_from_slice(bias);
        wide
    }

    /// Each table of the new layout begins as the one that its kings used before.
    pub fn laid_out(&self, layout: Layout) -> Model {
        let (mut model, size) = (Model::zeroed(self.width, layout), INPUTS * self.width);
        let tables = |layout: Layout| layout.by_mate.into_iter().chain(layout.by_check).map(usize::from);
        for (new, old) in tables(layout).zip(tables(self.layout)) {
            model.weights[new * size..][..size].copy_from_slice(&self.weights[old * size..][..size]);
        }
        model.weights[layout.tables() * size..].copy_from_slice(&self.weights[self.layout.tables() * size..]);
        model
    }

    pub fn quantise(&self) -> Weights {
        let (hidden, output, bias) = parts(&self.weights, self.width);
        let round = |part: &[f32], one: i32| part.iter().map(|weight| (weight * one as f32).round() as i16).collect();
        Weights {
            width: self.width,
            layout: self.layout,
            hidden: round(hidden, HIDDEN_ONE),
            output: round(output, OUTPUT_ONE),
            output_bias: round(bias, HIDDEN_ONE),
        }
    }
}

fn parts(weights: &[f32], width: usize) -> (&[f32], &[f32], &[f32]) {
    let (hidden, rest) = weights.split_at(weights.len() - BUCKETS * (2 * width + 1));
    let (output, bias) = rest.split_at(rest.len() - BUCKETS);
    (hidden, output, bias)
}

fn parts_mut(weights: &mut [f32], width: usize) -> (&mut [f32], &mut [f32], &mut [f32]) {
    let (hidden, rest) = weights.split_at_mut(weights.len() - BUCKETS * (2 * width + 1));
    let (output, bias) = rest.split_at_mut(rest.len() - BUCKETS);
    (hidden, output, bias)
}

#[inline(always)]
fn add(sum: &mut Lanes, more: &Lanes) {
    for i in 0..LANES {
        sum[i] += more[i];
    }
}

/// The summed squared error over `samples`. Its gradient is added to `gradient`, if one is given.
#[multiversion(targets("x86_64+avx512f+avx2+fma+bmi1+popcnt", "x86_64+avx2+fma+bmi1+popcnt"))]
pub fn loss(model: &Model, samples: &[Sample], gradient: Option<&mut [f32]>) -> f64 {
    let (blocks, bias_row) = (model.width / LANES, model.bias_row());
    let (hidden, output, bias) = parts(&model.weights, model.width);
    let (hidden, output): (&[Lanes], &[Lanes]) = (hidden.as_chunks().0, output.as_chunks().0);
    let mut gradient = gradient.map(|gradient| parts_mut(gradient, model.width));
    let mut active = vec![[0.0; LANES]; 2 * blocks];
    let mut inputs = [[0; 32]; 2];
    let mut total = 0.0;

    for sample in samples {
        let pieces = sample.inputs(&model.layout, &mut inputs);
        let bucket = sample.bucket() * 2 * blocks;

        let mut products = [0.0; LANES];
        for (n, active) in active.iter_mut().enumerate() {
            let (side, block) = (usize::from(n >= blocks), if n >= blocks { n - blocks } else { n });
            let mut sums = hidden[bias_row * blocks + block];
            for input in &inputs[side][..pieces] {
                add(&mut sums, &hidden[input * blocks + block]);
            }
            let weights = &output[bucket + n];
            for i in 0..LANES {
                active[i] = sums[i].clamp(0.0, 1.0);
                products[i] += active[i] * active[i] * weights[i];
            }
        }
        let predicted = sigmoid((products.iter().sum::<f32>() + bias[sample.bucket()]) * sample.fade());
        let error = predicted - sample.target();
        total += f64::from(error * error);

        let Some((hidden_slopes, output_slopes, bias_slopes)) = &mut gradient else { continue };
        let (hidden_slopes, output_slopes) = (hidden_slopes.as_chunks_mut().0, output_slopes.as_chunks_mut().0);
        let slope = error * predicted * (1.0 - predicted) * sample.fade();
        bias_slopes[sample.bucket()] += slope;
        for (n, active) in active.iter().enumerate() {
            let (side, block) = (usize::from(n >= blocks), if n >= blocks { n - blocks } else { n });
            let weights = &output[bucket + n];
            let (mut by_weight, mut by_sum) = ([0.0; LANES], [0.0; LANES]);
            for i in 0..LANES {
                by_weight[i] = slope * active[i] * active[i];
                let unclipped = if active[i] < 1.0 { active[i] } else { 0.0 };
                by_sum[i] = 2.0 * slope * unclipped * weights[i];
            }
            add(&mut output_slopes[bucket + n], &by_weight);
            add(&mut hidden_slopes[bias_row * blocks + block], &by_sum);
            for input in &inputs[side][..pieces] {
                add(&mut hidden_slopes[input * blocks + block], &by_sum);
            }
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use mekong_rules::{Counting, Position, RuleSet};

    use super::*;
    use crate::train::factors::Factors;
    use crate::train::king_buckets;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position =
            Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, "4k3/2s5/3p4/8/4N3/8/8/R1K5 b 9 9").unwrap();
        let samples = [Sample::new(&position, 0.0)];
        let mut model = Factors::random(64, king_buckets(2)).compose();
        let mut gradient = vec![0.0; model.weights.len()];
        loss(&model, &samples, Some(&mut gradient));

        let steep: Vec<usize> = (0..gradient.len()).filter(|&i| gradient[i].abs() > 1e-3).collect();
        assert!(steep.len() > 100);
        for i in steep {
            let mut loss_after = |change: f32| {
                model.weights[i] += change;
                loss(&model, &samples, None) as f32
            };
            let slope = (loss_after(0.01) - loss_after(-0.02)) / 0.02;
            loss_after(0.01);
            // The gradient leaves out the square's factor of two, which Adam would cancel.
            assert!((slope / 2.0 / gradient[i] - 1.0).abs() < 0.05, "weight {i}: {slope} against {}", gradient[i]);
        }
    }

    #[test]
    fn widening_and_more_king_buckets_keep_the_evaluation() {
        let samples = [Sample::new(&Position::start(RuleSet::OUK, Counting::Automatic), 0.0)];
        let model = Factors::random(32, king_buckets(2)).compose();
        let (narrow, wide) =
            (loss(&model, &samples, None), loss(&model.widened(96).laid_out(king_buckets(4)), &samples, None));
        assert!((narrow - wide).abs() < 1e-6 && (narrow - 0.25).abs() > 1e-3, "{narrow} against {wide}");
    }

    #[test]
    fn the_network_of_release_0_2_is_still_read() {
        let weights = Weights::from_bytes(include_bytes!("../../tests/frozen/0.2/sample.mknn")).unwrap();
        let sum = |numbers: &[i16]| numbers.iter().map(|&number| i32::from(number)).sum::<i32>();
        assert_eq!((weights.width, weights.layout.by_mate, weights.layout.by_check), (32, [0; 32], [1; 32]));
        assert_eq!([sum(&weights.hidden), sum(&weights.output), sum(&weights.output_bias)], [-349_820, -529, -6]);
    }

    #[test]
    fn quantising_a_loaded_network_gives_it_back() {
        let weights = Factors::random(32, king_buckets(2)).compose().quantise();
        assert_eq!(Model::from_quantised(&weights).quantise(), weights);
        assert_eq!(Weights::from_bytes(&weights.to_bytes()), Ok(weights));
    }
}
