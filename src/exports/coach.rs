pub use crate::line::Console;

pub(crate) mod private {
    pub use crate::line::MAX_SHOWN_ID;
    pub use crate::line::command::coordinate;
    pub use crate::line::questions::percentage;
}
