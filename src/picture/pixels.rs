//! A picture's pixels, and scaled copies of parts of it.

use std::ops::Range;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

pub fn brightness(colour: Colour) -> f32 {
    0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2]
}

/// How far apart two colours are, in levels of grey. Hue counts for less, as compression smears it.
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let difference = [one[0] - other[0], one[1] - other[1], one[2] - other[2]];
    let light = brightness(difference);
    let red = difference[0] - light;
    let blue = difference[2] - light;
    (light * light + 0.15 * (red * red + blue * blue)).sqrt()
}

/// Black if there are no colours.
pub fn mean(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let mut sum = [0.0; 3];
    let mut count = 0.0_f32;
    for colour in colours {
        sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        count += 1.0;
    }
    sum.map(|channel| channel / count.max(1.0))
}

/// The value that `share` of the values lie below; 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// A rectangle, in pixels. Whatever is a pair here is `[x, y]`, so that one code serves both axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub start: [f32; 2],
    pub end: [f32; 2],
}

impl Area {
    pub fn new(start: [f32; 2], size: [f32; 2]) -> Self {
        Self { start, end: [start[0] + size[0], start[1] + size[1]] }
    }

    pub fn length(&self, axis: usize) -> f32 {
        self.end[axis] - self.start[axis]
    }

    /// The smallest area that holds both.
    pub fn join(&self, other: &Self) -> Self {
        Self {
            start: [0, 1].map(|axis| self.start[axis].min(other.start[axis])),
            end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])),
        }
    }

    /// How much of this area lies in `other`, from 0 to 1.
    pub fn share_in(&self, other: &Self) -> f32 {
        let share = |axis: usize| {
            let overlap = self.end[axis].min(other.end[axis]) - self.start[axis].max(other.start[axis]);
            overlap.max(0.0) / self.length(axis)
        };
        share(0) * share(1)
    }
}

/// Pixels in reading order: bytes for a whole picture, and floats for a scaled part.
#[derive(Clone)]
pub struct Pixels<T> {
    pub size: [usize; 2],
    pub colours: Vec<[T; 3]>,
}

impl Pixels<u8> {
    /// What is transparent is laid on white.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Self {
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            u8::MAX => [red, green, blue],
            _ => [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8),
        };
        Self { size: [width, height], colours: rgba.as_chunks().0.iter().map(on_white).collect() }
    }
}

impl<T: Copy + Into<f32>> Pixels<T> {
    pub fn row(&self, y: usize) -> &[[T; 3]] {
        &self.colours[y * self.size[0]..][..self.size[0]]
    }

    /// `area`, scaled to `size`. Beyond the picture, its outermost pixels go on.
    pub fn scaled(&self, area: &Area, size: [usize; 2]) -> Pixels<f32> {
        let [columns, rows] = [0, 1].map(|axis| Footprint::along(area, axis, size[axis], self.size[axis]));
        let left = columns[0].pixels().start;
        let right = columns[size[0] - 1].pixels().end;
        let mut line = vec![[0.0; 3]; right - left];
        let mut colours = Vec::with_capacity(size[0] * size[1]);
        for row in &rows {
            line.fill([0.0; 3]);
            for y in row.pixels() {
                let weight = row.weight(y);
                for (sum, &value) in line.as_flattened_mut().iter_mut().zip(self.row(y)[left..right].as_flattened()) {
                    *sum += weight * value.into();
                }
            }
            for column in &columns {
                let mut colour = [0.0; 3];
                for x in column.pixels() {
                    let weight = column.weight(x);
                    colour = [0, 1, 2].map(|channel| colour[channel] + weight * line[x - left][channel]);
                }
                colours.push(colour);
            }
        }
        Pixels { size, colours }
    }
}

/// The stretch of old pixels that a new one averages. It is at least a pixel long, which smooths an enlargement.
struct Footprint {
    start: f32,
    end: f32,
    pixels: Range<usize>,
    per_pixel: f32,
}

impl Footprint {
    fn along(area: &Area, axis: usize, count: usize, limit: usize) -> Vec<Self> {
        let step = area.length(axis) / count as f32;
        let reach = step.max(1.0) / 2.0;
        let footprint = |index: usize| {
            let middle = area.start[axis] + (index as f32 + 0.5) * step;
            let start = (middle - reach).clamp(0.0, limit as f32 - 1.0);
            let end = (middle + reach).clamp(1.0, limit as f32);
            Self { start, end, pixels: start as usize..limit.min(end.ceil() as usize), per_pixel: 1.0 / (end - start) }
        };
        (0..count).map(footprint).collect()
    }

    fn pixels(&self) -> Range<usize> {
        self.pixels.clone()
    }

    fn weight(&self, pixel: usize) -> f32 {
        (self.end.min(pixel as f32 + 1.0) - self.start.max(pixel as f32)) * self.per_pixel
    }
}
