//! No-guess boards.
