/** The help in a game, the weak spots and the run, through their controllers and with the real engine. */
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { tryingMoves } from '../../src/chess/board/trying';
import { isInTables } from '../../src/chess/coach/reach';
import { reactToPlay } from '../../src/chess/frame/reactions';
import { lessonFor } from '../../src/chess/review/weakness';
import type { SavedGame } from '../../src/data/games/saved';
import { saveGame } from '../../src/data/games/store';
import { joinReviews, type SavedReview } from '../../src/data/reviews/saved';
import { reviewsOf } from '../../src/data/reviews/store';
import { changeSettings } from '../../src/data/settings';
import { endings, example } from '../../src/features/learn/endgames/drills';
import { lessonsOf } from '../../src/features/learn/lessons/course';
import { rating } from '../../src/features/learn/puzzles/results';
import { bestRun, RunController } from '../../src/features/learn/puzzles/run';
import { LocalController } from '../../src/features/play/game/controller';
import { DrillController } from '../../src/features/study/weak/drill';
import { costs, dayNumber, dueDay, dueSpots, spots } from '../../src/features/study/weak/spots';
import { Survey } from '../../src/features/study/weak/survey';
import { sian } from '../../src/platform/engine/client';
import { viewPosition } from '../../src/platform/rules';
import type { GameRecord, Square } from '../../src/platform/rules/types';
import { Analyst, initSync } from '../../src/platform/wasm/study_scalar';
import { loadMessages } from '../../src/ui/i18n';
import { frozenDevice } from '../../tools/frozen';
import '../../tools/rules';

vi.mock('../../src/platform/sound');

const built = (name: string) => readFileSync(new URL(`../../src/platform/wasm/${name}`, import.meta.url));
initSync({ module: built('study_scalar_bg.wasm') });
const analyst = new Analyst(built('networks/sian.mknn'));

function answer(name: string, record: GameRecord, uci: string) {
  if (name === 'review') return analyst.review(record, () => undefined);
  return name === 'warning' || name === 'judge' ? (analyst[name](record, uci) ?? null) : true;
}

beforeAll(loadMessages);
beforeEach(() => {
  vi.spyOn(sian, 'ask').mockImplementation(((...question: Parameters<typeof answer>) =>
    Promise.resolve(answer(...question))) as typeof sian.ask);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function said(fen: string | undefined, move: string) {
  const say = vi.fn<(why: string) => void>();
  tryingMoves(
    { variant: 'makruk', fen, actions: [] },
    vi.fn(),
    say,
  )(move.slice(0, 2) as Square, move.slice(2) as Square);
  return say.mock.calls.join();
}

test.each([
  [undefined, 'a1a5', 'A rook cannot jump over a piece.'],
  [undefined, 'a1b2', 'A rook moves in a straight line, as far as the way is clear.'],
  [undefined, 'a1a3', 'Your own piece stands there.'],
  [undefined, 'e3f4', 'A pawn goes diagonally only to take a piece.'],
  [undefined, 'e3e5', 'A pawn moves one step ahead, and takes diagonally ahead.'],
  ['4k3/8/8/4p3/4P3/8/8/4K3 w', 'e4e5', 'A pawn cannot take straight ahead, only diagonally.'],
  ['4k3/8/8/4p3/4P3/8/8/4K3 b', 'e5d4', 'A pawn goes diagonally only to take a piece.'],
])('a beginner in %s is told why %s is refused', (fen, move, why) => {
  expect(said(fen, move)).toBe(why);
});

test('a player who has switched that off is told only what the marks do not show', () => {
  changeSettings({ pieceHelp: false });
  expect(said(undefined, 'a1a5')).toBe('');
  expect(said('4k3/4r3/8/8/8/8/4N3/4K3 w', 'e2c3')).toContain('pinned');
});

const LOOSE_ROOK = 'r3k3/8/2p2p2/8/8/2P2P2/8/1R2K3 w';
const FORK = 'r5k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 b';

function gameFrom(fen: string, actions: string[], rest: Partial<SavedGame> = {}, ranked = false): SavedGame {
  const record: GameRecord = { variant: 'makruk', fen, actions };
  const [{ turn }, { outcome }] = [viewPosition(record, 0), viewPosition(record)];
  const opponent = { kind: 'computer', step: 1, seed: 1, engine: 1, ranked } as const;
  const plies = actions.filter((action) => !action.includes('-')).length;
  const game: SavedGame = {
    version: 1,
    id: crypto.randomUUID(),
    createdAt: 1,
    updatedAt: 1,
    player: turn,
    plies,
    record,
    opponent,
    outcome,
    ...rest,
  };
  saveGame(game);
  return game;
}

/** The timers stand still, so that a slow machine does not make the coach give up. */
async function propose(game: LocalController, uci: string) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const check = vi.spyOn(game.guard, 'check');
  game.propose(game.state.position.value.moves.find((move) => move.uci === uci) ?? expect.unreachable(), false);
  await check.mock.results.at(-1)?.value;
}

test('the coach stops a blunder in words, and heeding it is help', async () => {
  changeSettings({ warnings: true });
  const game = new LocalController(gameFrom(FORK, []));
  const [stop, helped] = [reactToPlay(game), vi.spyOn(game, 'giveUpPoints')];
  await propose(game, 'a8c8');
  expect(game.warning.value).toEqual({
    sentence: 'It allows a fork: Ne7+ attacks two pieces and wins the rook.',
    answer: 'd5e7',
    target: 'c8',
  });
  expect([game.state.record.value.actions, helped.mock.calls.length]).toEqual([[], 0]);
  game.closeSheet();
  game.guard.takeBack();
  await propose(game, 'g8f7');
  expect([game.state.record.value.actions, helped.mock.calls.length]).toEqual([['g8f7'], 1]);
  stop();
});

test('the coach keeps out of a ranked game, and one that fails lets the move through and says so', async () => {
  changeSettings({ warnings: true });
  const ranked = new LocalController(gameFrom(LOOSE_ROOK, [], {}, true));
  await propose(ranked, 'b1b5');
  expect([ranked.state.record.value.actions, vi.mocked(sian).ask.mock.calls]).toEqual([['b1b5'], []]);

  vi.spyOn(console, 'error').mockReturnValue();
  vi.mocked(sian).ask.mockRejectedValue(new Error('crashed'));
  const game = new LocalController(gameFrom(LOOSE_ROOK, []));
  await propose(game, 'b1b5');
  expect(game.state.record.value.actions).toEqual(['b1b5']);
  expect(game.notice.value).toEqual({ text: 'The coach could not check that move.' });
});

test('the player’s own mistakes are ranked by kind, and drilled until they rest', async () => {
  gameFrom(LOOSE_ROOK, ['b1b5', 'c6b5', 'resign-white']);
  gameFrom(LOOSE_ROOK, ['b1b7', 'a8a7', 'b7b8', 'e8d7', 'b8d8', 'd7d8', 'resign-white'], { createdAt: 2 });
  gameFrom('2r3k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 w', ['a3a4', 'g8f7', 'resign-white']);
  // Neither a friend's blunder nor the opponent's is the player's.
  gameFrom(FORK, ['a8c8', 'd5e7', 'resign-black'], { opponent: { kind: 'friend' } });
  gameFrom(FORK, ['a8c8', 'd5e7', 'resign-black'], { player: 'white' });
  await new Survey().run();
  expect(costs.value.map(({ weakness, spots }) => [weakness, spots.map(({ slip }) => slip.played[0]).sort()])).toEqual([
    // These two each gave away a won game, and the others only a level one.
    ['missed-piece', ['a3a4', 'b7b8']],
    ['loose', ['b1b5', 'b8d8']],
  ]);
  const lessons = spots.value.map(({ slip }) => lessonFor(slip));
  expect(new Set(lessons)).toEqual(new Set(['defend', 'values', 'fork']));
  expect(lessonsOf('makruk').map(({ id }) => id)).toEqual(expect.arrayContaining(lessons));

  vi.mocked(sian).ask.mockClear();
  await new Survey().run();
  expect(vi.mocked(sian).ask.mock.calls).toEqual([]);

  const drill = new DrillController('due');
  for (let round = drill.round.value; round; drill.next(), round = drill.round.value) {
    const { loop, spot, number } = round;
    if (number === 0) loop.giveHint();
    loop.tryMove(spot.slip.better[0] ?? '');
    await vi.waitUntil(() => loop.state.result, { interval: 1 });
  }
  expect(spots.value.map(({ slip }) => [slip.right.length, slip.wrong.length].join()).sort()).toEqual([
    '0,1',
    '1,0',
    '1,0',
    '1,0',
  ]);
  expect([dueSpots().length, dueSpots(Date.now() + 25 * 3_600_000).length]).toEqual([0, 4]);
});

test('a position rests one, three and seven days, and a miss starts that again', () => {
  const on = (...days: number[]) => days.map((day) => new Date(2027, 0, day, 12).getTime());
  const due = (right: number[], wrong: number[] = []) => {
    const day = dueDay({ right: on(...right), wrong: on(...wrong) }, on(20)[0]);
    return day && day - dayNumber(new Date(2027, 0, 0).getTime());
  };
  expect([due([1]), due([1, 1]), due([1, 2]), due([1, 2, 3]), due([1, 2, 5]), due([1, 2, 5, 12])]).toEqual([
    2,
    2,
    5,
    5,
    12,
    undefined,
  ]);
  expect([due([1, 2], [5]), due([1, 2, 5], [5]), due([1, 2, 6], [5])]).toEqual([6, 6, 7]);
  expect(due([1], [900]), 'a miss under a wrong date').toBe(2);
});

test('two devices’ drills of one review add up, in either order', () => {
  const review = (right: number[], wrong: number[], record: string): SavedReview => ({
    version: 1,
    id: 'a',
    playedAt: 1,
    variant: 'makruk',
    records: [record],
    slips: [{ ply: 0, fen: FORK, cause: { kind: 'weakened' }, played: ['a8c8'], better: [], cost: 9, right, wrong }],
  });
  const [one, other] = [review([1, 30], [], 'x'), review([1, 4], [2], 'y')];
  const joined = joinReviews(one, other);
  expect(joined).toEqual({ ...review([1, 4, 30], [2], ''), records: ['x', 'y'] });
  expect(joinReviews(other, one)).toEqual(joined);
  expect(joinReviews(joined, other)).toBe(joined);
});

test('the frozen reviews open, and can be drilled', async () => {
  const stored = frozenDevice('0.2-reviews').databases[0]?.stores.reviews ?? {};
  await reviewsOf().receive(Object.entries(stored));
  const { spot, played } = new DrillController('fork').round.value ?? expect.unreachable();
  expect([played.san, spot.slip.wrong.length]).toEqual(['Rc8', 1]);
});

test('a run lasts three minutes less its misses, waits while hidden, and keeps the best', async () => {
  vi.useFakeTimers();
  Object.assign(document, { hidden: false });
  const [controller, before] = [new RunController(), rating.value];
  const stop = controller.keepTime();
  const play = async (isRight: boolean) => {
    const { loop, puzzle } = controller.round.value ?? expect.unreachable();
    while (controller.round.value?.loop === loop) {
      const due = puzzle.moves[loop.state.played];
      const move = loop.shown.position.moves.find(({ uci }) => (uci === due) === isRight);
      if (loop.canMove) loop.tryMove(move?.uci ?? '');
      await vi.advanceTimersByTimeAsync(100);
    }
    return puzzle;
  };
  controller.start();
  const started = performance.now();
  await play(true);
  const missed = await play(false);
  await play(true);
  expect(controller.run.value).toEqual({ toBeat: 0, solved: 2, missed: [missed] });

  Object.assign(document, { hidden: true });
  await vi.advanceTimersByTimeAsync(60_000);
  Object.assign(document, { hidden: false });
  await vi.advanceTimersByTimeAsync(started + 229_500 - performance.now());
  expect(controller.secondsLeft.value).toBe(1);
  await vi.advanceTimersByTimeAsync(1000);
  expect([controller.round.value, bestRun.value, rating.value]).toEqual([undefined, 2, before]);

  controller.start();
  expect(controller.round.value, 'a tap that was meant for the board').toBeUndefined();
  await vi.advanceTimersByTimeAsync(1000);
  controller.start();
  await play(true);
  expect([controller.run.value?.toBeat, bestRun.value]).toEqual([2, 2]);
  stop();
});

test('the page asks the tables about exactly the five-man chases that the worker can make', () => {
  const kinds = ['KMMM4', 'KSMM4', 'KMNM4', 'KRMM4', 'KNSM4', 'KMM2m2', 'K1mm1s2'];
  for (const variant of ['makruk', 'ouk', 'ouk-casual', 'makruk-school'] as const) {
    for (const men of kinds) {
      const record = { variant, fen: `7k/8/8/8/8/8/8/${men} w`, actions: [] };
      const position = viewPosition(record);
      if (!position.outcome) expect(isInTables(variant, position), men).toBe(analyst.missingTables(record).length > 0);
    }
  }
});

test('the trainer’s list gives the moves that the rules allow', () => {
  for (const ending of endings) {
    for (const count of ['ouk', 'makruk'] as const) {
      // The bare king's move starts the count.
      const start = example({ ending, count, mode: 'mate' });
      const { count: running } = viewPosition({ ...start, fen: start.fen?.replace(' w', ' b'), actions: ['h8h7'] });
      expect(running?.movesLeft, `${ending.id} ${count}`).toBe(ending[count].allowed);
    }
  }
});
