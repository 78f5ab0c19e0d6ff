CREATE TABLE classes (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- It opens the list of names on a tablet.
    code TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
);

CREATE TABLE class_teachers (
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- 1 for the teacher who made the class.
    is_founder BIGINT NOT NULL,
    PRIMARY KEY (class, account)
);
CREATE INDEX class_teachers_by_account ON class_teachers (account);

-- The accounts that have no password. A real name is kept here alone, and `accounts` has a made-up one.
CREATE TABLE pupils (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    -- Null, with an empty name, for a pupil who has left and has yet to choose a password.
    class BIGINT REFERENCES classes,
    name TEXT NOT NULL,
    -- 'female' or 'male' if the teacher's list said so, for a tournament's prizes. Otherwise empty.
    sex TEXT NOT NULL,
    place BIGINT NOT NULL,
    -- These two are not hashed, since teachers look them up and print them again.
    pictures TEXT NOT NULL,
    card TEXT NOT NULL UNIQUE,
    -- The wrong picture codes since the last sign-in, and the time of the latest.
    wrong_tries BIGINT NOT NULL DEFAULT 0,
    tried_at BIGINT NOT NULL DEFAULT 0,
    -- It follows from the key of the request that added the pupil.
    batch TEXT NOT NULL
);
CREATE INDEX pupils_by_class ON pupils (class, place);

CREATE TABLE homework (
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- JSON, with the day.
    assignment TEXT NOT NULL,
    -- In Unix milliseconds.
    set_at BIGINT NOT NULL,
    PRIMARY KEY (class, id)
);

-- What a teacher is showing to the tablets.
CREATE TABLE class_boards (
    class BIGINT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    scene TEXT NOT NULL,
    question TEXT,
    shown_at BIGINT NOT NULL
);

-- Each pupil's latest answer.
CREATE TABLE class_answers (
    account BIGINT PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    class BIGINT NOT NULL REFERENCES class_boards ON DELETE CASCADE,
    question TEXT NOT NULL,
    uci TEXT NOT NULL
);
CREATE INDEX class_answers_by_class ON class_answers (class);
