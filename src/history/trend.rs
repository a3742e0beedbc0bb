//! Many games as a few points of a chart.

/// The most points in a trend.
const POINTS: usize = 48;

/// Cuts `items` into runs of nearly equal length, at least `shortest` each, and no more than a trend has points.
pub(super) fn runs<T>(items: &[T], shortest: usize) -> impl Iterator<Item = &[T]> {
    let count = (items.len() / shortest).min(POINTS);
    (0..count).map(move |run| &items[run * items.len() / count..(run + 1) * items.len() / count])
}

/// Of at least one value.
pub(super) fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
