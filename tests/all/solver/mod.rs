//! The solver, against brute force and known answers.

mod brute;
#[cfg(feature = "cli")]
mod commands;
mod exact;
mod strength;
#[cfg(feature = "tuning")]
mod tuning;
