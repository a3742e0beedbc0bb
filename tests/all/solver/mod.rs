//! The solver, against brute force and known answers.

mod brute;
mod exact;
