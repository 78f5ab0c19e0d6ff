import { afterAll, describe, expect, test } from 'vitest';
import { lessonsOf, variantOf } from '../../src/features/learn/lessons/course';
import english from '../../src/features/learn/lessons/messages/en.json';
import type { Standing, Step, Task } from '../../src/features/learn/lessons/model';
import { hintFor, isDrill, standingOf } from '../../src/features/learn/lessons/step';
import { COUNT_START } from '../../src/features/learn/lessons/task';
import { attempt, isMate, matingReply, winningReply, worth } from '../../src/features/learn/lessons/threats';
import { families, withAction } from '../../src/platform/rules';
import type { GameRecord, MoveView, PositionView, Variant } from '../../src/platform/rules/types';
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
const tasks = steps.flatMap(({ step, ...rest }) => (isDrill(step) ? [] : [{ ...rest, task: step }]));

/** A point at which the player is to move, with what comes of each legal move. */
interface Turn {
  standing: Standing;
  right: { move: MoveView; next: Standing }[];
  wrong: { move: MoveView; next: Standing }[];
}

/** Every turn that right moves can lead to. It throws if a scripted reply is illegal. */
function turnsOf(task: Task, variant: Variant, actions: string[] = task.offersCount ? [COUNT_START] : []): Turn[] {
  const standing = standingOf(task, variant, actions);
  if (standing.isSolved) return [];
  const tries = standing.position.moves.map((move) => ({
    move,
    next: standingOf(task, variant, [...actions, move.uci]),
  }));
  const [right, wrong] = [tries.filter(({ next }) => !next.fault), tries.filter(({ next }) => next.fault)];
  expect(standing.position).toMatchObject({ turn: 'white' });
  expect(standing.position.outcome).toBeUndefined();
  expect(right.map(({ move }) => move)).toContainEqual(hintFor(task, variant, actions));
  const later = right.flatMap(({ move, next: { record, reply } }) => {
    if (reply) withAction(record, reply);
    return reply ? turnsOf(task, variant, [...actions, move.uci, reply]) : [];
  });
  return [{ standing, right, wrong }, ...later];
}

/** Whether the move mates at once or, if `hasAnother`, leaves no defence to a mate on the next move. */
function forcesMate(before: GameRecord, move: MoveView, hasAnother: boolean): boolean {
  const trial = attempt(before, move);
  if (trial.after.outcome) return isMate(trial);
  return hasAnother && trial.after.moves.every((reply) => matingReply(attempt(trial.record, reply)));
}

function balance({ pieces }: PositionView): number {
  return pieces.reduce((sum, piece) => sum + (piece.color === 'white' ? 1 : -1) * worth(piece), 0);
}

/** The moves that are about as good as the best. */
function soundMoves(scores: Map<string, number>): string[] {
  const floor = Math.max(...scores.values()) - SLACK;
  return [...scores].filter(([, score]) => Math.max(score, -DECIDED) >= floor).map(([uci]) => uci);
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
  const actions: string[] = [];
  while (!standingOf(drill, variant, actions).isSolved && actions.length < 10) {
    const { position, fault } = standingOf(drill, variant, actions);
    expect(fault).toBeUndefined();
    expect(position.pieces.filter(({ color }) => color === 'white')).toHaveLength(1);
    // The hidden kings must not get in the way, wherever the piece goes.
    for (const { uci } of position.moves) expect(() => standingOf(drill, variant, [...actions, uci])).not.toThrow();
    actions.push(hintFor(drill, variant, actions)?.uci ?? '');
  }
  expect(standingOf(drill, variant, actions).isSolved).toBe(true);
});

describe.each(tasks)('$name in $variant', ({ task, variant }) => {
  let found: Turn[] | undefined;
  const turns = () => (found ??= turnsOf(task, variant));
  const { claim, lines = [] } = task;

  test('can be solved, refuses no mate, and has an answer for each wrong move', () => {
    const wrong = turns().flatMap(({ wrong }) => wrong);
    expect(wrong.filter(({ next }) => next.position.outcome?.winner === 'white')).toEqual([]);
    expect(wrong.filter(({ next }) => next.fault?.text === 'fault.other').map(({ move }) => move.uci)).toEqual([]);
    expect(wrong.map(({ move }) => move.uci)).toEqual(expect.arrayContaining(Object.keys(task.mistakes ?? {})));
    // A list of moves is complete only if a claim has the moves outside it examined.
    if (lines.some((line) => !line.startsWith('*'))) expect(['mate', 'gain', 'rescue']).toContain(claim);
  });

  if (claim === 'mate') {
    test('accepts just the moves that force mate in time', () => {
      for (const { standing, right } of turns()) {
        const hasAnother = right.some(({ next }) => next.reply);
        const mating = standing.position.moves.filter((move) => forcesMate(standing.record, move, hasAnother));
        expect(right.map(({ move }) => move.uci)).toEqual(mating.map(({ uci }) => uci));
      }
    });
  } else if (claim) {
    test('accepts moves that the engine approves, and answers them soundly', async () => {
      const depth = claim === 'sound' ? SOUND_DEPTH : DEPTH;
      for (const { standing, right, wrong } of turns()) {
        const scores = await scorer.scores(standing.record, depth);
        const scoresOf = (tries: Turn['right']) => tries.map(({ move }) => scores.get(move.uci) ?? NaN);
        const least = Math.min(...scoresOf(right));
        const floor = claim === 'sound' ? Math.max(...scores.values()) - SLACK : Math.max(...scoresOf(wrong)) + LEAD;
        expect.soft(least, JSON.stringify([...scores])).toBeGreaterThanOrEqual(floor);
        for (const { next } of right) {
          if (next.reply) expect.soft(soundMoves(await scorer.scores(next.record, depth))).toContain(next.reply);
        }
      }
    });
  }

  if (claim === 'gain') {
    test('ends with material won', () => {
      const before = balance(standingOf(task, variant, []).position);
      for (const { standing, right } of turns()) {
        for (const { move, next } of right.filter(({ next }) => next.isSolved)) {
          expect(winningReply(attempt(standing.record, move))).toBeUndefined();
          expect(balance(next.position)).toBeGreaterThan(before);
        }
      }
    });
  }
});

describe('a wrong move is explained by the rules', () => {
  const faultAfter = (name: Step['text'], actions: string) => {
    const { step, variant } = steps.find((step) => step.name === name) ?? expect.unreachable();
    const { fault } = standingOf(step, variant, actions.split(' '));
    return [fault?.text, fault?.answer?.uci].filter(Boolean).join(' ');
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
    ['fork.first', 'd5e7 g8f7 g3g4', 'fault.taken f7e7'],
    ['skewer.first', 'b1b7 e7d6 b7b8', 'fault.notTaken'],
  ] as const)('%s after %s: %s', (name, actions, fault) => {
    expect(faultAfter(name, actions)).toBe(fault);
  });
});
