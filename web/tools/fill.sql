-- Fills a new database with PLAYERS players and ten wins each on average, a few players having very many.
-- It runs on SQLite and PostgreSQL. The games are filler; the standings and tallies are what the server would keep.
INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < PLAYERS)
SELECT i, 'player ' || i, 'player ' || i, '', '', NOW FROM n;

INSERT INTO wins (seed, account, variant, level, color, engine, actions, moves_hash, moves, points, replayed, created_at)
WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < 10 * PLAYERS),
draws AS (SELECT i, i * 48271 % 999983 AS a, i * 16807 % 99991 AS b FROM n)
SELECT i,
  CASE WHEN i <= PLAYERS THEN i ELSE 1 + a * a / 999983 * a / 999983 * PLAYERS / 999983 END,
  CASE WHEN b % 2 = 0 THEN 'ouk' ELSE 'makruk' END,
  CASE WHEN b % 11 < 7 THEN 'easy' WHEN b % 11 < 10 THEN 'normal' ELSE 'expert' END,
  'white', 1, 'ACTIONS', 'hash ' || i, 20 + b % 131,
  CASE WHEN b % 11 < 7 THEN 10 WHEN b % 11 < 10 THEN 30 ELSE 100 END,
  1, NOW - b % 7 * 604800
FROM draws;

INSERT INTO standings (account, board, points, best, best_seed)
SELECT account,
  weekly * ((created_at + 284400) / 604800) * 16 + by_game * CASE variant WHEN 'ouk' THEN 1 ELSE 2 END,
  SUM(points), MAX(CASE level WHEN 'easy' THEN 1000 WHEN 'normal' THEN 2000 ELSE 3000 END - moves), MAX(seed)
FROM wins, (SELECT 0 AS weekly UNION SELECT 1) AS periods, (SELECT 0 AS by_game UNION SELECT 1) AS games
GROUP BY 1, 2;

INSERT INTO tallies (board, sort, score, players)
SELECT board, 0, points, COUNT(*) FROM standings GROUP BY board, points
UNION ALL SELECT board, 1, best, COUNT(*) FROM standings GROUP BY board, best;

ANALYZE;
