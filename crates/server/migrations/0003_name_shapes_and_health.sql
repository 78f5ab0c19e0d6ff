-- From here on a live game's state may also hold `declined` and `ruling`.

-- How a name looks as it is written, and without its case. The server fills these in for older accounts, which may
-- look alike, so the indexes are not unique.
ALTER TABLE accounts ADD COLUMN name_shape TEXT;
ALTER TABLE accounts ADD COLUMN caseless_shape TEXT;
CREATE INDEX accounts_by_name_shape ON accounts (name_shape);
CREATE INDEX accounts_by_caseless_shape ON accounts (caseless_shape);

-- One row, which `/healthz` writes to.
CREATE TABLE health_check (filler TEXT NOT NULL);
INSERT INTO health_check (filler) VALUES ('');
