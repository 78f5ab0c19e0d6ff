import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { creatures } from '../../src/chess/opponents/creatures';
import { beginRung, startGame, startRematch } from '../../src/chess/options/newGame';
import { choices, choose } from '../../src/data/choices';
import { deleteGames } from '../../src/data/games/listing';
import { SavedGame, type Computer } from '../../src/data/games/saved';
import { games, gamesOf, saveGame } from '../../src/data/games/store';
import { activityIn, dayOf, noteActivity } from '../../src/data/journey/activity';
import { badgesIn } from '../../src/data/journey/badges';
import { earnedBy } from '../../src/data/journey/earned';
import { featsOf } from '../../src/data/journey/feats';
import { goalsIn, streakOn } from '../../src/data/journey/goal';
import { OPPONENTS_A_PLACE, places } from '../../src/data/journey/places';
import { asLatest, results, resultsIn, starsIn, type Result } from '../../src/data/journey/results';
import { evenRung, ratingFrom } from '../../src/data/journey/rating';
import { adviceAfter, nextRung } from '../../src/data/journey/suggestion';
import { levelRung } from '../../src/data/journey/rungs';
import { progress, type Marks } from '../../src/data/progress';
import { worstMistake } from '../../src/features/play/game/result/worstMistake';
import type { MistakeView } from '../../src/platform/engine/protocol';
import { sianRung, variants, viewGame, viewPosition, viewRung } from '../../src/platform/rules';
import { frozenDevice } from '../../tools/frozen';
import { follow, share } from '../../tools/learner';
import '../../tools/rules';

const noon = (day: number) => new Date(2027, 0, day, 12).getTime();
let made = 0;

/** A finished game against a rung, as White. Its moves do not matter. */
function finished(rung: number, winner?: 'white' | 'black', opponent: Partial<Computer> = {}, day = 1): SavedGame {
  const seed = ++made;
  return {
    version: 1,
    id: `game${seed}`,
    createdAt: 1,
    updatedAt: noon(day) + seed,
    record: { variant: 'makruk', actions: ['e3e4'] },
    player: 'white',
    opponent: { kind: 'computer', rung, step: 1, seed, engine: 1, ranked: false, helps: 0, ...opponent },
    plies: 80,
    outcome: { winner, reason: winner ? 'checkmate' : 'agreement' },
  };
}

/** `W3` is a win over the third opponent, `w3` one with help, `D` a draw and `L` a loss. */
function past(story: string): Result[] {
  return story.split(' ').map((game, time) => {
    const [score, stars] = ({ W: [1, 3], w: [1, 2], D: [0.5, 0] } as const)[game.charAt(0)] ?? ([0, 0] as const);
    return { seed: time, time, rung: Number(game.slice(1)), score, stars };
  });
}

const earned = (all: SavedGame[], marks: Marks = {}) =>
  badgesIn(all, marks).flatMap(({ name, isEarned }) => (isEarned ? [name] : []));

test('every rung has a creature and a place', () => {
  expect([creatures.length, places.length * OPPONENTS_A_PLACE]).toEqual([sianRung(), sianRung()]);
});

test.each<[string, Partial<Computer>, number]>([
  ['no help', {}, 3],
  ['two helps', { helps: 2 }, 2],
  ['three helps', { helps: 3 }, 1],
  ['a ranked game of release 0.1', { helps: undefined, level: 'easy', ranked: true }, 3],
  ['a practice game of release 0.1', { helps: undefined }, 1],
  ['a level whose points were given up elsewhere', { level: 'easy' }, 2],
])('a win with %s', (_, opponent, stars) => {
  expect(starsIn(resultsIn([finished(2, 'white', opponent)], {})).slice(0, 3)).toEqual([0, stars, 0]);
});

test('a set position is no part of the journey, a copy counts once, and damaged marks are passed over', () => {
  const game = finished(2, 'white');
  const set = { ...finished(9, 'white'), record: { ...game.record, fen: '4k3/R7/7p/8/8/8/8/1R2K3 w' } };
  const copy = { ...game, id: 'copy', outcome: { winner: 'black', reason: 'resignation' } } as const;
  const marks = { 'result.x.won.3.ouk.1': 5, 'result.3.won.9.ouk.2': 5, 'win.master.3': 20, 'win.normal.777': 31 };
  expect(resultsIn([copy, set, game], marks)).toMatchObject([
    { rung: levelRung('normal'), stars: 3 },
    { rung: 2, stars: 3 },
  ]);
});

test('deleting games changes no result, goal or badge', async () => {
  const played = [
    finished(3, 'black'),
    finished(3, 'black', {}, 2),
    finished(3, 'white', { helps: 1 }, 4),
    finished(4),
  ];
  for (const game of played) saveGame(game, game.updatedAt);
  const standing = () => {
    const all = [...games.value.values()];
    return { results: results.value, goals: goalsIn(all, progress.value), badges: earned(all, progress.value) };
  };
  const before = standing();
  expect([before.results.length, before.goals.size, before.badges]).toEqual([4, 3, ['firstWin', 'persistent']]);
  await deleteGames(played.map(({ id }) => id));
  expect([games.value.size, standing()]).toEqual([0, before]);
});

test('the frozen sample has both its losses, though one was deleted', () => {
  const { databases, localStorage } = frozenDevice('0.2-journey');
  const stored = Object.values(databases[0]?.stores.games ?? {}).filter((game) => v.is(SavedGame, game));
  const { marks } = JSON.parse(localStorage['mekong.progress'] ?? '') as { marks: Marks };
  const loss = { rung: 1, score: 0, family: 'ouk' };
  expect([stored.length, resultsIn(stored, marks)]).toMatchObject([2, [loss, loss]]);
});

test('a game that ends after one with a date in the future is still the last', () => {
  const future = { ...finished(3, 'black'), updatedAt: Date.now() + 1e10 };
  saveGame(future, future.updatedAt);
  saveGame(asLatest(finished(8, 'white')));
  expect(results.value.slice(-2).map(({ rung }) => rung)).toEqual([3, 8]);
});

test('help that was had on another device counts, unless the game was won without it', () => {
  const won = finished(2, 'white');
  const going = { ...won, outcome: undefined };
  const hinted = { ...going, record: { ...won.record, actions: [] }, opponent: { ...won.opponent, helps: 1 } };
  const { join } = gamesOf().kind;
  for (const joined of [join(going, hinted), join(hinted, going)]) {
    expect(joined).toMatchObject({ record: won.record, opponent: { helps: 1 } });
  }
  expect([join(won, hinted), join(hinted, won)]).toEqual([won, won]);
});

describe('whom to play next', () => {
  test.each<[story: string, home: number, offered?: number]>([
    ['W1', 2, 2],
    ['W1 W2 W3 W5', 8, 8],
    ['w1 w2 w3 w4', 5, 5],
    ['W9 L10', 10, undefined],
    ['W9 L10 L10', 8, 8],
    ['W9 D10 L10 D8', 6, 6],
    ['L1 L1', 1, undefined],
    ['L1 L1 W1', 2, 2],
    ['W1 L2 L2 W1', 1, 2],
    ['W1 L2 L2 W1 W1', 2, 2],
    ['W3 L24 L24', 4, 4],
    ['W15 W2', 16, 3],
    ['W24', 24, undefined],
  ])('after %s', (story, home, offered) => {
    expect([nextRung(past(story)), adviceAfter(past(story)).rung]).toEqual([home, offered]);
  });

  test('a rating rises with a win, falls with a loss, and is not bought with help', () => {
    const rating = (story: string) => ratingFrom(past(story)) ?? NaN;
    expect(ratingFrom([])).toBeUndefined();
    expect(evenRung(rating('W15'))).toBeGreaterThanOrEqual(15);
    expect(rating('W9 L9 W9')).toBeGreaterThan(rating('W9 L9'));
    expect(rating('W9 L9')).toBeLessThan(rating('W9'));
    expect(rating('W9 w3')).toBe(rating('W9'));
    expect(rating('W9 w20')).toBeLessThan(rating('W9 W20'));
  });

  // Results are drawn by the ratings. Between equals, this share of the games is drawn.
  test.each([0, 0.3, 0.6].flatMap((draws) => [3, 7, 11, 16, 21].map((strength) => [strength, draws])))(
    'a learner as strong as rung %i wins 35 to 65 in 100, with draws at %d',
    (strength, draws) => {
      let state = strength;
      const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
      const own = viewRung(strength).rating;
      const played = follow(300, (rung) => {
        const expected = 1 / (1 + 10 ** ((viewRung(rung).rating - own) / 400));
        const [drawn, luck] = [2 * draws * Math.min(expected, 1 - expected), random()];
        return luck < expected - drawn / 2 ? 1 : luck < expected + drawn / 2 ? 0.5 : 0;
      });
      expect(Math.abs(share(played, 1) - 0.5)).toBeLessThan(0.15);
      expect(Math.abs(evenRung(ratingFrom(played) ?? NaN) - strength)).toBeLessThanOrEqual(1);
    },
  );
});

describe('the day’s goal', () => {
  test('is met by a lesson, a real game, or three puzzles on any devices', () => {
    noteActivity('puzzle', noon(20));
    noteActivity('drill', noon(20));
    expect(activityIn(progress.value).get('2027-01-20')).toEqual({ lesson: 0, puzzle: 1, drill: 1 });
    const marks = {
      'lesson.rook': 1,
      'day.2027-01-01.lesson.a': 1,
      'day.2027-01-02.puzzle.a': 2,
      'day.2027-01-02.puzzle.b': 1,
      'day.2027-01-03.puzzle.a': 2,
    };
    const givenUp = { ...finished(1, 'black', {}, 5), plies: 2, outcome: { reason: 'resignation' } } as const;
    expect(Object.fromEntries(goalsIn([finished(1, 'black', {}, 4), givenUp], marks))).toEqual({
      '2027-01-01': 3,
      '2027-01-02': 3,
      '2027-01-03': 2,
      '2027-01-04': 3,
    });
  });

  test('the day is the device’s own', () => {
    const times = [new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)];
    expect(times.map((time) => dayOf(time.getTime()))).toEqual(['2027-01-01', '2027-01-01']);
  });

  test.each<[met: number[], today: number, days: number, longest: number]>([
    [[], 5, 0, 0],
    [[1, 2, 3], 3, 3, 3],
    [[1, 2, 4], 4, 3, 3],
    [[1, 2], 4, 2, 2],
    [[1, 2], 5, 0, 2],
    [[1, 2, 5], 5, 1, 2],
    [[1, 2, 20], 2, 2, 2],
  ])('met on %j, the streak on day %i is %i', (met, today, days, longest) => {
    const goals = new Map(met.map((day) => [dayOf(noon(day)), 3]));
    expect(streakOn(dayOf(noon(today)), goals)).toEqual({ days, longest });
  });
});

describe('badges', () => {
  test('what release 0.1 stored earns those that need no date', () => {
    const many = (count: number, name: (index: number) => string) =>
      Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), 1]));
    const marks = { ...many(10, (n) => `lesson.l${n}`), ...many(24, (n) => `puzzle.p${n}.won`), 'puzzle.x.lost': 1 };
    expect(earned([], marks)).toEqual(['lessons']);
    expect(earned([], { ...marks, 'puzzle.x.mended': 2, 'win.expert.5': 60 })).toEqual([
      'firstWin',
      'lessons',
      'puzzles',
      'expert',
    ]);
  });

  test('a game is credited with only what it has added', () => {
    const wins = [1, 2, 3, 4].map((rung) => finished(rung, 'white', {}, Math.min(rung, 3)));
    const brought = wins.map((win, at) => earnedBy(win, wins.slice(0, at + 1), {}));
    expect(brought).toEqual([
      { badges: ['firstWin'], prizes: [{ board: 'bamboo', stars: 3 }], streak: 1 },
      { badges: [], prizes: [], streak: 2 },
      { badges: ['threeInARow'], prizes: [{ pieces: 'spire', stars: 9 }], streak: 3 },
      { badges: ['wholePlace'], prizes: [] },
    ]);
  });

  test.each<[moves: string, feats: string[]]>([
    ['g1e2 b8d7 e2f4 g8e7 a3a4 f8f7 f4e6 h8f8 e6g7', ['swift', 'knightMate']],
    // White gives a rook for a pawn, or only trades it.
    ['a3a4 b6b5 a4b5 c6b5 a1a6 b8a6 h3h4 resign-black', []],
    ['a3a4 b6b5 a4a5 b5b4 a1a4 h6h5 a4b4 c6c5 h3h4 c5b4 h1h2 b4c3 g3g4 resign-black', ['comeback']],
  ])('the feats of %s', (moves, feats) => {
    const record = { variant: 'makruk' as const, actions: moves.split(' ') };
    const game = { ...finished(1), record, outcome: viewGame(record).outcome };
    expect(featsOf(game)).toEqual(feats);
    expect(featsOf({ ...game, player: 'black' })).toEqual([]);
  });
});

test('the move that mattered is the player’s own that cost the most', () => {
  const mistakes = [1, 2, 3].map((ply) => ({ ply }) as MistakeView);
  const review = { mistakes, chances: [0.5, 0.5, 0.7, 0.1, 0.9], accuracy: [] };
  const movers = ['white', 'black', 'white', 'black'] as const;
  expect(worstMistake(review, [...movers], 'black')?.ply).toBe(3);
  expect(worstMistake(review, [...movers], 'white')?.ply).toBe(2);
});

describe('new games', () => {
  const begun = (start: () => unknown) => {
    const known = new Set(games.value.keys());
    Object.assign(location, { assign: () => undefined });
    start();
    return [...games.value.values()].find(({ id }) => !known.has(id)) ?? expect.unreachable();
  };

  test('only the three levels are ranked, and they keep the steps that the server verifies', () => {
    const opponents = creatures.map((_, below) => begun(() => beginRung(below + 1)).opponent as Computer);
    const ranked = opponents.filter(({ ranked }) => ranked);
    expect(ranked.map(({ level, step }) => `${level ?? ''} ${step}`)).toEqual(['easy 1', 'normal 4', 'expert 7']);
  });

  test.each(variants)('odds take one piece from the giver, who keeps giving them in a rematch: %s', (variant) => {
    const rooks = ({ record }: SavedGame) =>
      viewPosition(record)
        .pieces.flatMap(({ role, color }) => (role === 'rook' ? [color] : []))
        .sort();
    choose({ opponent: 'friend', odds: 'rook', oddsGiver: 'black' });
    const game = begun(() => startGame({ ...choices.value, family: 'ouk', ouk: variant }));
    expect([rooks(game), viewPosition(game.record).pieces.length]).toEqual([['black', 'white', 'white'], 31]);
    expect(rooks(begun(() => startRematch(game, variant)))).toEqual(['black', 'black', 'white']);
  });
});
