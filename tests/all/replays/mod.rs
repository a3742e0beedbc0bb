//! Replay files, and the boards of other programs.

mod boards;
#[cfg(feature = "cli")]
mod convert;
mod damage;
mod faults;
mod mouse;
mod paths;
mod peer;
mod readers;
pub mod real;
pub mod samples;
mod writers;

use minesweeper::Replay;

fn read(file: impl AsRef<[u8]>) -> Replay {
    Replay::from_bytes(file.as_ref()).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Replay::from_bytes(file.as_ref()).unwrap_err().to_string()
}
