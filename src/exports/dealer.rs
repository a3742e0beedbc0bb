pub use crate::dealer::{Daily, DealError};
pub use crate::spec::{Deal, Density, Difficulty, Level, Mines, Preset, Rules, Size, Spec, SpecError};

pub(crate) mod private {
    pub use crate::dealer::DEALER_VERSION;
}
