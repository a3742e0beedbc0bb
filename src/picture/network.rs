//! The small convolutional network that names a glyph. `examples/picture/train.py` fits its weights.

use std::sync::LazyLock;

use super::glyph::{CHANNELS, EXTRAS, Glyph, SIDE};
use super::sign::{Odds, Sign};

/// A convolution's window moves by so many pixels.
const STRIDE: usize = 2;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    Network {
        first: Layer::take(&mut bytes, 4 * 4 * CHANNELS),
        second: Layer::take(&mut bytes, 3 * 3 * 24),
        third: Layer::take(&mut bytes, 4 * 4 * 40 + EXTRAS),
        last: Layer::take(&mut bytes, 96),
    }
});

struct Network {
    /// Windows of 4×4 pixels: from 20×20 to 9×9.
    first: Layer<24>,
    /// Windows of 3×3 pixels: from 9×9 to 4×4.
    second: Layer<40>,
    third: Layer<96>,
    last: Layer<{ Sign::COUNT }>,
}

/// What `glyph` may be.
pub fn name(glyph: &Glyph) -> Odds {
    let first = NETWORK.first.convolve(&glyph.image, SIDE, 4);
    let mut second = NETWORK.second.convolve(&first, 9, 3);
    second.extend(glyph.extras);
    let third = NETWORK.third.apply(&second).map(|value| value.max(0.0));
    Odds::new(NETWORK.last.apply(&third))
}

struct Layer<const OUTPUTS: usize> {
    biases: [f32; OUTPUTS],
    /// A row for each input.
    weights: Vec<[f32; OUTPUTS]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// A scale and then a bias for each output, as little-endian floats; then the weights as signed bytes.
    fn take(bytes: &mut &[u8], inputs: usize) -> Self {
        let (floats, rest) = bytes.split_at(2 * 4 * OUTPUTS);
        let (weights, rest) = rest.split_at(inputs * OUTPUTS);
        *bytes = rest;
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let scaled = |row: &[u8]| std::array::from_fn(|output| f32::from(row[output].cast_signed()) * float(output));
        Self {
            biases: std::array::from_fn(|output| float(OUTPUTS + output)),
            weights: weights.chunks(OUTPUTS).map(scaled).collect(),
        }
    }

    fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.biases;
        for (&input, row) in inputs.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
        sums
    }

    /// The outputs, none below 0, for each place of a square window on a square image.
    fn convolve(&self, image: &[f32], side: usize, window: usize) -> Vec<f32> {
        let channels = image.len() / (side * side);
        let mut outputs = Vec::new();
        let mut inputs = Vec::new();
        for top in (0..=side - window).step_by(STRIDE) {
            for left in (0..=side - window).step_by(STRIDE) {
                inputs.clear();
                for y in top..top + window {
                    inputs.extend_from_slice(&image[(y * side + left) * channels..][..window * channels]);
                }
                outputs.extend(self.apply(&inputs).map(|value| value.max(0.0)));
            }
        }
        outputs
    }
}
