-- From here on a live game's state may also hold `pairing`. Times here are in Unix milliseconds.

-- Null unless the game is under way. Then it is -1 if the game is private, and else the sum of its players' ratings.
ALTER TABLE live_games ADD COLUMN watch_rank BIGINT;
CREATE INDEX live_games_to_watch ON live_games (watch_rank, created_at) WHERE watch_rank IS NOT NULL;
CREATE INDEX live_seats_without_result ON live_seats (holder) WHERE result IS NULL;

-- A request to be paired. It stays for a day, so that the same key gets the same answer.
CREATE TABLE seeks (
    -- The hash of its key.
    id TEXT PRIMARY KEY,
    account BIGINT REFERENCES accounts ON DELETE CASCADE,
    -- Who wants what, as JSON. Null if it was cancelled before it came.
    request TEXT,
    -- A hash of its address.
    opener TEXT,
    since BIGINT NOT NULL,
    -- The process at which its client is waiting, and when that process last said so. Null while nobody waits.
    process BIGINT,
    seen_at BIGINT NOT NULL,
    cancelled BIGINT NOT NULL,
    game TEXT,
    color TEXT
);
CREATE INDEX seeks_waiting ON seeks (process) WHERE process IS NOT NULL;
CREATE INDEX seeks_by_account ON seeks (account) WHERE account IS NOT NULL;

-- What pairing remembers of a player, for 30 days after their last game.
CREATE TABLE paired_players (
    -- A hash of the account's id, or of a guest's secret.
    player TEXT PRIMARY KEY,
    account BIGINT REFERENCES accounts ON DELETE CASCADE,
    -- These four are of the last game.
    paired_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    color TEXT NOT NULL,
    opponent TEXT NOT NULL,
    -- Games with White less games with Black.
    whites_ahead BIGINT NOT NULL DEFAULT 0,
    -- The no-shows that each came within a day of the one before.
    no_shows BIGINT NOT NULL DEFAULT 0,
    no_show_at BIGINT NOT NULL DEFAULT 0,
    declined TEXT,
    declined_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX paired_players_by_game ON paired_players (game);
CREATE INDEX paired_players_by_account ON paired_players (account) WHERE account IS NOT NULL;
