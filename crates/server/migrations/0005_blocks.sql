CREATE TABLE blocks (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);
