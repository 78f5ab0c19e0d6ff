-- The same SQL serves SQLite and PostgreSQL. Times are Unix seconds, and flags are 0 or 1.

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name with its case, Unicode form and invisible characters taken out.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

-- Every seed that has scored. It outlives a deleted account, so that its games cannot score again.
CREATE TABLE seeds (seed BIGINT PRIMARY KEY);

CREATE TABLE wins (
    seed BIGINT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    color TEXT NOT NULL,
    engine BIGINT NOT NULL,
    actions TEXT NOT NULL,
    moves_hash TEXT NOT NULL,
    moves BIGINT NOT NULL,
    points BIGINT NOT NULL,
    -- 0 for a win from an older engine, of which only the legality and the mate were checked.
    replayed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (account, moves_hash)
);

-- This table and the next follow from `wins`, and change in the same transaction.
CREATE TABLE standings (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board BIGINT NOT NULL,
    points BIGINT NOT NULL,
    best BIGINT NOT NULL,
    best_seed BIGINT NOT NULL,
    PRIMARY KEY (account, board)
);
CREATE INDEX standings_by_points ON standings (board, points, account);
CREATE INDEX standings_by_best ON standings (board, best, account);

-- How many players have each score, so that a rank is a sum over scores and not a count of players.
CREATE TABLE tallies (
    board BIGINT NOT NULL,
    sort BIGINT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, sort, score)
);

-- The engine versions that this server has run.
CREATE TABLE engines (
    version BIGINT PRIMARY KEY,
    last_run_at BIGINT NOT NULL
);
