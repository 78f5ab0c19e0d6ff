/** The four kinds of task, played through their controllers. */
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TaskLoop } from '../../src/chess/task/loop';
import { TrainerController } from '../../src/features/learn/endgames/controller';
import { endings, hasPassed, type Drill } from '../../src/features/learn/endgames/drills';
import { LessonController } from '../../src/features/learn/lessons/controller';
import { lessonsOf, variantOf } from '../../src/features/learn/lessons/course';
import { isFinished } from '../../src/features/learn/lessons/finished';
import { COUNT_START } from '../../src/features/learn/lessons/problem';
import { PuzzleController } from '../../src/features/learn/puzzles/controller';
import { isSolved, missed, rating } from '../../src/features/learn/puzzles/results';
import { retryTask } from '../../src/features/study/review/retryTask';
import { sian } from '../../src/platform/engine/client';
import type { MistakeView } from '../../src/platform/engine/protocol';
import { viewPosition } from '../../src/platform/rules';
import type { GameRecord } from '../../src/platform/rules/types';
import { Analyst, initSync } from '../../src/platform/wasm/study_scalar';
import '../../tools/rules';

const built = (name: string) => readFileSync(new URL(`../../src/platform/wasm/${name}`, import.meta.url));
initSync({ module: built('study_scalar_bg.wasm') });
const analyst = new Analyst(built('networks/sian.mknn'));

vi.mock('../../src/platform/random', async (original) => ({ ...(await original<object>()), randomInteger: () => 1 }));

/** The tables of Sian's worker, in this thread. */
function answer(name: string, record: GameRecord, ...rest: unknown[]) {
  while (analyst.missingTables(record).length > 0) analyst.makeTable(record, vi.fn(), vi.fn());
  return name === 'probe' ? analyst.probe(record) : analyst.drill(record, ...(rest as ['white', number, number]));
}

beforeEach(() => {
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(sian, 'ask').mockImplementation(((...question: Parameters<typeof answer>) =>
    Promise.resolve(answer(...question))) as typeof sian.ask);
});
afterEach(() => void vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(1000);

async function play(loop: Pick<TaskLoop<unknown>, 'tryMove'>, moves: string) {
  for (const uci of moves.split(' ')) {
    loop.tryMove(uci);
    await settle();
  }
}

function openLesson(id: string) {
  const lesson = lessonsOf('makruk').find((lesson) => lesson.id === id) ?? expect.unreachable();
  return new LessonController(lesson, variantOf(lesson, 'makruk'));
}

test('a lesson is finished by its last step, and a drill’s pawn is promoted on the way', async () => {
  const lesson = openLesson('promotion');
  await play(lesson.loop, 'e4e5 e5e6');
  expect(lesson.loop.shown.position.pieces).toEqual([{ color: 'white', role: 'queen', promoted: true, square: 'e6' }]);
  expect(lesson.loop.shown.move?.san).toBe('e6=M');
  lesson.nextStep();
  await play(lesson.loop, 'c5c6 c6d7');
  expect(lesson.stars).toEqual(['e6', 'f5']);
  await play(lesson.loop, 'd7e6 e6f5');
  lesson.nextStep();
  expect(isFinished(lesson.lesson)).toBe(false);
  await play(lesson.loop, 'b5b6');
  expect(isFinished(lesson.lesson)).toBe(true);
});

test('a drill’s king keeps out of check, and a pawn that has passed a star starts again', async () => {
  const king = openLesson('king');
  king.nextStep();
  await play(king.loop, 'e3e4');
  expect(king.loop.state).toMatchObject({ refusal: 'into-check', played: 0 });

  const pawn = openLesson('pawn');
  pawn.nextStep();
  await play(pawn.loop, 'c3c4 c4c5');
  pawn.loop.tryAgain();
  expect([pawn.loop.shown.record.actions, pawn.stars, pawn.arrows]).toEqual([[], ['d4', 'e5'], ['c3d4']]);
});

test('in the lesson on the board count, no move is right until the count is started', async () => {
  const { loop } = openLesson('boardCount');
  loop.giveHint();
  expect(loop.state.hint).toEqual({ move: undefined, isWhole: false });
  loop.act(COUNT_START);
  await play(loop, 'e2f3');
  expect([loop.state.result, loop.shown.position.count?.kind]).toEqual(['solved', 'board']);
});

async function solve(controller: PuzzleController) {
  await settle();
  const { loop, puzzle } = controller.round.value ?? expect.unreachable();
  await play(loop, puzzle.moves.filter((_, ply) => ply % 2 === 1).join(' '));
  expect(loop.state.result).toBe('solved');
  return puzzle;
}

test('a missed puzzle lowers the rating and comes back until it is solved unaided', async () => {
  const rated = new PuzzleController('mate-2');
  const first = await solve(rated);
  expect(rating.value).toBeGreaterThan(rated.round.value?.ratingBefore ?? NaN);

  rated.next();
  await settle();
  rated.round.value?.loop.giveHint();
  const lowered = rating.value;
  expect(lowered).toBeLessThan(rated.round.value?.ratingBefore ?? NaN);
  const second = await solve(rated);
  expect([isSolved(first), isSolved(second), missed.value]).toEqual([true, false, [second]]);

  const again = new PuzzleController('missed');
  expect(await solve(again)).toBe(second);
  again.next();
  expect([isSolved(second), missed.value, rating.value, again.round.value]).toEqual([true, [], lowered, undefined]);
});

test('a wrong move in a puzzle is a miss', async () => {
  const { loop, puzzle } = new PuzzleController('fork').round.value ?? expect.unreachable();
  await settle();
  await play(loop, loop.shown.position.moves.find(({ uci }) => uci !== puzzle.moves[1])?.uci ?? '');
  expect([loop.state.fault, loop.shown.record.actions.length, missed.value.includes(puzzle)]).toEqual([
    'wrong',
    1,
    true,
  ]);
});

async function openTrainer(mode: Drill['mode'], count: Drill['count']) {
  const ending = endings.find(({ id }) => id === 'KRvK') ?? expect.unreachable();
  const trainer = new TrainerController({ ending, mode, count });
  await settle();
  return trainer;
}

/** The legal moves, the best first. */
function ranked({ loop }: TrainerController) {
  const { record, position } = loop.shown;
  return analyst.probe({ variant: record.variant, fen: position.fen, actions: [] })?.moves.map(({ uci }) => uci) ?? [];
}

async function playOut(trainer: TrainerController) {
  for (let moves = 0; moves < 16 && !trainer.loop.state.result; moves++)
    await play(trainer.loop, ranked(trainer)[0] ?? '');
}

test('the trainer’s bare king survives the count by the best moves', async () => {
  const trainer = await openTrainer('survive', 'makruk');
  expect(trainer.loop.shown.position).toMatchObject({ turn: 'black', count: { movesLeft: 1 } });
  await playOut(trainer);
  expect([trainer.loop.shown.position.outcome?.winner, trainer.isPassed]).toEqual([undefined, true]);
  expect((await openTrainer('survive', 'makruk')).round.value.stage).toBe(2);
});

test.each(['mate', 'survive'] as const)('at the last stage of %s, the worst move is not played', async (mode) => {
  const trainer = await openTrainer(mode, 'makruk');
  trainer.begin(5);
  await settle();
  const moves = ranked(trainer);
  await play(trainer.loop, moves.at(-1) ?? '');
  expect(trainer.loop.state).toMatchObject({ played: 0, fault: { better: { uci: moves[0] } }, isHelped: true });
});

test('a stage of the trainer is not passed after a hint', async () => {
  const trainer = await openTrainer('mate', 'ouk');
  trainer.loop.giveHint();
  await playOut(trainer);
  expect([trainer.loop.state.result, hasPassed(trainer.drill, 1)]).toEqual(['solved', false]);
  trainer.begin(1);
  await settle();
  await playOut(trainer);
  expect(hasPassed(trainer.drill, 1)).toBe(true);
});

test('Try again asks Sian about any move but the mistake and the better one', async () => {
  const record: GameRecord = { variant: 'makruk', actions: 'e3e4 c6c5 b1d2 b8c6 g1e2 d6d5'.split(' ') };
  const played = viewPosition(record).moves.find(({ uci }) => uci === 'd2c4') ?? expect.unreachable();
  const [mistake, other] = [{ ply: 6, better: ['e4d5'] }, { ply: 6 }] as [MistakeView, MistakeView];
  const ask = vi.mocked(sian).ask.mockClear().mockResolvedValueOnce(other).mockResolvedValueOnce(null);
  const outcomeOf = async (uci: string) => {
    const loop = new TaskLoop(retryTask(record, mistake, played));
    await play(loop, uci);
    return [loop.state.fault ?? loop.state.result, loop.shown.move?.uci];
  };
  expect(await outcomeOf('d2c4')).toEqual([mistake, 'd6d5']);
  expect(await outcomeOf('e4d5')).toEqual(['solved', 'e4d5']);
  expect(await outcomeOf('e2d4')).toEqual([other, 'd6d5']);
  expect(await outcomeOf('f1f2')).toEqual(['solved', 'f1f2']);
  expect(ask.mock.calls).toEqual(['e2d4', 'f1f2'].map((uci) => ['judge', record, uci]));
});
