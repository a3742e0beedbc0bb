-- Between the two parts of this file, `upgrade.rs` fills the new tables and columns from the old.

CREATE TABLE kinds_2 (
    id  INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE
) STRICT;

-- Packed as `figures.rs` says; empty while the game is unfinished.
ALTER TABLE games ADD figures BLOB NOT NULL DEFAULT x'';
-- The same for all games on one board, among which an import looks for its own.
ALTER TABLE games ADD key TEXT;
ALTER TABLE games ADD program TEXT;
ALTER TABLE games ADD file TEXT;

-- Where the pointer went.
CREATE TABLE paths (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

-- THE SECOND PART

DROP TABLE kinds;
ALTER TABLE kinds_2 RENAME TO kinds;
DROP TABLE imports;
ALTER TABLE games DROP bbbv;
ALTER TABLE games DROP solved_bbbv;
ALTER TABLE games DROP clicks;

CREATE INDEX games_by_key ON games (key);
CREATE INDEX games_by_moment ON games (played);
-- Games that were given up are now among those that can be resumed.
CREATE INDEX running_by_moment ON running (touched);
