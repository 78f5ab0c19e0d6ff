import { afterAll, describe, expect, test, vi } from 'vitest';
import { TaskLoop } from '../../src/chess/task/loop';
import { attempt, extended, type Attempt, type Snapshot, type Task } from '../../src/chess/task/task';
import { stepTask } from '../../src/features/learn/lessons/controller';
import { lessonsOf, variantOf } from '../../src/features/learn/lessons/course';
import english from '../../src/features/learn/lessons/messages/en.json';
import { isDrill, type Fault, type Problem, type Step } from '../../src/features/learn/lessons/model';
import { COUNT_START, problemTask } from '../../src/features/learn/lessons/problem';
import { isMate, matingReply, winningReply, worth } from '../../src/features/learn/lessons/threats';
import { families, viewPosition } from '../../src/platform/rules';
import type { PositionView } from '../../src/platform/rules/types';
import '../../tools/rules';
import { Scorer } from '../../tools/scores';

const DEPTH = 9;
const SOUND_DEPTH = 4;
/** In hundredths of a pawn: how far a tactic must beat every refused move, and how far a sound move may fall short. */
const LEAD = 50;
const SLACK = 150;
/** Beyond this the game is decided, and the network's scores no longer tell moves apart. */
const DECIDED = 500;

const scorer = new Scorer();
afterAll(() => scorer.stop());

const steps = families.flatMap((family) =>
  lessonsOf(family).flatMap((lesson) =>
    lesson.steps.map((step) => ({ name: step.text, step, variant: variantOf(lesson, family) })),
  ),
);
const drills = steps.flatMap(({ step, ...rest }) => (isDrill(step) ? [{ ...rest, drill: step }] : []));
const problems = steps.flatMap(({ step, ...rest }) => (isDrill(step) ? [] : [{ ...rest, problem: step }]));

/** A point at which the player is to move, with what comes of each legal move. */
interface Turn {
  before: Snapshot;
  right: (Attempt & { reply?: string })[];
  wrong: (Attempt & { fault: Fault })[];
}

/** Every turn that right moves can lead to. */
async function turnsFrom(task: Task<Fault>, before: Snapshot): Promise<Turn[]> {
  const question = await task.next(before);
  if (question === 'solved') return [];
  if (question === 'lost' || 'reply' in question) return expect.unreachable();
  expect(before.position).toMatchObject({ turn: 'white' });
  expect(before.position.outcome).toBeUndefined();
  const [turn, later]: [Turn, Turn[]] = [{ before, right: [], wrong: [] }, []];
  for (const tried of before.position.moves.map((move) => attempt(before.record, move))) {
    const fault = await question.judge(tried);
    if (fault) {
      turn.wrong.push({ ...tried, fault });
      continue;
    }
    const next = await task.next(tried);
    const reply = typeof next === 'object' && 'reply' in next ? next.reply : undefined;
    turn.right.push({ ...tried, reply });
    if (next === 'solved') continue;
    const move = tried.position.moves.find(({ uci }) => uci === reply) ?? expect.unreachable(`${reply} is illegal`);
    later.push(...(await turnsFrom(task, attempt(tried.record, move))));
  }
  expect(turn.right.map(({ move }) => move)).toContainEqual(question.hint());
  return [turn, ...later];
}

function turnsOf(problem: Problem, task: Task<Fault>): Promise<Turn[]> {
  const record = problem.offersCount ? extended(task.start, COUNT_START) : task.start;
  return turnsFrom(task, { record, position: viewPosition(record) });
}

/** Whether the move mates at once or, if `hasAnother`, leaves no defence to a mate on the next move. */
function forcesMate(tried: Attempt, hasAnother: boolean): boolean {
  if (tried.position.outcome) return isMate(tried);
  return hasAnother && tried.position.moves.every((reply) => matingReply(attempt(tried.record, reply)));
}

function balance({ pieces }: PositionView): number {
  return pieces.reduce((sum, piece) => sum + (piece.color === 'white' ? 1 : -1) * worth(piece), 0);
}

test.each(families)('%s has lessons of two to four steps, each lesson with a name of its own', (family) => {
  const lessons = lessonsOf(family);
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  expect(lessons.filter(({ steps }) => steps.length < 2 || steps.length > 4)).toEqual([]);
});

test('every message is used', () => {
  const sources = import.meta.glob<string>('../../src/features/learn/lessons/**/*.ts*', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const code = Object.values(sources).join();
  const isUsed = (key: string) =>
    code.includes(`'${key}'`) || code.includes(`id: '${key.replace(/^(title|chapter)\./, '')}'`);
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test.each(drills)('hints collect the stars of $name in $variant', ({ drill, variant }) => {
  const loop = new TaskLoop(stepTask(drill, variant));
  while (!loop.state.result && loop.state.played < 10) {
    expect(loop.shown.position.pieces.filter(({ color }) => color === 'white')).toHaveLength(1);
    loop.giveHint();
    loop.tryMove(loop.state.hint?.move?.uci ?? expect.unreachable());
    expect([loop.state.fault, loop.state.refusal]).toEqual([undefined, undefined]);
  }
  expect(loop.state.result).toBe('solved');
});

describe.each(problems)('$name in $variant', ({ problem, variant }) => {
  const task = problemTask(problem, variant);
  let found: Promise<Turn[]> | undefined;
  const turns = () => (found ??= turnsOf(problem, task));
  const { claim, lines = [] } = problem;
  const movesOf = (tries: Attempt[]) => tries.map(({ move }) => move.uci);

  test('can be solved, refuses no mate, and has an answer for each wrong move', async () => {
    expect(await turns()).not.toEqual([]);
    const wrong = (await turns()).flatMap(({ wrong }) => wrong);
    expect(movesOf(wrong.filter(({ position }) => position.outcome?.winner === 'white'))).toEqual([]);
    expect(movesOf(wrong.filter(({ fault }) => fault.text === 'fault.other'))).toEqual([]);
    expect(movesOf(wrong)).toEqual(expect.arrayContaining(Object.keys(problem.mistakes ?? {})));
    // A list of moves is complete only if a claim has the moves outside it examined.
    if (lines.some((line) => !line.startsWith('*'))) expect(['mate', 'gain', 'rescue']).toContain(claim);
  });

  if (claim === 'mate') {
    test('accepts just the moves that force mate in time', async () => {
      for (const { right, wrong } of await turns()) {
        const hasAnother = right.some(({ reply }) => reply);
        expect(movesOf([...right, ...wrong].filter((tried) => forcesMate(tried, hasAnother)))).toEqual(movesOf(right));
      }
    });
  } else if (claim) {
    test('accepts moves that the engine approves, and answers them soundly', async () => {
      const depth = claim === 'sound' ? SOUND_DEPTH : DEPTH;
      for (const { before, right, wrong } of await turns()) {
        let floor = -Infinity;
        if (claim === 'sound') floor = (await scorer.best(before.record, depth)) - SLACK;
        else if (wrong.length > 0) floor = (await scorer.best(before.record, depth, movesOf(wrong))) + LEAD;
        for (const { move, record, reply } of right) {
          expect.soft(await scorer.best(before.record, depth, [move.uci]), move.uci).toBeGreaterThanOrEqual(floor);
          if (!reply) continue;
          const [best, score] = [await scorer.best(record, depth), await scorer.best(record, depth, [reply])];
          expect.soft(Math.max(score, -DECIDED), reply).toBeGreaterThanOrEqual(best - SLACK);
        }
      }
    });
  }

  if (claim === 'gain') {
    test('ends with material won', async () => {
      const before = balance(viewPosition(task.start));
      for (const last of (await turns()).flatMap(({ right }) => right.filter(({ reply }) => !reply))) {
        expect(winningReply(last)).toBeUndefined();
        expect(balance(last.position)).toBeGreaterThan(before);
      }
    });
  }
});

describe('a wrong move is explained by the rules', () => {
  const faultAfter = async (name: Step['text'], moves: string) => {
    const { step, variant } = steps.find((step) => step.name === name) ?? expect.unreachable();
    const loop = new TaskLoop<Fault>({ ...stepTask(step, variant), replyPause: 0 });
    for (const uci of moves.split(' ')) {
      await vi.waitUntil(() => loop.canMove, { interval: 1, timeout: 60_000 });
      loop.tryMove(uci);
    }
    return [loop.state.fault?.text, loop.state.fault?.answer?.uci].filter(Boolean).join(' ');
  };

  test.each([
    ['pawn.capture', 'c3c4 c4c5', 'fault.stuck'],
    ['check.safe', 'e4d6', 'fault.taken c7d6'],
    ['mate.rook', 'a1a2', 'fault.noCheck'],
    ['mate.rooks', 'a7g7', 'fault.checkerTaken g8g7'],
    ['stalemate.again', 'g2g7', 'fault.stalemate'],
    ['bareKing.mate', 'h4e4', 'fault.bareKing'],
    ['pieceCount.run', 'f1e1', 'fault.mated a2a1'],
    ['boardCount.start', 'e2f3', 'boardCount.miss'],
    ['discovery.double', 'h4f5', 'fault.blocked g7h6'],
    ['rookNets.king', 'b1a1', 'fault.escapes a8b8'],
    ['rookNets.king', 'b1b2', 'fault.slow a8a7'],
    ['fork.first', 'd5e7 g3g4', 'fault.taken f7e7'],
    ['skewer.first', 'b1b7 b7b8', 'fault.notTaken'],
  ] as const)('%s after %s: %s', async (name, moves, fault) => {
    expect(await faultAfter(name, moves)).toBe(fault);
  });
});
