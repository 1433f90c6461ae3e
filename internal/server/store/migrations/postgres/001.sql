CREATE TABLE rooms (
    id      text COLLATE "C" PRIMARY KEY,
    head    integer NOT NULL, -- the number of the last event
    updated bigint NOT NULL   -- milliseconds since 1970
) WITH (fillfactor = 70);

CREATE TABLE events (
    room text COLLATE "C" NOT NULL,
    seq  integer NOT NULL,
    data text NOT NULL,
    PRIMARY KEY (room, seq)
);
