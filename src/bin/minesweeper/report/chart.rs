//! A bar chart in text.

const ROWS: usize = 4;
/// A cell that is filled by so many eighths.
const UNICODE: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII: [char; 9] = [' ', '_', '_', '.', '.', ':', ':', '#', '#'];
/// Few bars are drawn wider, up to this width in all.
const WIDTH: usize = 48;

/// A bar for each value. The axis names its ends, and reaches from the lowest to the highest of `values` and `marks`.
pub fn draw(values: &[f64], marks: &[f64], label: impl Fn(f64) -> String, unicode: bool) -> Vec<String> {
    let (low, high) =
        values.iter().chain(marks).fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    let eighths = |value: f64| {
        let share = if high > low { (value - low) / (high - low) } else { 0.0 };
        1 + (share * (8 * ROWS - 1) as f64).round() as usize
    };
    let (signs, axis) = if unicode { (UNICODE, '│') } else { (ASCII, '|') };
    let bar_width = (WIDTH / values.len().max(1)).clamp(1, 3);
    let line = |row: usize| {
        let bar = |&value: &f64| std::iter::repeat_n(signs[eighths(value).saturating_sub(8 * row).min(8)], bar_width);
        let bars: String = values.iter().flat_map(bar).collect();
        let label = match row {
            0 => label(low),
            _ if row == ROWS - 1 => label(high),
            _ => String::new(),
        };
        format!("{label:>11} {axis}{}", bars.trim_end())
    };
    (0..if high > low { ROWS } else { 1 }).rev().map(line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn bars_span_the_range_and_equal_values_lie_flat() {
        let draw =
            |values| super::draw(values, &[], |value| value.to_string(), true).join("\n").replace("          ", "");
        assert_eq!(draw(&[9.0, 5.0, 1.0]), "9 │███\n  │███▁▁▁\n  │██████\n1 │██████▁▁▁");
        assert_eq!(draw(&[2.0, 2.0]), "2 │▁▁▁▁▁▁");
    }
}
