-- Moments are milliseconds since 1970, and durations are milliseconds.

CREATE TABLE kinds (
    id     INTEGER PRIMARY KEY,
    rules  TEXT NOT NULL,
    width  INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines  TEXT NOT NULL, -- a count, or a density that ends in %
    deal   TEXT NOT NULL, -- also 'given' or 'imported'
    level  TEXT NOT NULL, -- empty if none was asked for
    UNIQUE (rules, width, height, mines, deal, level)
) STRICT;

-- What lists and statistics need. It describes a game at its first ending.
CREATE TABLE games (
    number      INTEGER PRIMARY KEY,
    kind        INTEGER NOT NULL REFERENCES kinds,
    played      INTEGER,
    result      TEXT NOT NULL,
    time        INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    bbbv        INTEGER,
    solved_bbbv INTEGER,
    clicks      INTEGER,
    flagless    INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    undone      INTEGER NOT NULL,
    own         INTEGER NOT NULL,
    player      TEXT,
    daily       TEXT,
    cause       TEXT,
    reviewed    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;

-- A game's record is its parts in order: a whole record, then sequels.
CREATE TABLE records (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first_event INTEGER NOT NULL,
    bytes       BLOB NOT NULL,
    UNIQUE (game, first_event)
) STRICT;

-- The games that can be resumed.
CREATE TABLE running (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    clock   INTEGER NOT NULL, -- when it was last shown, on its record's clock
    touched INTEGER NOT NULL,
    offered INTEGER NOT NULL
) STRICT;

CREATE TABLE imports (
    fingerprint BLOB PRIMARY KEY,
    game        INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What a game's review found of each pattern.
CREATE TABLE patterns (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    pattern TEXT NOT NULL,
    met     INTEGER NOT NULL,
    missed  INTEGER NOT NULL,
    time    INTEGER NOT NULL,
    PRIMARY KEY (game, pattern)
) STRICT, WITHOUT ROWID;
