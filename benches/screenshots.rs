//! How many screenshots are read exactly, as they are and as worn copies, and how fast.
//!
//! `cargo bench --bench screenshots -- [FOLDER] [--no-copies]`. The folder holds pictures and their `expected.jsonl`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageResult};
use minesweeper::{Screenshot, ScreenshotError};
use serde::Deserialize;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/screenshots");

/// A copy's name, its scale and its JPEG quality. The first is the picture itself.
const COPIES: [(&str, f64, Option<u8>); 5] = [
    ("as it is", 1.0, None),
    ("scaled to 77 %", 0.77, None),
    ("scaled to 130 %", 1.3, None),
    ("JPEG 75", 1.0, Some(75)),
    ("85 %, JPEG 60", 0.85, Some(60)),
];

/// A line of `expected.jsonl`.
#[derive(Deserialize)]
struct Label {
    file: String,
    skin: String,
    /// None for a picture without a board, and with `*` in a lost game.
    rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Exact,
    ExactButDoubted,
    Refused,
    WrongAndDoubted,
    WrongButSure,
}

impl Label {
    fn judge(&self, reading: Result<Screenshot, ScreenshotError>) -> Outcome {
        match reading {
            Ok(read) => match (read.diagram().rows() == self.rows, read.doubtful().is_empty()) {
                (true, true) => Outcome::Exact,
                (true, false) => Outcome::ExactButDoubted,
                (false, false) => Outcome::WrongAndDoubted,
                (false, true) => Outcome::WrongButSure,
            },
            Err(ScreenshotError::NoBoard) if self.rows.is_empty() => Outcome::Exact,
            Err(ScreenshotError::GameOver) if self.rows.concat().contains('*') => Outcome::Exact,
            Err(_) => Outcome::Refused,
        }
    }
}

#[derive(Default)]
struct Tally {
    outcomes: Vec<Outcome>,
    times: Vec<Duration>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let folder = match arguments.iter().find(|word| !word.starts_with("--")) {
        Some(folder) => Path::new(folder),
        None if Path::new(SHARED).exists() => Path::new(SHARED),
        None => {
            println!("skipped: ../shared/data/screenshots is not there, and no other folder is named");
            return Ok(());
        }
    };
    let copies = if arguments.iter().any(|word| word == "--no-copies") { &COPIES[..1] } else { &COPIES[..] };
    let labels = folder.join("expected.jsonl");
    let labels = std::fs::read_to_string(&labels).map_err(|error| format!("{}: {error}", labels.display()))?;
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for line in labels.lines() {
        let label: Label = serde_json::from_str(line)?;
        let original = image::open(folder.join(&label.file))?;
        for &(name, scale, quality) in copies {
            let picture = worn(&original, scale, quality)?.into_rgba8();
            let start = ThreadTime::now();
            let reading = Screenshot::read(picture.width() as usize, picture.height() as usize, &picture);
            let time = start.elapsed();
            let outcome = label.judge(reading);
            if outcome != Outcome::Exact {
                println!("{}, {name}: {outcome:?}", label.file);
            }
            for heading in [format!("copy: {name}"), format!("skin: {}", label.skin)] {
                let tally = tallies.entry(heading).or_default();
                tally.outcomes.push(outcome);
                tally.times.push(time);
            }
        }
    }
    println!("{:32} pictures  exact  of them doubted  wrong but sure  median ms  most ms", "");
    for (heading, mut tally) in tallies {
        let count = |wanted: &[Outcome]| tally.outcomes.iter().filter(|outcome| wanted.contains(outcome)).count();
        let exact = count(&[Outcome::Exact, Outcome::ExactButDoubted]);
        let doubted = count(&[Outcome::ExactButDoubted]);
        let sure = count(&[Outcome::WrongButSure]);
        let pictures = tally.times.len();
        tally.times.sort();
        let [median, most] = [pictures / 2, pictures - 1].map(|rank| tally.times[rank].as_millis());
        println!("{heading:32} {pictures:8} {exact:6} {doubted:16} {sure:15} {median:10} {most:8}");
    }
    Ok(())
}

fn worn(original: &DynamicImage, scale: f64, quality: Option<u8>) -> ImageResult<DynamicImage> {
    let [width, height] = [original.width(), original.height()].map(|side| (f64::from(side) * scale).round() as u32);
    let scaled = original.resize_exact(width, height, FilterType::CatmullRom);
    let Some(quality) = quality else { return Ok(scaled) };
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&scaled.into_rgb8())?;
    image::load_from_memory(&file)
}
