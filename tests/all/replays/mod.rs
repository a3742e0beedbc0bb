//! Replay files and the other programs' boards.

#[cfg(feature = "cli")]
mod real;
