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
    created_at bigint NOT NULL
);
CREATE TABLE public.engines (
    version bigint NOT NULL,
    last_run_at bigint NOT NULL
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
    delete_at bigint
);
CREATE TABLE public.live_seats (
    game text NOT NULL,
    holder text NOT NULL
);
CREATE TABLE public.play_time (
    resumes_at bigint NOT NULL,
    stood bigint NOT NULL,
    era bigint NOT NULL
);
CREATE TABLE public.processes (
    id bigint NOT NULL,
    beat_at bigint NOT NULL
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
CREATE TABLE public.seeds (
    seed bigint NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES (1, 'accounts and wins', '2026-12-25 17:54:16.197882+00', true, '\x87720fb44882048ff723192d5dd7683cf4865978b025f9863186eb66f14d0ab4e6d8f3dc1af47da84dafddf4e4065af0', 58926836);
INSERT INTO public._sqlx_migrations VALUES (2, 'live games', '2026-12-25 17:54:16.260426+00', true, '\xc50f6a24471735ef7e648cd1dafc1ae9a4df70ab976e771ede5acbd28e3896eb21646abebc3c8f8cb2f343f20d0e50ae', 58857476);
INSERT INTO public.accounts VALUES (468889185859620129, 'Banned', 'banned', '$argon2id$v=19$m=19456,t=2,p=1$s2j5ThlLtiq29Iw2F0Q4iQ$qsgxMFm8/jjHkfRIn4UXlNkb92wlH3Q/zf8mvxZvA20', '06b76b201e1e941aa0bede277f493fbc3ee4063915c51018ec984cc058d69e7a', 1, 1798221256);
INSERT INTO public.accounts VALUES (5990843122922134352, 'សុខា', 'សុខា', '$argon2id$v=19$m=19456,t=2,p=1$lSESR8TU+gx4yASocZFsug$K0H149mDm4y9JHKo2lkT77B9qeRZyfVJk47Gq/oD60A', '29cbd9a84a0aea2cd88a26e81b030187e583460356f2ef904dfd6556e55fcae4', 0, 1798221256);
INSERT INTO public.accounts VALUES (598493264833391482, 'สมชาย Straße', 'สมชาย strasse', '$argon2id$v=19$m=19456,t=2,p=1$s7oybEQQG6YyPeXbkLwzxA$USDl3N4VPCoCPv/aRK1lY/0KthZNpFh1Y2ViQthLdeg', 'ae8a3e31043778b7b8c89323102a1589517874f683856567e2785164f521c9d1', 0, 1798221256);
INSERT INTO public.engines VALUES (1, 1798221256);
INSERT INTO public.live_games VALUES ('0WX6SPKP', 8, '{"id":"0WX6SPKP","version":8,"step":3,"variant":"makruk","rated":false,"listed":false,"status":"ended","actions":"e3e4 d6d5 resign-white","plies":2,"outcome":{"winner":"black","reason":"resignation"},"abandoned":false,"seats":{"white":{"holder":"nobody","name":null,"rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null},"black":{"holder":{"account":598493264833391482},"name":"สมชาย Straße","rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null}},"clock":null,"turn_began":1798221258072,"offer":null,"said":null,"rematch":null,"event":null,"created_at":1798221257946}', NULL, NULL, 0, NULL, 1798221257946, NULL);
INSERT INTO public.live_games VALUES ('WHX8KC5V', 8, '{"id":"WHX8KC5V","version":8,"step":3,"variant":"makruk","rated":false,"listed":false,"status":"playing","actions":"c3c4 f6f5 b1c3","plies":3,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"code":"308e08f472414240e30ddb0778ef2376c1beb45eb97040ef88d850c54d108106"},"name":null,"rating":null,"presence":{"here":{"era":0}},"offered":["draw"],"spoke_at":null},"black":{"holder":{"code":"c49b9ed13f73b9b4455e1e4b109eb6d38155c7510cad21b7946c4247ac916fc4"},"name":null,"rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null}},"clock":{"control":{"initial":10800,"increment":5},"left":{"white":10804988,"black":10800000}},"turn_began":1798221258333,"offer":{"by":"white","kind":"draw"},"said":null,"rematch":null,"event":null,"created_at":1798221258275}', 1798232058333, NULL, 0, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258275, NULL);
INSERT INTO public.live_games VALUES ('D6B1YBEP', 4, '{"id":"D6B1YBEP","version":4,"step":0,"variant":"makruk-old","rated":false,"listed":false,"status":"called-off","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"code":"d4986c5fdeb04dac8931550adc90f6bc1850a6b51ce6e020cdceaed87f9010bb"},"name":null,"rating":null,"presence":{"away":{"since":1798221258397}},"offered":[],"spoke_at":null},"black":null},"clock":null,"turn_began":1798221258369,"offer":null,"said":null,"rematch":null,"event":null,"created_at":1798221258369}', NULL, NULL, 0, NULL, 1798221258369, 1800813258388);
INSERT INTO public.live_games VALUES ('X163NCF2', 11, '{"id":"X163NCF2","version":11,"step":4,"variant":"ouk","rated":true,"listed":false,"status":"ended","actions":"e3e4 d6d5 e4d5 resign-black","plies":3,"outcome":{"winner":"white","reason":"resignation"},"abandoned":false,"seats":{"white":{"holder":{"account":5990843122922134352},"name":"សុខា","rating":{"before":1500,"provisional":true,"change":162},"presence":{"here":{"era":0}},"offered":["rematch"],"spoke_at":null},"black":{"holder":{"account":598493264833391482},"name":"สมชาย Straße","rating":{"before":1500,"provisional":true,"change":-162},"presence":{"here":{"era":0}},"offered":[],"spoke_at":1798221258237}},"clock":{"control":{"initial":10800,"increment":5},"left":{"white":10804990,"black":10799992}},"turn_began":1798221258224,"offer":null,"said":{"by":"black","phrase":"good-game","number":1},"rematch":"NNYB5VGB","event":null,"created_at":1798221258140}', NULL, NULL, 0, NULL, 1798221258140, NULL);
INSERT INTO public.live_games VALUES ('0XYNTJBB', 5, '{"id":"0XYNTJBB","version":5,"step":1,"variant":"makruk-school","rated":false,"listed":false,"status":"playing","actions":"d3d4","plies":1,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"code":"5a717d160824fd77bd157ff31a3312dbfe9a69c868b9c5535d7dc4819ca502e3"},"name":"គ្រូ","rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null},"black":{"holder":{"code":"b0e7178fa8b97fb0059bc8323974d68357b3b919f122bb0c173c5b7612cbbbb6"},"name":"សិស្ស","rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null}},"clock":null,"turn_began":1798221258446,"offer":null,"said":null,"rematch":null,"event":{"id":"B93GPYPD","board":1,"host":"white"},"created_at":1798221258399}', 1798307658446, 'B93GPYPD', 0, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258399, NULL);
INSERT INTO public.live_games VALUES ('NNYB5VGB', 1, '{"id":"NNYB5VGB","version":1,"step":0,"variant":"ouk","rated":true,"listed":false,"status":"playing","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"account":598493264833391482},"name":"สมชาย Straße","rating":{"before":1338,"provisional":true,"change":null},"presence":{"away":{"since":0}},"offered":[],"spoke_at":null},"black":{"holder":{"account":5990843122922134352},"name":"សុខា","rating":{"before":1662,"provisional":true,"change":null},"presence":{"away":{"since":0}},"offered":[],"spoke_at":null}},"clock":{"control":{"initial":10800,"increment":5},"left":{"white":10800000,"black":10800000}},"turn_began":1798221258254,"offer":null,"said":null,"rematch":null,"event":null,"created_at":1798221258256}', 1798307658254, NULL, 0, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258256, NULL);
INSERT INTO public.live_games VALUES ('VQZYKD3V', 1, '{"id":"VQZYKD3V","version":1,"step":0,"variant":"ouk-casual","rated":false,"listed":true,"status":"open","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":null,"black":{"holder":{"code":"16931a044012f47d98ce86c6c71071b4a03216eb0a62857877304f440160808d"},"name":null,"rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null}},"clock":null,"turn_began":1798221258352,"offer":null,"said":null,"rematch":null,"event":null,"created_at":1798221258352}', 1798307658352, NULL, 1, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258352, NULL);
INSERT INTO public.live_games VALUES ('BR6KQRJ4', 1, '{"id":"BR6KQRJ4","version":1,"step":0,"variant":"makruk-school","rated":false,"listed":false,"status":"open","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"code":"5a717d160824fd77bd157ff31a3312dbfe9a69c868b9c5535d7dc4819ca502e3"},"name":"គ្រូ","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null},"black":null},"clock":null,"turn_began":1798221258399,"offer":null,"said":null,"rematch":null,"event":{"id":"B93GPYPD","board":2,"host":"white"},"created_at":1798221258399}', 1798307658399, 'B93GPYPD', 0, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258399, NULL);
INSERT INTO public.live_games VALUES ('8ND8W9EC', 1, '{"id":"8ND8W9EC","version":1,"step":0,"variant":"makpong","rated":false,"listed":false,"status":"playing","actions":"","plies":0,"outcome":null,"abandoned":false,"seats":{"white":{"holder":{"code":"cfba80306a55b3fb9ef817b32f5fa4641d4933e6b165e77a10726cb27c208188"},"name":"ขาว 8","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null},"black":{"holder":{"code":"cb3cfd2f09e80c8fe5eab67374d32ff21aaef0b57c4c8d4312e7c23b39b846d3"},"name":"ดำ 8","rating":null,"presence":{"away":{"since":0}},"offered":[],"spoke_at":null}},"clock":{"control":{"initial":10800,"increment":5},"left":{"white":10800000,"black":10800000}},"turn_began":1798221258455,"offer":null,"said":null,"rematch":null,"event":{"id":"JQXX9FZM","board":8},"created_at":1798221258455}', 1798307658455, 'JQXX9FZM', 0, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798221258455, NULL);
INSERT INTO public.live_games VALUES ('MR19B3KR', 7, '{"id":"MR19B3KR","version":7,"step":3,"variant":"makpong","rated":false,"listed":false,"status":"ended","actions":"a3a4 h6h5 draw","plies":2,"outcome":{"reason":"agreement"},"abandoned":false,"seats":{"white":{"holder":{"code":"2ac439de3758c58e1b833b49c924bb980dc4ec6e25839b8f6a5c472c3e8347f3"},"name":"ขาว 7","rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null},"black":{"holder":{"code":"28ba35a7a9335598b7a9811afc8011d5f122896fa73f949abc39651e6d35a552"},"name":"ดำ 7","rating":null,"presence":{"here":{"era":0}},"offered":[],"spoke_at":null}},"clock":{"control":{"initial":10800,"increment":5},"left":{"white":10799987,"black":10800000}},"turn_began":1798221258507,"offer":null,"said":null,"rematch":null,"event":{"id":"JQXX9FZM","board":7},"created_at":1798221258455}', NULL, 'JQXX9FZM', 0, NULL, 1798221258455, 1800813258507);
INSERT INTO public.live_seats VALUES ('0WX6SPKP', '598493264833391482');
INSERT INTO public.live_seats VALUES ('X163NCF2', '5990843122922134352');
INSERT INTO public.live_seats VALUES ('X163NCF2', '598493264833391482');
INSERT INTO public.live_seats VALUES ('NNYB5VGB', '598493264833391482');
INSERT INTO public.live_seats VALUES ('NNYB5VGB', '5990843122922134352');
INSERT INTO public.live_seats VALUES ('WHX8KC5V', '308e08f472414240e30ddb0778ef2376c1beb45eb97040ef88d850c54d108106');
INSERT INTO public.live_seats VALUES ('WHX8KC5V', 'c49b9ed13f73b9b4455e1e4b109eb6d38155c7510cad21b7946c4247ac916fc4');
INSERT INTO public.live_seats VALUES ('VQZYKD3V', '16931a044012f47d98ce86c6c71071b4a03216eb0a62857877304f440160808d');
INSERT INTO public.live_seats VALUES ('D6B1YBEP', 'd4986c5fdeb04dac8931550adc90f6bc1850a6b51ce6e020cdceaed87f9010bb');
INSERT INTO public.live_seats VALUES ('0XYNTJBB', '5a717d160824fd77bd157ff31a3312dbfe9a69c868b9c5535d7dc4819ca502e3');
INSERT INTO public.live_seats VALUES ('BR6KQRJ4', '5a717d160824fd77bd157ff31a3312dbfe9a69c868b9c5535d7dc4819ca502e3');
INSERT INTO public.live_seats VALUES ('0XYNTJBB', 'b0e7178fa8b97fb0059bc8323974d68357b3b919f122bb0c173c5b7612cbbbb6');
INSERT INTO public.live_seats VALUES ('MR19B3KR', '2ac439de3758c58e1b833b49c924bb980dc4ec6e25839b8f6a5c472c3e8347f3');
INSERT INTO public.live_seats VALUES ('MR19B3KR', '28ba35a7a9335598b7a9811afc8011d5f122896fa73f949abc39651e6d35a552');
INSERT INTO public.live_seats VALUES ('8ND8W9EC', 'cfba80306a55b3fb9ef817b32f5fa4641d4933e6b165e77a10726cb27c208188');
INSERT INTO public.live_seats VALUES ('8ND8W9EC', 'cb3cfd2f09e80c8fe5eab67374d32ff21aaef0b57c4c8d4312e7c23b39b846d3');
INSERT INTO public.play_time VALUES (0, 0, 0);
INSERT INTO public.processes VALUES (8467580376146464437, 1798221258368);
INSERT INTO public.ratings VALUES (5990843122922134352, 'ouk', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1798221258229);
INSERT INTO public.ratings VALUES (598493264833391482, 'ouk', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1, 1798221258230);
INSERT INTO public.seeds VALUES (1000);
INSERT INTO public.seeds VALUES (50);
INSERT INTO public.seeds VALUES (9007199254740892);
INSERT INTO public.seeds VALUES (3);
INSERT INTO public.seeds VALUES (48);
INSERT INTO public.sessions VALUES ('4e8e30e442823cc121919553c64223a017bc249f7169653335221f454fea4926', 5990843122922134352, 1798221256);
INSERT INTO public.sessions VALUES ('a7132e9a17dd2bd823b886b669edb9abcc39f8f19a97aa71f3fc5df6c7052b50', 598493264833391482, 1798221256);
INSERT INTO public.standings VALUES (5990843122922134352, 1, 30, 1970, 1000);
INSERT INTO public.standings VALUES (5990843122922134352, 47569, 30, 1970, 1000);
INSERT INTO public.standings VALUES (5990843122922134352, 0, 40, 1970, 1000);
INSERT INTO public.standings VALUES (5990843122922134352, 2, 10, 984, 50);
INSERT INTO public.standings VALUES (5990843122922134352, 47568, 40, 1970, 1000);
INSERT INTO public.standings VALUES (5990843122922134352, 47570, 10, 984, 50);
INSERT INTO public.standings VALUES (598493264833391482, 0, 100, 2940, 9007199254740892);
INSERT INTO public.standings VALUES (598493264833391482, 2, 100, 2940, 9007199254740892);
INSERT INTO public.standings VALUES (598493264833391482, 47568, 100, 2940, 9007199254740892);
INSERT INTO public.standings VALUES (598493264833391482, 47570, 100, 2940, 9007199254740892);
INSERT INTO public.tallies VALUES (0, 1, 1970, 1);
INSERT INTO public.tallies VALUES (1, 0, 30, 1);
INSERT INTO public.tallies VALUES (1, 1, 1970, 1);
INSERT INTO public.tallies VALUES (47568, 1, 1970, 1);
INSERT INTO public.tallies VALUES (47569, 0, 30, 1);
INSERT INTO public.tallies VALUES (47569, 1, 1970, 1);
INSERT INTO public.tallies VALUES (0, 0, 40, 1);
INSERT INTO public.tallies VALUES (2, 1, 984, 1);
INSERT INTO public.tallies VALUES (47568, 0, 40, 1);
INSERT INTO public.tallies VALUES (47570, 1, 984, 1);
INSERT INTO public.tallies VALUES (0, 0, 100, 1);
INSERT INTO public.tallies VALUES (0, 1, 2940, 1);
INSERT INTO public.tallies VALUES (2, 0, 100, 1);
INSERT INTO public.tallies VALUES (2, 1, 2940, 1);
INSERT INTO public.tallies VALUES (47568, 0, 100, 1);
INSERT INTO public.tallies VALUES (47568, 1, 2940, 1);
INSERT INTO public.tallies VALUES (47570, 0, 100, 1);
INSERT INTO public.tallies VALUES (47570, 1, 2940, 1);
INSERT INTO public.tallies VALUES (2, 0, 10, 1);
INSERT INTO public.tallies VALUES (47570, 0, 10, 1);
INSERT INTO public.wins VALUES (1000, 5990843122922134352, 'ouk-casual', 'normal', 'black', 1, 'e3e4 c6c5 e1e3 c8c7 b1d2 d6d5 f3f4 f8e7 d1b2 e8f7 g1f3 g6g5 h3h4 g5g4 f3h2 h6h5 c1c2 d8d6 c3c4 d5d4 f1e2 d4e3m e2e3 b8c6 c2c3 f6f5 e4f5 e6f5 d3d4 c5d4 c3d4 d6c5 d4d5 a6a5 h1e1 g8f6 d5c6 c7c6 a1a2 h8e8 e1g1 a8d8 h2f1 c5d4 e3f2 b6b5 a3a4 b5b4 a2a1 d4c3 b2c2 e7d6 d2b1 e8e2 c2d1 e2f2 f1e3 d6c5 d1c1 c3b2', '9b1f3a32c6e3f19932492c4c9333caba', 30, 30, 1, 1798221256);
INSERT INTO public.wins VALUES (50, 5990843122922134352, 'makruk', 'easy', 'white', 1, 'f1f2 f6f5 g3g4 g8f6 b1d2 e6e5 g4f5 g6f5 f3f4 f6e4 d3e4 f5e4 d2e4 d6d5 e4f6 e8e7 f4e5 d8c7 f6h5 f8g7 h5g7 c7d6 g7f5 e7e6 f5d6 d5d4 c3d4 e6d5 g1e2 c8c7 e2f4', 'b991ceb280cff525109cf38e26baa4ba', 16, 10, 1, 1798221256);
INSERT INTO public.wins VALUES (9007199254740892, 598493264833391482, 'makruk', 'expert', 'white', 1, 'f1f2 b6b5 f3f4 c6c5 g1f3 d8c7 c1c2 c7b6 b3b4 b8c6 a3a4 c8b7 a4b5 a6b5 a1a8 b7a8 b4c5 b6c5 d3d4 c5b6 b1a3 c6a7 e3e4 g8e7 c2b3 d6d5 e4e5 f6e5 d4e5 b6c5 e1d2 f8f7 d2e3 g6g5 e3d4 c5d4 f3d4 g5f4 g3f4 e7g6 f4f5 e6f5 e5e6m f7e6 d4e6 e8e7 e6d4 f5f4 h1e1 e7f7 a3b5 a7b5 d4b5 g6h4 b5d4 h8c8 b3b4 c8c4 e1e5 f7g6 e5d5 a8b7 d5d6 g6g5 d1e2 h6h5 d6d5 g5g6 f2f3 c4c8 f3f4 c8e8 e2f2 g6f7 f4g5 h4g6 d5d7 g6e7 d7b7 e8g8 b4c5 g8g5 c5d6 f7f6 d6e7 f6f7 e7d6 f7f6 b7b5 g5b5 d4b5 f6e6 c3c4 e6f5 f2f3 f5g5 b5d4 h5h4 c4c5 g5h6 f3f4 h6g6 d6e7 g6f7 d4f5 f7g6 c5c6m g6f7 c6d7 f7g6 f4g4 g6f7 g4g5 f7g8 g5g6 g8h8 e7f6 h8g8 f6g7', 'd56736fbaf30e09c7c48f4b7bcbe7168', 60, 100, 1, 1798221256);
INSERT INTO public.wins VALUES (3, 468889185859620129, 'makruk', 'easy', 'white', 1, 'f1f2 b6b5 f3f4 h6h5 e3e4 c6c5 b1d2 b5b4 a3b4 c5b4 c3b4 g8e7 c1b2 d6d5 b2c3 b8c6 b4b5 c6d4 c3d4 a6b5 a1a8 f8f7 e4d5 e6d5 b3b4 e7c6 a8c8 h8h7 c8c6 d8c7 d4d5 e8d7 g1f3 c7b8 f3d4 f7e6 d5e6 d7e8 c6c8', 'e56ee9dc7b834f2bc4d1b7c162a755e8', 20, 10, 1, 1798221257);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.engines
    ADD CONSTRAINT engines_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.live_games
    ADD CONSTRAINT live_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.live_seats
    ADD CONSTRAINT live_seats_pkey PRIMARY KEY (game, holder);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (account, family);
ALTER TABLE ONLY public.seeds
    ADD CONSTRAINT seeds_pkey PRIMARY KEY (seed);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (account, board);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, sort, score);
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_account_moves_hash_key UNIQUE (account, moves_hash);
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_pkey PRIMARY KEY (seed);
CREATE INDEX live_games_by_deadline ON public.live_games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX live_games_by_event ON public.live_games USING btree (event) WHERE (event IS NOT NULL);
CREATE INDEX live_games_by_opener ON public.live_games USING btree (opener) WHERE (opener IS NOT NULL);
CREATE INDEX live_games_listed ON public.live_games USING btree (created_at) WHERE (listed = 1);
CREATE INDEX live_games_to_delete ON public.live_games USING btree (delete_at) WHERE (delete_at IS NOT NULL);
CREATE INDEX live_seats_by_holder ON public.live_seats USING btree (holder);
CREATE INDEX ratings_by_rating ON public.ratings USING btree (family, rating);
CREATE INDEX sessions_by_account ON public.sessions USING btree (account);
CREATE INDEX standings_by_best ON public.standings USING btree (board, best, account);
CREATE INDEX standings_by_points ON public.standings USING btree (board, points, account);
ALTER TABLE ONLY public.live_seats
    ADD CONSTRAINT live_seats_game_fkey FOREIGN KEY (game) REFERENCES public.live_games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.wins
    ADD CONSTRAINT wins_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id) ON DELETE CASCADE;
