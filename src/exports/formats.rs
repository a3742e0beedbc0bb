pub use crate::formats::{FormatError, Replay};
pub use crate::review::figures::Figures;

pub(crate) mod private {
    pub use crate::formats::lines::Lines;
    pub use crate::formats::text::decode as decode_text;
    pub use crate::formats::{MAX_INPUT, board_of, looks_like_id};
}
