//! The chance to win from a position, as a small neural network estimates it from its features.
//! Only additions and multiplications are used, so every platform gets the same digits.

use super::features::FEATURES;

/// The units of each hidden layer.
pub const HIDDEN: usize = 32;
/// For each input and then for a bias, the weights into the first layer; the same for the second
/// layer; then the weights of both layers' units in the output.
pub const WEIGHTS: usize = (FEATURES + 1 + HIDDEN + 1 + 2) * HIDDEN;

/// Fitted to self-play by `examples/tune`.
#[allow(clippy::approx_constant, reason = "a weight may lie near a constant by chance")]
pub static FITTED: [f32; WEIGHTS] = include!("weights.in");

fn layer(inputs: &[f32], weights: &[[f32; HIDDEN]]) -> [f32; HIDDEN] {
    let mut sums = weights[inputs.len()];
    for (input, row) in inputs.iter().zip(weights) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

/// Both hidden layers, and the estimate, which can be a little over 1.
pub fn forward(weights: &[f32; WEIGHTS], features: &[f32; FEATURES]) -> ([[f32; HIDDEN]; 2], f32) {
    let rows = weights.as_chunks().0;
    let first = layer(features, rows);
    let units = [first, layer(&first, &rows[FEATURES + 1..])];
    let mut sums = [0.0; HIDDEN];
    for (units, row) in units.iter().zip(&rows[rows.len() - 2..]) {
        (0..HIDDEN).for_each(|unit| sums[unit] += units[unit] * row[unit]);
    }
    // Risks multiply, so the output is a logarithm. (1 + x/64)^-64 is close to e^-x.
    let base = 1.0 / (1.0 + sums.iter().sum::<f32>().max(-1.0) / 64.0);
    (units, (0..6).fold(base, |power, _| power * power))
}
