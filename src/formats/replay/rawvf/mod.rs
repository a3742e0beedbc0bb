//! RAWVF, the text that the community's tools exchange.

mod reader;
mod writer;

pub(super) use reader::{read, resembles};
pub(super) use writer::{respell, write};
