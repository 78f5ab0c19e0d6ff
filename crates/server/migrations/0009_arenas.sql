-- Times here are in Unix milliseconds.

CREATE TABLE arenas (
    id TEXT PRIMARY KEY,
    host BIGINT REFERENCES accounts ON DELETE SET NULL,
    -- Its rule set, its clock and whether it is rated, as JSON.
    terms TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    -- How many have joined so far.
    entries BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX arenas_by_host ON arenas (host);
CREATE INDEX arenas_by_end ON arenas (ends_at);

CREATE TABLE arena_players (
    arena TEXT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    -- As in `live_seats`.
    holder TEXT NOT NULL,
    -- From 1, in the order of joining.
    number BIGINT NOT NULL,
    -- A player has one of these two.
    account BIGINT REFERENCES accounts ON DELETE CASCADE,
    guest_name TEXT,
    score BIGINT NOT NULL DEFAULT 0,
    games BIGINT NOT NULL DEFAULT 0,
    wins BIGINT NOT NULL DEFAULT 0,
    -- Games with White less games with Black.
    whites_ahead BIGINT NOT NULL DEFAULT 0,
    -- 1 after leaving, and 2 after not making a first move.
    paused BIGINT NOT NULL DEFAULT 0,
    -- The game that is being played.
    game TEXT,
    -- Of the last game: 1 for White and -1 for Black, and the opponent's number.
    color BIGINT NOT NULL DEFAULT 0,
    opponent BIGINT NOT NULL DEFAULT 0,
    -- The process at which the player waits keeps moving the end on. Once past, it is when they were last seen.
    waiting_since BIGINT NOT NULL DEFAULT 0,
    waiting_until BIGINT NOT NULL DEFAULT 0,
    -- In a rated arena, the rating with which they wait, as JSON.
    rating TEXT,
    PRIMARY KEY (arena, holder)
);
CREATE INDEX arena_players_by_account ON arena_players (account) WHERE account IS NOT NULL;
