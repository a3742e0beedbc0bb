//! Parts that screens are drawn from.

pub mod banner;
pub mod board;
pub mod counters;
pub mod footer;
pub mod form;
mod look;
pub mod overlay;
pub mod panel;
pub mod popup;
pub mod rulers;
pub mod sheet;
pub mod timeline;
