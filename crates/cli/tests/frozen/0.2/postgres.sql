SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.accounts (
    id bigint NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    recovery_hash text NOT NULL,
    banned bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL,
    name_shape text,
    caseless_shape text,
    takes_strangers bigint DEFAULT 1 NOT NULL,
    is_pupil bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.arena_players (
    arena text NOT NULL,
    holder text NOT NULL,
    number bigint NOT NULL,
    account bigint,
    guest_name text,
    score bigint DEFAULT 0 NOT NULL,
    games bigint DEFAULT 0 NOT NULL,
    wins bigint DEFAULT 0 NOT NULL,
    whites_ahead bigint DEFAULT 0 NOT NULL,
    paused bigint DEFAULT 0 NOT NULL,
    game text,
    color bigint DEFAULT 0 NOT NULL,
    opponent bigint DEFAULT 0 NOT NULL,
    waiting_since bigint DEFAULT 0 NOT NULL,
    waiting_until bigint DEFAULT 0 NOT NULL,
    rating text
);
CREATE TABLE public.arenas (
    id text NOT NULL,
    host bigint,
    terms text NOT NULL,
    created_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    entries bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.blocks (
    account bigint NOT NULL,
    blocked bigint NOT NULL
);
CREATE TABLE public.class_answers (
    account bigint NOT NULL,
    class bigint NOT NULL,
    question text NOT NULL,
    uci text NOT NULL
);
CREATE TABLE public.class_boards (
    class bigint NOT NULL,
    scene text NOT NULL,
    question text,
    shown_at bigint NOT NULL
);
CREATE TABLE public.class_teachers (
    class bigint NOT NULL,
    account bigint NOT NULL,
    is_founder bigint NOT NULL
);
CREATE TABLE public.classes (
    id bigint NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.due_games (
    game text NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE public.engines (
    version bigint NOT NULL,
    last_run_at bigint NOT NULL
);
CREATE TABLE public.follows (
    follower bigint NOT NULL,
    followed bigint NOT NULL
);
CREATE TABLE public.health_check (
    filler text NOT NULL
);
CREATE TABLE public.homework (
    class bigint NOT NULL,
    id text NOT NULL,
    assignment text NOT NULL,
    set_at bigint NOT NULL
);
CREATE TABLE public.inbox (
    game text NOT NULL,
    account bigint NOT NULL,
    is_shown bigint NOT NULL
);
CREATE TABLE public.last_seen (
    account bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.live_games (
    id text NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL,
    deadline bigint,
    event text,
    listed bigint NOT NULL,
    opener text,
    created_at bigint NOT NULL,
    delete_at bigint,
    watch_rank bigint
);
CREATE TABLE public.live_seats (
    game text NOT NULL,
    holder text NOT NULL,
    result text,
    ended_at bigint,
    is_public bigint,
    family text,
    rating_change bigint
);
CREATE TABLE public.paired_players (
    player text NOT NULL,
    account bigint,
    paired_at bigint NOT NULL,
    game text NOT NULL,
    color text NOT NULL,
    opponent text NOT NULL,
    whites_ahead bigint DEFAULT 0 NOT NULL,
    no_shows bigint DEFAULT 0 NOT NULL,
    no_show_at bigint DEFAULT 0 NOT NULL,
    declined text,
    declined_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.play_time (
    resumes_at bigint NOT NULL,
    stood bigint NOT NULL,
    era bigint NOT NULL
);
CREATE TABLE public.process_faults (
    number bigint NOT NULL,
    process bigint NOT NULL,
    noticed_at bigint NOT NULL,
    began bigint NOT NULL,
    ends bigint NOT NULL
);
CREATE TABLE public.processes (
    id bigint NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.pupils (
    account bigint NOT NULL,
    class bigint,
    name text NOT NULL,
    sex text NOT NULL,
    place bigint NOT NULL,
    pictures text NOT NULL,
    card text NOT NULL,
    wrong_tries bigint DEFAULT 0 NOT NULL,
    tried_at bigint DEFAULT 0 NOT NULL,
    batch text NOT NULL
);
CREATE TABLE public.ratings (
    account bigint NOT NULL,
    family text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL,
    played_at bigint NOT NULL
);
CREATE TABLE public.reports (
    id text NOT NULL,
    reporter bigint,
    sender text,
    account bigint,
    subject text NOT NULL,
    reason text NOT NULL,
    created_at bigint NOT NULL,
    settled_at bigint
);
CREATE TABLE public.retries (
    account bigint NOT NULL,
    key_hash text NOT NULL,
    salt text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.seeds (
    seed bigint NOT NULL
);
CREATE TABLE public.seeks (
    id text NOT NULL,
    account bigint,
    request text,
    opener text,
    since bigint NOT NULL,
    process bigint,
    seen_at bigint NOT NULL,
    cancelled bigint NOT NULL,
    game text,
    color text
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    account bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.standings (
    account bigint NOT NULL,
    board bigint NOT NULL,
    points bigint NOT NULL,
    best bigint NOT NULL,
    best_seed bigint NOT NULL
);
CREATE TABLE public.synced_batches (
    account bigint NOT NULL,
    number bigint NOT NULL,
    token bigint NOT NULL,
    sequence bigint NOT NULL,
    items bigint NOT NULL,
    bytes bigint NOT NULL,
    fetched bigint NOT NULL
);
CREATE TABLE public.synced_items (
    account bigint NOT NULL,
    collection text NOT NULL,
    id text NOT NULL,
    sequence bigint NOT NULL,
    size bigint NOT NULL,
    size_before bigint,
    value text NOT NULL
);
CREATE TABLE public.tallies (
    board bigint NOT NULL,
    sort bigint NOT NULL,
    score bigint NOT NULL,
    players bigint NOT NULL
);
CREATE TABLE public.wins (
    seed bigint NOT NULL,
    account bigint NOT NULL,
    variant text NOT NULL,
    level text NOT NULL,
    color text NOT NULL,
    engine bigint NOT NULL,
    actions text NOT NULL,
    moves_hash text NOT NULL,
    moves bigint NOT NULL,
    points bigint NOT NULL,
    replayed bigint NOT NULL,
    created_at bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'accounts and wins', '2026-12-30 09:06:41.104387+00', true, '\x87720fb44882048ff723192d5dd7683cf4865978b025f9863186eb66f14d0ab4e6d8f3dc1af47da84dafddf4e4065af0', 65221161);
INSERT INTO public._sqlx_migrations VALUES (2, 'live games', '2026-12-30 09:06:41.17351+00', true, '\xc50f6a24471735ef7e648cd1dafc1ae9a4df70ab976e771ede5acbd28e3896eb21646abebc3c8f8cb2f343f20d0e50ae', 47973136);
INSERT INTO public._sqlx_migrations VALUES (3, 'name shapes and health', '2026-12-30 09:06:41.225581+00', true, '\xe5ad9a2a23f11a87b47cde54c779b2ee7c225fe37dce83da113c53a73eba321ac073861ce7ec0ea7da5a8b82d09fae25', 8210542);
INSERT INTO public._sqlx_migrations VALUES (4, 'players', '2026-12-30 09:06:41.241581+00', true, '\x0a6f364086454d83ac8a34973b3cf2eebc71dd42b48dcf2806e6fbb683005c150a50eb1828c56c17cea2ce4045dce91b', 39985889);
INSERT INTO public._sqlx_migrations VALUES (5, 'blocks', '2026-12-30 09:06:41.285528+00', true, '\xafc3fcdd4db146b93e44dc7d88a210358e24f9058f7c1ef17f5316ae06682fa2a391d8f9fca2df9456f467440f8f3249', 11965528);
INSERT INTO public._sqlx_migrations VALUES (6, 'quick pairing', '2026-12-30 09:06:41.301571+00', true, '\x29bd28c9feee7841012bbfe35d1beea2f0bdf5d261a27e1797b531f3f90ed7e242015b24fcd41134babad12847eea5af', 52132829);
INSERT INTO public._sqlx_migrations VALUES (7, 'process faults', '2026-12-30 09:06:41.361645+00', true, '\x30002bc9ca5df1fe5e2031f7d496d0cf9e463fe70e46550bad9ab41b4f5c759e8034b08d325c108d29abd2d7dfc0f1ce', 9728190);
INSERT INTO public._sqlx_migrations VALUES (8, 'friends', '2026-12-30 09:06:41.376478+00', true, '\xd8fb687761ce9030d05bf98f64d90ffabb1abc11ddc2aedf121fe214aa35e4d0637a7541b0b5e12eec2fd26ddff08cfd', 69027443);
INSERT INTO public._sqlx_migrations VALUES (9, 'arenas', '2026-12-30 09:06:41.449351+00', true, '\x00985db1c991ce0fd6349f13f35d99dd6d591419df37648acd1a9807ec63918c803aa48d4510affdfcd32bafc96c574c', 32079904);
INSERT INTO public._sqlx_migrations VALUES (10, 'classes', '2026-12-30 09:06:41.482827+00', true, '\xc0d2d96537c6fe59fa736768f53f3fca048d6c0ca520b9404c78f31d4eb9f55ad9a99f715ed7d214372f35ad4159d5b5', 74554469);
INSERT INTO public.accounts VALUES (2235428073019985477, 'Rude', 'rude', '$argon2id$v=19$m=19456,t=2,p=1$M65iZqt7iOdfMvvUbAKZBw$MsYILQFV9oCavQ0Y6v+DuR6wuEK+uVMSWI4n9eNAua0', '593f2a9f21baa74e6d1150a5a658893e5b048edb144c84b72910d64ed72e6060', 0, 1798621601, 'Rude', 'rude', 1, 0);
INSERT INTO public.accounts VALUES (2658617345931347402, 'สมชาย', 'สมชาย', '$argon2id$v=19$m=19456,t=2,p=1$ggdjCaOasY7WkLbd8vJmeQ$nms0OLnAbpTv9wf6vNmCAF9WKQTQ3NdjFDQUbYox5kY', 'b47d9c78298640132b383aa0df6cf164dcda12071da6aecbe2cc33ad52a3721b', 0, 1798621601, 'สมชาย', 'สมชาย', 0, 0);
INSERT INTO public.accounts VALUES (2350563171135345397, 'សុខា', 'សុខា', '$argon2id$v=19$m=19456,t=2,p=1$440BiUYLI1BbzKvnBnziLg$35oMgo4NEng42TKxrsdLn7E8QS1bS5Rhcmcf2jiepEQ', '505a039084d14165c7f49274276539fc4d885a6183f8ffb837f62d4639ec12bb', 0, 1798621601, 'សុខា', 'សុខា', 1, 0);
INSERT INTO public.accounts VALUES (6593014781363031375, 'Egret 364896', 'egret 364896', '', '', 0, 1798621601, 'Egret 364896', 'egret 364896', 0, 1);
INSERT INTO public.accounts VALUES (6669330451984949539, 'Hornbill 593456', 'hornbill 593456', '', '', 0, 1798621601, 'Hornbill 593456', 'hornbill 593456', 0, 1);
INSERT INTO public.arena_players VALUES ('6C0ZD1ZZ', '4ca7bd2bfdb9fac405d2adefa0542445d8c44b37e13147ba62185146c44805c3', 1, NULL, 'ภ้า Guest', 0, 0, 0, 0, 0, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.arena_players VALUES ('6C0ZD1ZZ', '2658617345931347402', 2, 2658617345931347402, NULL, 0, 0, 0, 0, 0, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.arenas VALUES ('6C0ZD1ZZ', 2350563171135345397, '{"variant":"makruk","clock":{"initial":300,"increment":3},"rated":false}', 1798621601914, 1798623401914, 2);
INSERT INTO public.blocks VALUES (2350563171135345397, 2235428073019985477);
INSERT INTO public.class_teachers VALUES (4886231012869381530, 2350563171135345397, 1);
INSERT INTO public.classes VALUES (4886231012869381530, '៥ក', 'SZE5J6K5', 1798621601);
INSERT INTO public.due_games VALUES ('EXJ2NSKW', 1799226401878);
INSERT INTO public.due_games VALUES ('0CY4EN56', 1799226401890);
INSERT INTO public.engines VALUES (1, 1798621601);
INSERT INTO public.follows VALUES (2350563171135345397, 2658617345931347402);
INSERT INTO public.health_check VALUES ('');
INSERT INTO public.homework VALUES (4886231012869381530, 'a', '{"due":"2099-01-01","family":"ouk","task":{"kind":"lessons","lessons":["rook","pin"]}}', 1798621601974);
INSERT INTO public.inbox VALUES ('EXJ2NSKW', 2350563171135345397, 1);
INSERT INTO public.inbox VALUES ('EXJ2NSKW', 2658617345931347402, 1);
INSERT INTO public.inbox VALUES ('0CY4EN56', 2658617345931347402, 1);
INSERT INTO public.inbox VALUES ('0CY4EN56', 2350563171135345397, 1);
INSERT INTO public.live_games VALUES ('EXJ2NSKW', 3, '{"id":"EXJ2NSKW","version":3,"step":1,"variant":"kar-ouk","rated":false,"listed":false,"status":"playing","actions":"e3e4","plies":1,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"account":2350563171135345397},"name":"សុខា","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null},"black":{"holder":{"account":2658617345931347402},"name":"สมชาย","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null}},"clock":null,"turn_began":1798621601878,"offer":null,"said":null,"rematch":null,"event":null,"daily":{"days":7,"due_at":1799226401878,"was_extended":false},"created_at":1798621601837}', NULL, NULL, 0, '2350563171135345397', 1798621601837, NULL, NULL);
INSERT INTO public.live_games VALUES ('0CY4EN56', 1, '{"id":"0CY4EN56","version":1,"step":0,"variant":"makruk-competition","rated":false,"listed":false,"status":"open","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"account":2658617345931347402},"name":"สมชาย","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null},"black":null},"clock":null,"turn_began":1798621601890,"offer":null,"said":null,"rematch":null,"event":null,"daily":{"days":3,"due_at":1799226401890,"was_extended":false},"challenged":{"account":2350563171135345397,"name":"សុខា","lapses_at":1798622201895,"refusal":null,"was_seen":false},"created_at":1798621601890}', NULL, NULL, 0, '2658617345931347402', 1798621601890, NULL, NULL);
INSERT INTO public.live_seats VALUES ('EXJ2NSKW', '2350563171135345397', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.live_seats VALUES ('EXJ2NSKW', '2658617345931347402', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.live_seats VALUES ('0CY4EN56', '2658617345931347402', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.play_time VALUES (0, 0, 0);
INSERT INTO public.processes VALUES (-2120915578042349256, 1798621601856);
INSERT INTO public.pupils VALUES (6593014781363031375, 4886231012869381530, 'ฤทธิ์', '', 2, '5251', '564ZXV0PN2MX0XDA', 0, 0, 'VC0YBQDH');
INSERT INTO public.pupils VALUES (6669330451984949539, 4886231012869381530, 'សុភា', '', 1, '8168', 'X5TVVPRM3H1HTHEH', 0, 0, 'VC0YBQDH');
INSERT INTO public.reports VALUES ('6RMEWG06', 2350563171135345397, '2350563171135345397', 2235428073019985477, 'Rude', 'pestering', 1798621601, NULL);
INSERT INTO public.seeds VALUES (50);
INSERT INTO public.sessions VALUES ('9389f1617a1764e2c7cf95ab0ef7a27e147f03881dffdaae2e16a74fb4300316', 2350563171135345397, 1798621601);
INSERT INTO public.sessions VALUES ('299066541e4022f4badfdb7c20c26a33c541bb3dea4dcd83892258fb363edc1e', 2658617345931347402, 1798621601);
INSERT INTO public.sessions VALUES ('8d6f9a7e12764b5a96412e82a95fae4c6fcb5ce9951f296be121a4df930a6417', 2235428073019985477, 1798621601);
INSERT INTO public.sessions VALUES ('2fbfaedcd61e040048a5bfdd4c8c4529d9b1d7aecc20839e1c2e79dd97a39bc2', 6669330451984949539, 1798621601);
INSERT INTO public.standings VALUES (2350563171135345397, 0, 10, 984, 50);
INSERT INTO public.standings VALUES (2350563171135345397, 2, 10, 984, 50);
INSERT INTO public.standings VALUES (2350563171135345397, 47584, 10, 984, 50);
INSERT INTO public.standings VALUES (2350563171135345397, 47586, 10, 984, 50);
INSERT INTO public.synced_batches VALUES (2350563171135345397, 1, -2187789932060711404, 2, 2, 104, 0);
INSERT INTO public.synced_batches VALUES (6669330451984949539, 1, -7894145229731523043, 1, 1, 113, 0);
INSERT INTO public.synced_items VALUES (2350563171135345397, 'studies', 'a', 1, 84, NULL, '{"comment": "\u17a2\u17bb\u1780 \u0e2b\u0e21\u0e32\u0e01\u0e23\u0e38\u0e01"}');
INSERT INTO public.synced_items VALUES (2350563171135345397, 'games', 'b', 2, 20, NULL, '{"version": 1}');
INSERT INTO public.synced_items VALUES (6669330451984949539, 'attempts', '1', 1, 113, NULL, '{"attempts": [{"subject": "lesson.rook", "topics": ["lesson.rook"], "at": 5, "misses": 2, "solved": 5}]}');
INSERT INTO public.tallies VALUES (0, 0, 10, 1);
INSERT INTO public.tallies VALUES (0, 1, 984, 1);
INSERT INTO public.tallies VALUES (2, 0, 10, 1);
INSERT INTO public.tallies VALUES (2, 1, 984, 1);
INSERT INTO public.tallies VALUES (47584, 0, 10, 1);
INSERT INTO public.tallies VALUES (47584, 1, 984, 1);
INSERT INTO public.tallies VALUES (47586, 0, 10, 1);
INSERT INTO public.tallies VALUES (47586, 1, 984, 1);
INSERT INTO public.wins VALUES (50, 2350563171135345397, 'makruk', 'easy', 'white', 1, 'f1f2 f6f5 g3g4 g8f6 b1d2 e6e5 g4f5 g6f5 f3f4 f6e4 d3e4 f5e4 d2e4 d6d5 e4f6 e8e7 f4e5 d8c7 f6h5 f8g7 h5g7 c7d6 g7f5 e7e6 f5d6 d5d4 c3d4 e6d5 g1e2 c8c7 e2f4', 'b991ceb280cff525109cf38e26baa4ba', 16, 10, 1, 1798621601);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.arena_players
    ADD CONSTRAINT arena_players_pkey PRIMARY KEY (arena, holder);
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (account, blocked);
ALTER TABLE ONLY public.class_answers
    ADD CONSTRAINT class_answers_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.class_boards
    ADD CONSTRAINT class_boards_pkey PRIMARY KEY (class);
ALTER TABLE ONLY public.class_teachers
    ADD CONSTRAINT class_teachers_pkey PRIMARY KEY (class, account);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_code_key UNIQUE (code);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.due_games
    ADD CONSTRAINT due_games_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.engines
    ADD CONSTRAINT engines_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (follower, followed);
ALTER TABLE ONLY public.homework
    ADD CONSTRAINT homework_pkey PRIMARY KEY (class, id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (game, account);
ALTER TABLE ONLY public.last_seen
    ADD CONSTRAINT last_seen_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.live_games
    ADD CONSTRAINT live_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.live_seats
    ADD CONSTRAINT live_seats_pkey PRIMARY KEY (game, holder);
ALTER TABLE ONLY public.paired_players
    ADD CONSTRAINT paired_players_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.process_faults
    ADD CONSTRAINT process_faults_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_card_key UNIQUE (card);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (account, family);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.retries
    ADD CONSTRAINT retries_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.seeds
    ADD CONSTRAINT seeds_pkey PRIMARY KEY (seed);
ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (account, board);
ALTER TABLE ONLY public.synced_batches
    ADD CONSTRAINT synced_batches_pkey PRIMARY KEY (account, number);
ALTER TABLE ONLY public.synced_items
    ADD CONSTRAINT synced_items_pkey PRIMARY KEY (account, collection, id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, sort, score);
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_account_moves_hash_key UNIQUE (account, moves_hash);
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_pkey PRIMARY KEY (seed);
CREATE INDEX accounts_by_caseless_shape ON public.accounts USING btree (caseless_shape);
CREATE INDEX accounts_by_name_shape ON public.accounts USING btree (name_shape);
CREATE INDEX arena_players_by_account ON public.arena_players USING btree (account) WHERE (account IS NOT NULL);
CREATE INDEX arenas_by_end ON public.arenas USING btree (ends_at);
CREATE INDEX arenas_by_host ON public.arenas USING btree (host);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked);
CREATE INDEX class_answers_by_class ON public.class_answers USING btree (class);
CREATE INDEX class_teachers_by_account ON public.class_teachers USING btree (account);
CREATE INDEX due_games_by_time ON public.due_games USING btree (due_at);
CREATE INDEX follows_by_followed ON public.follows USING btree (followed);
CREATE INDEX inbox_by_account ON public.inbox USING btree (account, is_shown);
CREATE INDEX live_games_by_deadline ON public.live_games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX live_games_by_event ON public.live_games USING btree (event) WHERE (event IS NOT NULL);
CREATE INDEX live_games_by_opener ON public.live_games USING btree (opener) WHERE (opener IS NOT NULL);
CREATE INDEX live_games_listed ON public.live_games USING btree (created_at) WHERE (listed = 1);
CREATE INDEX live_games_listed_daily ON public.live_games USING btree (created_at) WHERE (listed = 2);
CREATE INDEX live_games_to_delete ON public.live_games USING btree (delete_at) WHERE (delete_at IS NOT NULL);
CREATE INDEX live_games_to_watch ON public.live_games USING btree (watch_rank, created_at) WHERE (watch_rank IS NOT NULL);
CREATE INDEX live_seats_by_holder ON public.live_seats USING btree (holder);
CREATE INDEX live_seats_unread ON public.live_seats USING btree (game) WHERE (result = 'unread'::text);
CREATE INDEX live_seats_without_result ON public.live_seats USING btree (holder) WHERE (result IS NULL);
CREATE INDEX paired_players_by_account ON public.paired_players USING btree (account) WHERE (account IS NOT NULL);
CREATE INDEX paired_players_by_game ON public.paired_players USING btree (game);
CREATE INDEX pupils_by_class ON public.pupils USING btree (class, place);
CREATE INDEX ratings_by_rating ON public.ratings USING btree (family, rating);
CREATE INDEX reports_by_account ON public.reports USING btree (account);
CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter);
CREATE UNIQUE INDEX reports_by_sender ON public.reports USING btree (sender, subject, reason);
CREATE INDEX retries_by_key ON public.retries USING btree (key_hash);
CREATE INDEX seeks_by_account ON public.seeks USING btree (account) WHERE (account IS NOT NULL);
CREATE INDEX seeks_waiting ON public.seeks USING btree (process) WHERE (process IS NOT NULL);
CREATE INDEX sessions_by_account ON public.sessions USING btree (account);
CREATE INDEX standings_by_best ON public.standings USING btree (board, best, account);
CREATE INDEX standings_by_points ON public.standings USING btree (board, points, account);
CREATE UNIQUE INDEX synced_items_in_sequence ON public.synced_items USING btree (account, sequence);
CREATE INDEX wins_by_account ON public.wins USING btree (account, seed);
ALTER TABLE ONLY public.arena_players
    ADD CONSTRAINT arena_players_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.arena_players
    ADD CONSTRAINT arena_players_arena_fkey FOREIGN KEY (arena) REFERENCES public.arenas(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_host_fkey FOREIGN KEY (host) REFERENCES public.accounts(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_fkey FOREIGN KEY (blocked) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.class_answers
    ADD CONSTRAINT class_answers_account_fkey FOREIGN KEY (account) REFERENCES public.pupils(account) ON DELETE CASCADE;
ALTER TABLE ONLY public.class_answers
    ADD CONSTRAINT class_answers_class_fkey FOREIGN KEY (class) REFERENCES public.class_boards(class) ON DELETE CASCADE;
ALTER TABLE ONLY public.class_boards
    ADD CONSTRAINT class_boards_class_fkey FOREIGN KEY (class) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.class_teachers
    ADD CONSTRAINT class_teachers_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.class_teachers
    ADD CONSTRAINT class_teachers_class_fkey FOREIGN KEY (class) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.due_games
    ADD CONSTRAINT due_games_game_fkey FOREIGN KEY (game) REFERENCES public.live_games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_followed_fkey FOREIGN KEY (followed) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_follower_fkey FOREIGN KEY (follower) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.homework
    ADD CONSTRAINT homework_class_fkey FOREIGN KEY (class) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_game_fkey FOREIGN KEY (game) REFERENCES public.live_games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.last_seen
    ADD CONSTRAINT last_seen_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_seats
    ADD CONSTRAINT live_seats_game_fkey FOREIGN KEY (game) REFERENCES public.live_games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.paired_players
    ADD CONSTRAINT paired_players_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_class_fkey FOREIGN KEY (class) REFERENCES public.classes(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.retries
    ADD CONSTRAINT retries_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.synced_batches
    ADD CONSTRAINT synced_batches_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.synced_items
    ADD CONSTRAINT synced_items_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
