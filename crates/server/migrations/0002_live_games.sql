-- Times here are in milliseconds. `deadline` is in play time, which stands still while the server is at fault.

CREATE TABLE live_games (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- The whole game as JSON. The other columns are for finding it.
    state TEXT NOT NULL,
    -- When it ends if nobody moves. Null once it is over.
    deadline BIGINT,
    event TEXT,
    -- 1 while it is a challenge that anyone may take.
    listed BIGINT NOT NULL,
    -- A hash of the address that opened it, until it is over.
    opener TEXT,
    created_at BIGINT NOT NULL,
    -- Null unless it is over and no account played in it.
    delete_at BIGINT
);
CREATE INDEX live_games_by_deadline ON live_games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX live_games_by_event ON live_games (event) WHERE event IS NOT NULL;
CREATE INDEX live_games_listed ON live_games (created_at) WHERE listed = 1;
CREATE INDEX live_games_by_opener ON live_games (opener) WHERE opener IS NOT NULL;
CREATE INDEX live_games_to_delete ON live_games (delete_at) WHERE delete_at IS NOT NULL;

-- Who has a seat in which game: an account, or the hash of a code.
CREATE TABLE live_seats (
    game TEXT NOT NULL REFERENCES live_games ON DELETE CASCADE,
    holder TEXT NOT NULL,
    PRIMARY KEY (game, holder)
);
CREATE INDEX live_seats_by_holder ON live_seats (holder);

-- Each server process's last sign of life, while any game is unfinished.
CREATE TABLE processes (
    id BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);

-- One row. Play time is the later of now and `resumes_at`, less `stood`.
CREATE TABLE play_time (
    resumes_at BIGINT NOT NULL,
    stood BIGINT NOT NULL,
    -- The number of faults so far.
    era BIGINT NOT NULL
);
INSERT INTO play_time (resumes_at, stood, era) VALUES (0, 0, 0);

CREATE TABLE ratings (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- `ouk` or `makruk`.
    family TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (account, family)
);
CREATE INDEX ratings_by_rating ON ratings (family, rating);
