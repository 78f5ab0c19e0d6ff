import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TaskLoop } from '../../src/chess/task/loop';
import type { Question, Task, TaskEvent } from '../../src/chess/task/task';
import type { GameRecord } from '../../src/platform/rules/types';
import '../../tools/rules';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** White's knight on d2 is pinned. */
const start: GameRecord = { variant: 'makruk', fen: '3r2k1/8/p7/8/8/P7/3N4/R2K4 w', actions: [] };
const line = ['a3a4', 'g8h8', 'a4a5'];

/** A loop whose task is to play `line`, and the events that it reports. */
function open(changes: Partial<Task<string>> = {}, judge?: Question<string>['judge']) {
  const events: TaskEvent[] = [];
  const task: Task<string> = {
    start,
    replyPause: 500,
    wrongMoves: 'kept',
    onEvent: (event) => events.push(event),
    next: ({ record: { actions }, position }) => {
      const due = line[actions.length];
      if (!due) return 'solved';
      if (position.turn === 'black') return { reply: due };
      return {
        judge: judge ?? (({ move }) => (move.uci === due ? undefined : `not ${move.san}`)),
        hint: () => position.moves.find(({ uci }) => uci === due),
      };
    },
    ...changes,
  };
  const loop = new TaskLoop(task);
  return { loop, task, events, board: () => loop.shown.record.actions.join(' ') };
}

/** A worker whose answers the test gives. */
function worker<T>() {
  const asked: { resolve: (answer: T) => void; reject: (error: Error) => void }[] = [];
  return { asked, ask: () => new Promise<T>((resolve, reject) => asked.push({ resolve, reject })) };
}

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

test('a right move is answered after a pause, in which nothing can be played', async () => {
  const { loop, events, board } = open();
  loop.tryMove('a3a4');
  loop.tryMove('g8g7');
  loop.giveHint();
  await pass(499);
  expect([board(), loop.canMove]).toEqual(['a3a4', false]);
  await pass(1);
  expect([loop.shown.move?.san, loop.canMove]).toEqual(['Kh8', true]);
  loop.tryMove('a4a5');
  expect(loop.state).toMatchObject({ result: 'solved', played: 3, isHelped: false });
  expect(events).toEqual(['moved', 'moved', 'solved']);
});

test('an illegal move is explained, and counts for nothing', () => {
  const { loop, events, board } = open();
  loop.tryMove('a3b5');
  expect(loop.state.refusal).toBeUndefined();
  loop.tryMove('d2f3');
  expect([loop.state.refusal, loop.state.isHelped, board(), events]).toEqual(['pinned', false, '', []]);

  const beginner = open({ explainsMovement: true }).loop;
  beginner.tryMove('a3b5');
  expect(beginner.state.refusal).toBe('impossible');
});

test.each([
  // What is on the board after the wrong move, after a second, and after trying again.
  ['refused', 'a3a4 g8h8', 'a3a4 g8h8', 'a3a4 g8h8'],
  [700, 'a3a4 g8h8 a1b1', 'a3a4 g8h8', 'a3a4 g8h8'],
  ['kept', 'a3a4 g8h8 a1b1', 'a3a4 g8h8 a1b1', 'a3a4 g8h8'],
  ['final', 'a3a4 g8h8 a1b1', 'a3a4 g8h8 a1b1', ''],
] as const)('a wrong move, where those are %s', async (wrongMoves, first, later, last) => {
  const { loop, events, board } = open({ wrongMoves });
  loop.tryMove('a3a4');
  await pass(500);
  loop.tryMove('a1b1');
  expect([board(), loop.canMove, events.at(-1)]).toEqual([first, wrongMoves === 'refused', 'wrong']);
  await pass(1000);
  expect([board(), loop.state.fault]).toEqual([later, 'not Rb1']);
  loop.tryAgain();
  expect([board(), loop.canMove, loop.state.isHelped]).toEqual([last, true, true]);
});

test('a hint gives the piece and then the move, and lasts until the move is found', async () => {
  const { loop } = open({ hintsPieceFirst: true, wrongMoves: 700 });
  loop.giveHint();
  expect(loop.state).toMatchObject({ hint: { move: { uci: 'a3a4' }, isWhole: false }, isHelped: true });
  loop.tryMove('a1b1');
  await pass(700);
  loop.giveHint();
  expect(loop.state).toMatchObject({ hint: { isWhole: true }, fault: undefined });
  loop.tryMove('a3a4');
  await pass(500);
  expect([loop.state.hint, loop.state.isHelped]).toEqual([undefined, true]);
});

test('a move waits on the board for a slow judge, who is asked again after a failure', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  const { asked, ask } = worker<string | undefined>();
  const { loop, board } = open({}, ask);
  loop.tryMove('a3a4');
  asked[0]?.reject(new Error('trap'));
  await pass();
  expect([board(), loop.canMove, loop.state.fault]).toEqual(['a3a4', false, undefined]);
  loop.state.retry?.();
  expect([asked.length, loop.state.retry]).toEqual([2, undefined]);
  asked[1]?.resolve(undefined);
  await pass(500);
  expect([board(), loop.state.isHelped]).toEqual(['a3a4 g8h8', false]);
});

test('the board is empty until a start is found, and a start that comes too late is dropped', async () => {
  const { asked, ask } = worker<GameRecord>();
  const { loop, task } = open({ findStart: ask });
  expect([loop.shown.position.pieces, loop.canMove]).toEqual([[], false]);
  loop.set(task);
  loop.set(task);
  asked[2]?.resolve(start);
  asked[1]?.resolve({ variant: 'makruk', actions: [] });
  asked[0]?.reject(new Error('trap'));
  await pass();
  expect([loop.shown.record, loop.canMove, loop.state.retry]).toEqual([start, true, undefined]);
});

test('a new task gets neither the verdict nor the reply that the last one waited for', async () => {
  const { asked, ask } = worker<string | undefined>();
  const { loop, task, events, board } = open({}, ask);
  loop.tryMove('a1b1');
  loop.set(task);
  asked[0]?.resolve('late');
  await pass();
  expect([loop.state.fault, loop.state.isHelped, events]).toEqual([undefined, false, []]);

  loop.tryMove('a3a4');
  asked[1]?.resolve(undefined);
  await pass(100);
  loop.set(task);
  await pass(1000);
  expect(board()).toBe('');
});

test('off the screen a reply waits, and it is played on return', async () => {
  const { loop, board } = open();
  loop.tryMove('a3a4');
  loop.suspend();
  await pass(5000);
  expect(board()).toBe('a3a4');
  loop.resume();
  loop.resume();
  expect(board()).toBe('a3a4 g8h8');
});
