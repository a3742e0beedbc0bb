pub use crate::coach::{
    Answer, Coach, Deduction, Drill, Hardness, Hint, Mark, Pattern, Stage, StageKind, UnknownPattern,
};
pub use crate::line::Console;
pub use crate::review::{PatternResult, Review, ReviewError, ReviewedMove, Verdict};

pub(crate) mod private {
    pub use crate::coach::Course;
    pub use crate::line::MAX_SHOWN_ID;
    pub use crate::line::command::coordinate;
    pub use crate::line::questions::percentage;
    pub use crate::line::speech::{changes as speech_changes, look as speech_look, row as speech_row};
    pub use crate::words::capital;
}
