CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    head    INTEGER NOT NULL, -- the number of the last event
    updated INTEGER NOT NULL  -- milliseconds since 1970
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    room TEXT NOT NULL,
    seq  INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;
