pub use crate::dealer::DealError;
pub use crate::spec::{Deal, Density, Difficulty, Mines, Preset, Rules, Size, Spec, SpecError};

pub(crate) mod private {}
