import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import '../../tools/rules';
import { TaskLoop } from '../../src/chess/task/loop';
import { accountOf } from '../../src/data/account';
import { attempts, attemptsOf, joinDays, solvedFor, type Attempt } from '../../src/data/classes/attempts';
import { changeKnown, classTime, known } from '../../src/data/classes/known';
import { isPupil, roleOf } from '../../src/data/classes/role';
import { enterByCard, enterByPictures, handOver, letIn } from '../../src/data/classes/signing';
import { itemOf } from '../../src/data/collection/kind';
import { owner } from '../../src/data/owner';
import { nameOf, profileOf } from '../../src/data/players';
import type { Study } from '../../src/data/studies/study';
import { lessonsOf } from '../../src/features/learn/lessons/course';
import { syllabus } from '../../src/features/learn/syllabus';
import { commonEra } from '../../src/features/school/classes/homework/DayField';
import { positionAt, problemsIn } from '../../src/features/school/classes/homework/problems';
import { replayOf } from '../../src/features/school/classes/report/replay';
import { meetingsOf } from '../../src/features/school/course/meetings';
import { PositionsController } from '../../src/features/school/pupil/positions';
import type { Homework, ShownAttempt } from '../../src/platform/api/generated';
import { families } from '../../src/platform/rules';
import { frozenDevice } from '../../tools/frozen';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const MATE = { variant: 'makruk', fen: '7k/8/6K1/p7/8/8/1R6/2R5 w' } as const;
let pupils = 0;

function serverAnswers(answer?: object, status = 200) {
  vi.stubGlobal('fetch', () =>
    answer ? Promise.resolve(Response.json(answer, { status })) : Promise.reject(new Error()),
  );
}

async function newPupil() {
  const id = String(++pupils);
  serverAnswers({ id, name: `Otter ${id}`, real_name: 'Sophea', class: '5', pictures: '1234' });
  const answer = await enterByCard('card');
  if (answer.ok) await letIn(answer.value);
  return id;
}

async function noted() {
  await attemptsOf().loadFully();
  await attemptsOf().flush();
  return attempts.value;
}

test('a pupil takes over nobody’s things, leaves the tablet to nobody, and syncs no real name', async () => {
  const guest = owner.value;
  await newPupil();
  const first = owner.value;
  await newPupil();
  expect(new Set([guest.id, first.id, owner.value.id]).size).toBe(3);
  expect([nameOf(), profileOf().name, accountOf().value.name]).toEqual(['Sophea', '', `Otter ${pupils}`]);
  await handOver();
  expect([owner.value, isPupil.value, accountOf(first).value.state]).toEqual([guest, false, 'in']);
});

test('the tablet checks a picture code only when the server has no say, and limits guesses', async () => {
  const id = await newPupil();
  const attempt = async (pictures: string) => {
    const answer = await enterByPictures('CODE', id, pictures);
    return answer.ok || answer.cause;
  };
  // The teacher has reset the code.
  serverAnswers({ code: 'wrong-code' }, 401);
  expect(await attempt('1234')).toBe('wrong-code');
  serverAnswers();
  expect(await attempt('1234')).toBe(true);
  for (let guess = 0; guess < 5; guess++) expect(await attempt('4321')).toBe('wrong-code');
  expect(await attempt('1234')).toBe('too-many-guesses');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  expect(await attempt('1234')).toBe(true);
  expect(await enterByPictures('CODE', 'never here', '1234')).toMatchObject({ code: 'offline' });
});

test('a puzzle counts only unaided, has one miss a go, and counts on a tablet whose clock is years behind', async () => {
  await newPupil();
  const since = Date.now();
  changeKnown({ serverTime: since, clockLag: 0 });
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  expect(classTime()).toBe(since);
  const play = (...moves: string[]) => {
    const loop = new TaskLoop<string>({
      start: { ...MATE, actions: [] },
      about: { subject: 'puzzle.a', topics: ['puzzle.mate-1'], isStrict: true },
      wrongMoves: 'refused',
      next: ({ position }) =>
        position.outcome
          ? 'solved'
          : {
              judge: ({ move }) => (move.uci === 'b2b8' ? undefined : 'wrong'),
              hint: () => position.moves.find(({ uci }) => uci === 'b2b8'),
            },
    });
    for (const move of moves) loop.tryMove(move);
  };
  const counts = (topic: string) => solvedFor({ topics: [topic], since } as Homework).size;

  play('b2b3', 'b2b4', 'b2b8');
  expect(await noted()).toMatchObject([{ misses: 1, solved: undefined, play: { wrong: 'b2b3', right: 'b2b8' } }]);
  expect(counts('puzzle')).toBe(0);
  play('b2b8');
  const [mended] = await noted();
  expect(['puzzle', 'puzzle.mate-1', 'puzzle.mate', 'lesson'].map(counts)).toEqual([1, 1, 0, 0]);
  expect(replayOf(mended as unknown as ShownAttempt)?.study.moves.map(({ uci }) => uci)).toEqual(['b2b3', 'b2b8']);

  await handOver();
  play('b2b8');
  expect(await noted()).toEqual([]);
});

test('moves that a pupil’s device has made up are not replayed', () => {
  for (const play of [{ ...MATE, actions: 'a1a9' }, { ...MATE, fen: 'x', actions: '' }, 5]) {
    expect(replayOf({ play } as ShownAttempt)).toBeUndefined();
  }
});

test('two tablets’ days join alike in any order, and again', () => {
  const small = fc.nat(3);
  const attempt = fc.record<Attempt>({
    subject: fc.constantFrom('a', 'b'),
    topics: fc.constant(['t']),
    at: small,
    misses: small,
    solved: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }),
    game: fc.constantFrom('x', 'y', undefined),
  });
  const day = fc.array(attempt, { maxLength: 3 }).map((attempts) => ({ version: 1 as const, attempts }));
  fc.assert(
    fc.property(day, day, day, (a, b, c) => {
      const all = JSON.stringify(joinDays(joinDays(a, b), c));
      expect(JSON.stringify(joinDays(joinDays(c, joinDays(b, a)), b))).toBe(all);
    }),
  );
});

test('a study gives its marked positions, each with a solution that ends on the solver’s move', () => {
  const line = 'e3e4 d6d5 e4d5 e6d5 d3d4 c6c5 d4c5 b6c5'.split(' ');
  const moves: Study['moves'] = line.map((uci, index) => ({ parent: index - 1, uci }));
  Object.assign(moves[1] ?? {}, { comment: '[%cal Ge4d5]' });
  Object.assign(moves[3] ?? {}, { comment: 'Hold the centre [%csl Gd4]' });
  Object.assign(moves[6] ?? {}, { marks: [1] });
  const study: Study = { variant: 'makruk', tags: [], result: '*', moves };
  const marked = problemsIn(study).filter(({ isMarked }) => isMarked);
  expect(marked.map(({ at }) => positionAt(study, at))).toMatchObject([
    { moves: ['e3e4'], comment: '' },
    { moves: ['d3d4', 'c6c5', 'd4c5'], comment: 'Hold the centre' },
    { moves: ['d4c5'] },
  ]);
});

test('the teacher’s positions take any mate, and come round to one that was skipped', () => {
  const solved = new Set(['position.a.0']);
  const positions = [0, 1, 2].map(() => ({ ...MATE, moves: ['b2b8'], comment: '' }));
  const controller = new PositionsController(positions, 'position.a', (subject) => solved.has(subject));
  expect(controller.place.value).toBe(1);
  controller.next();
  controller.loop.tryMove('c1c8');
  expect([controller.place.value, controller.loop.state.result]).toEqual([2, 'solved']);
  solved.add('position.a.2');
  controller.next();
  expect([controller.place.value, controller.hasNext]).toEqual([1, false]);
});

test.each(families)('the course for %s is made of lessons, themes and chases that exist', (family) => {
  const [meetings, ids] = [meetingsOf(family), (all: { id: string }[]) => all.map(({ id }) => id)];
  const [lessons, tasks] = [meetings.flatMap(({ lessons }) => lessons), meetings.flatMap(({ homework }) => homework)];
  expect([meetings.length, new Set(lessons).size]).toEqual([12, lessons.length]);
  expect(ids(lessonsOf(family))).toEqual(expect.arrayContaining(lessons));
  const themes = [...meetings, ...tasks].flatMap((one) => ('theme' in one ? (one.theme ?? []) : []));
  expect(ids(syllabus.themes())).toEqual(expect.arrayContaining(themes));
  expect(ids(syllabus.chases())).toEqual(
    expect.arrayContaining(tasks.flatMap((one) => ('ending' in one ? one.ending : []))),
  );
});

test('a tablet’s classes, pupils and attempts open as they were stored', () => {
  const { localStorage: stored, databases } = frozenDevice('0.2-classes');
  for (const [key, value] of Object.entries(stored).filter(([key]) => /\.(school|classes)$/.test(key))) {
    localStorage.setItem(key, value);
    dispatchEvent(Object.assign(new Event('storage'), { key }));
  }
  const work = databases.flatMap(({ name, stores }) =>
    Object.entries(stores.attempts ?? {}).map(([id, day]) => {
      const role = roleOf({ id: name.replace('mekong.', ''), editor: '' })[0].value;
      const all = itemOf(attemptsOf().kind, id, day)?.attempts;
      return [role.name, known.value.homework[role.class]?.map((one) => solvedFor(one, all).size), all?.[0]?.misses];
    }),
  );
  expect(work.sort()).toEqual([
    ['Rithy <b>', [0, 0, 0], 3],
    ['សុភា ចាន់', [0, 1, 0], 0],
  ]);
  expect(known.value.rosters[0]?.pupils).toHaveLength(3);
});

test('a day in the Buddhist era is the same day', () => {
  expect(['2570-01-31', '2027-01-31'].map(commonEra)).toEqual(['2027-01-31', '2027-01-31']);
});
