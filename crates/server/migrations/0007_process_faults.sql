-- The faults of one process while another worked. Those of all processes at once are in `play_time`.
CREATE TABLE process_faults (
    number BIGINT PRIMARY KEY,
    process BIGINT NOT NULL,
    -- In Unix milliseconds.
    noticed_at BIGINT NOT NULL,
    -- The play times between which the clocks of the games that it could have harmed stand.
    began BIGINT NOT NULL,
    ends BIGINT NOT NULL
);
