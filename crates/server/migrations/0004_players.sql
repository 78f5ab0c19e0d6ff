-- An account's last sign-up, recovery or password change, for a day, if it came with a key.
CREATE TABLE retries (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    salt TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX retries_by_key ON retries (key_hash);

CREATE TABLE synced_items (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    collection TEXT NOT NULL,
    id TEXT NOT NULL,
    -- It rises with each item that the account stores.
    sequence BIGINT NOT NULL,
    -- The bytes of the collection, the id and the value.
    size BIGINT NOT NULL,
    -- The size of the version before, if there was one, so that an upsert can return it.
    size_before BIGINT,
    value TEXT NOT NULL,
    PRIMARY KEY (account, collection, id)
);
CREATE UNIQUE INDEX synced_items_in_sequence ON synced_items (account, sequence);

-- The batches of items that a cursor may name, each with the account's totals after it.
CREATE TABLE synced_batches (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- Random, so that a batch differs from the one with its number that a restored database lacks.
    token BIGINT NOT NULL,
    -- That of its last item.
    sequence BIGINT NOT NULL,
    items BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    -- 1 once a device has fetched items while this batch was the latest.
    fetched BIGINT NOT NULL,
    PRIMARY KEY (account, number)
);

CREATE INDEX wins_by_account ON wins (account, seed);

-- What an ended game was to an account: `won`, `drawn` or `lost`. The server fills in those that are `unread`.
ALTER TABLE live_seats ADD COLUMN result TEXT;
-- In Unix milliseconds.
ALTER TABLE live_seats ADD COLUMN ended_at BIGINT;
-- 1 if the account's public page may list the game.
ALTER TABLE live_seats ADD COLUMN is_public BIGINT;
ALTER TABLE live_seats ADD COLUMN family TEXT;
ALTER TABLE live_seats ADD COLUMN rating_change BIGINT;
UPDATE live_seats SET result = 'unread'
WHERE game IN (SELECT id FROM live_games WHERE deadline IS NULL AND delete_at IS NULL);
CREATE INDEX live_seats_unread ON live_seats (game) WHERE result = 'unread';
