-- What is known of a room without reading its log. Times are in milliseconds.
ALTER TABLE rooms ADD COLUMN phase    text NOT NULL DEFAULT ''; -- empty until an older log has been read
ALTER TABLE rooms ADD COLUMN names    text NOT NULL DEFAULT '[]';
ALTER TABLE rooms ADD COLUMN due      bigint; -- when a bot or a clock next acts
ALTER TABLE rooms ADD COLUMN keep     bigint NOT NULL DEFAULT 0; -- the least time to keep it
ALTER TABLE rooms ADD COLUMN restored bigint NOT NULL DEFAULT 0;
CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;

CREATE TABLE open_tables (
    tempo    text PRIMARY KEY,
    room     text COLLATE "C" NOT NULL,
    previous text NOT NULL
);

CREATE TABLE vaults (
    id      text COLLATE "C" PRIMARY KEY, -- a hash of its name
    dropped bigint NOT NULL, -- the last batch that a snapshot replaced
    bytes   bigint NOT NULL,
    used    bigint NOT NULL,
    ended   text NOT NULL
);

CREATE TABLE batches (
    vault text COLLATE "C" NOT NULL,
    seq   bigint NOT NULL,
    chain text NOT NULL, -- a hash of this batch and of all before it
    data  bytea, -- null once a snapshot has replaced it
    PRIMARY KEY (vault, seq)
);

CREATE TABLE vault_total (bytes bigint NOT NULL);
INSERT INTO vault_total VALUES (0);

CREATE TABLE push_keys (
    public  text PRIMARY KEY,
    private text NOT NULL,
    made    bigint NOT NULL
);

CREATE TABLE subscriptions (
    room       text COLLATE "C" NOT NULL,
    player     text COLLATE "C" NOT NULL,
    endpoint   text COLLATE "C" NOT NULL,
    p256dh     text NOT NULL,
    auth       text NOT NULL,
    server_key text NOT NULL,
    made       bigint NOT NULL,
    PRIMARY KEY (room, player, endpoint)
);

CREATE TABLE outbox (
    room     text COLLATE "C" NOT NULL,
    player   text COLLATE "C" NOT NULL,
    endpoint text COLLATE "C" NOT NULL,
    seq      bigint NOT NULL, -- the event that raised it
    title    text NOT NULL,
    body     text NOT NULL,
    expires  bigint NOT NULL,
    due      bigint NOT NULL,
    attempts bigint NOT NULL,
    PRIMARY KEY (room, player, endpoint)
);
CREATE INDEX outbox_due ON outbox (due);
