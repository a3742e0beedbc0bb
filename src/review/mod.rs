//! What a recorded game was worth.

pub(crate) mod figures;
