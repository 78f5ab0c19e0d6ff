/// AdamW: gradient descent with a step size for each weight, and weight decay.
pub struct Adam {
    /// The running mean of each gradient, then of each gradient's square.
    pub moments: Vec<f32>,
}

impl Adam {
    pub fn new(weights: usize) -> Adam {
        Adam { moments: vec![0.0; 2 * weights] }
    }

    /// Moves `weights` against `gradient`, and zeroes that for the next batch.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32, decay: f32) {
        let (means, squares) = self.moments.split_at_mut(weights.len());
        for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradient).zip(means).zip(squares) {
            let slope = std::mem::take(gradient);
            // The tiny terms keep the moments of unused weights out of the very slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-8) + decay * *weight);
        }
    }
}
