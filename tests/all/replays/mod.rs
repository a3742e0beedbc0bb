//! The community's files.
