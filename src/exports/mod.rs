//! What each part makes public, and what it shows only to our own front ends.

pub mod coach;
pub mod dealer;
pub mod formats;
pub mod session;
