//! Position files: what a player sees.
