//! 3BV and the other figures of a game.
