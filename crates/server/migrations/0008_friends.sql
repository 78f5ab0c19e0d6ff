-- From here on a live game's state may also hold `daily` and `challenged`.

-- `listed` is 2 for a daily game that anyone may take.
CREATE INDEX live_games_listed_daily ON live_games (created_at) WHERE listed = 2;

-- The games that end by the calendar if nobody acts: daily games, and challenges that wait for an answer.
CREATE TABLE due_games (
    game TEXT PRIMARY KEY REFERENCES live_games ON DELETE CASCADE,
    -- In Unix milliseconds.
    due_at BIGINT NOT NULL
);
CREATE INDEX due_games_by_time ON due_games (due_at);

-- An account's unfinished daily games, and its challenges.
CREATE TABLE inbox (
    game TEXT NOT NULL REFERENCES live_games ON DELETE CASCADE,
    account BIGINT NOT NULL,
    -- 0 if the row is there only so that the game can be found when the account is deleted.
    is_shown BIGINT NOT NULL,
    PRIMARY KEY (game, account)
);
CREATE INDEX inbox_by_account ON inbox (account, is_shown);

-- Whether players whom the account does not follow may challenge it. A pupil's account takes none of those.
ALTER TABLE accounts ADD COLUMN takes_strangers BIGINT NOT NULL DEFAULT 1;
ALTER TABLE accounts ADD COLUMN is_pupil BIGINT NOT NULL DEFAULT 0;

CREATE TABLE follows (
    follower BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    followed BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (follower, followed)
);
CREATE INDEX follows_by_followed ON follows (followed);

-- When an account that has followers last had the app open, in Unix seconds.
CREATE TABLE last_seen (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
);

-- A report is about an account's name, or about a game. Times are Unix seconds.
CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    reporter BIGINT REFERENCES accounts ON DELETE CASCADE,
    -- The reporter's id, or a hash of a guest's address. Null once it is settled.
    sender TEXT,
    account BIGINT REFERENCES accounts ON DELETE CASCADE,
    -- The account's name at the time, or the game's id.
    subject TEXT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    settled_at BIGINT
);
CREATE UNIQUE INDEX reports_by_sender ON reports (sender, subject, reason);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_account ON reports (account);
