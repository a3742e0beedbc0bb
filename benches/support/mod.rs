//! What the benchmarks share: CPU time, and its percentiles.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fmt;

use cpu_time::ThreadTime;

/// The milliseconds of this thread's CPU time that each of several calls took.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The time that `percent` of the calls stay within.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.mean();
        let high = self.percentile(99);
        let worst = self.percentile(100);
        let calls = self.0.len();
        write!(f, "mean {mean:.4} ms, 99th percentile {high:.3} ms, worst {worst:.3} ms, of {calls}")
    }
}
