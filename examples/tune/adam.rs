//! Fits the network's weights to samples, by Adam on a Poisson loss.

use minesweeper::internal::{FEATURES, HIDDEN, Sample, WEIGHTS, forward};

const BATCH: usize = 256;

pub struct Adam {
    pub weights: [f32; WEIGHTS],
    mean: [f32; WEIGHTS],
    square: [f32; WEIGHTS],
    noise: u64,
}

impl Adam {
    pub fn new(weights: [f32; WEIGHTS]) -> Self {
        Self { weights, mean: [0.0; WEIGHTS], square: [1.0; WEIGHTS], noise: 1 }
    }

    pub fn random() -> Self {
        let mut adam = Self::new([0.0; WEIGHTS]);
        adam.weights = std::array::from_fn(|_| (adam.below(2001) as f32 - 1000.0) / 6000.0);
        adam.weights[WEIGHTS - 2 * HIDDEN..].iter_mut().for_each(|weight| *weight = weight.abs() / 2.0);
        adam
    }

    fn below(&mut self, bound: usize) -> usize {
        self.noise = self.noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.noise >> 32) * bound as u64) >> 32) as usize
    }

    /// The root mean square error.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squares =
            samples.iter().map(|(features, value)| f64::from(forward(&self.weights, features).1 - value).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt() as f32
    }

    /// Looks at so many samples, drawn at random, while the step size falls from `rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], looks: usize, rate: f32) {
        let steps = looks / BATCH;
        for step in 0..steps {
            let mut gradient = [0.0; WEIGHTS];
            let batch: [Sample; BATCH] = std::array::from_fn(|_| samples[self.below(samples.len())]);
            batch.iter().for_each(|sample| self.add_gradient(sample, gradient.as_chunks_mut().0));
            let rate = rate * (1.0 - step as f32 / steps as f32);
            for (index, slope) in gradient.into_iter().enumerate() {
                // The tiny terms keep the averages of unused weights away from slow subnormal numbers.
                self.mean[index] += 0.1 * (slope + 1e-12 - self.mean[index]);
                self.square[index] += 0.002 * (slope * slope + 1e-6 - self.square[index]);
                self.weights[index] -=
                    rate * (self.mean[index] / self.square[index].sqrt() + 0.002 * self.weights[index]);
            }
        }
    }

    fn add_gradient(&self, (features, value): &Sample, gradient: &mut [[f32; HIDDEN]]) {
        let add = |row: &mut [f32; HIDDEN], factor: f32, terms: &[f32; HIDDEN]| {
            row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
        };
        let rows: &[[f32; HIDDEN]] = self.weights.as_chunks().0;
        let (([first, second], estimate), output) = (forward(&self.weights, features), rows.len() - 2);
        let slope = value - estimate;
        add(&mut gradient[output], slope, &first);
        add(&mut gradient[output + 1], slope, &second);
        let upper = std::array::from_fn(|unit| if second[unit] > 0.0 { slope * rows[output + 1][unit] } else { 0.0 });
        let mut lower = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| first[unit] > 0.0) {
            add(&mut gradient[FEATURES + 1 + unit], first[unit], &upper);
            let mut lanes = [0.0; 4];
            for (weights, slopes) in rows[FEATURES + 1 + unit].chunks_exact(4).zip(upper.chunks_exact(4)) {
                (0..4).for_each(|lane| lanes[lane] += weights[lane] * slopes[lane]);
            }
            lower[unit] = slope * rows[output][unit] + lanes.iter().sum::<f32>();
        }
        add(&mut gradient[FEATURES + 1 + HIDDEN], 1.0, &upper);
        for (row, &feature) in gradient.iter_mut().zip(features.iter().chain(&[1.0])) {
            add(row, feature, &lower);
        }
    }
}
