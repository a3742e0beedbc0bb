pub use crate::session::{Assist, Event, Input, Outcome, Record, Session};

pub(crate) mod private {
    pub use crate::session::bytes::RecordError;
    pub use crate::session::pointer::{Button, Click, Habits, Pointer};
}
