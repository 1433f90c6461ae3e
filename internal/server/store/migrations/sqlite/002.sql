-- What is known of a room without reading its log. Times are in milliseconds.
ALTER TABLE rooms ADD COLUMN phase    TEXT NOT NULL DEFAULT '';   -- empty until an older log has been read
ALTER TABLE rooms ADD COLUMN names    TEXT NOT NULL DEFAULT '[]';
ALTER TABLE rooms ADD COLUMN due      INTEGER;                    -- when a bot or a clock next acts
ALTER TABLE rooms ADD COLUMN keep     INTEGER NOT NULL DEFAULT 0; -- the least time to keep it
ALTER TABLE rooms ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;

CREATE TABLE open_tables (
    tempo    TEXT PRIMARY KEY,
    room     TEXT NOT NULL,
    previous TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE vaults (
    id      TEXT PRIMARY KEY, -- a hash of its name
    dropped INTEGER NOT NULL, -- the last batch that a snapshot replaced
    bytes   INTEGER NOT NULL,
    used    INTEGER NOT NULL,
    ended   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE batches (
    vault TEXT NOT NULL,
    seq   INTEGER NOT NULL,
    chain TEXT NOT NULL, -- a hash of this batch and of all before it
    data  BLOB,          -- null once a snapshot has replaced it
    PRIMARY KEY (vault, seq)
) STRICT;

CREATE TABLE vault_total (bytes INTEGER NOT NULL) STRICT;
INSERT INTO vault_total VALUES (0);

CREATE TABLE push_keys (
    public  TEXT PRIMARY KEY,
    private TEXT NOT NULL,
    made    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE subscriptions (
    room       TEXT NOT NULL,
    player     TEXT NOT NULL,
    endpoint   TEXT NOT NULL,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    server_key TEXT NOT NULL,
    made       INTEGER NOT NULL,
    PRIMARY KEY (room, player, endpoint)
) STRICT;

CREATE TABLE outbox (
    room     TEXT NOT NULL,
    player   TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    seq      INTEGER NOT NULL, -- the event that raised it
    title    TEXT NOT NULL,
    body     TEXT NOT NULL,
    expires  INTEGER NOT NULL,
    due      INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (room, player, endpoint)
) STRICT;
CREATE INDEX outbox_due ON outbox (due);
