import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { changeOutbox } from '../../src/data/live/outbox';
import { continues, recordOf, type SavedTournament } from '../../src/data/tournaments/saved';
import { saveTournament, tournamentWith } from '../../src/data/tournaments/store';
import { change, notice, question, redo, remove, take, undo } from '../../src/features/school/changes';
import { openLiveGames } from '../../src/features/school/live/opening';
import { askServer } from '../../src/features/school/live/polling';
import { disagreements, playedGames } from '../../src/features/school/live/results';
import { afterCheckingResults, pairNextRound } from '../../src/features/school/rounds/advance';
import { pairablePlayers, previewPairing, unpairedPlayers } from '../../src/features/school/rounds/byHand';
import { enterResult, setRealResultAside, toggleResult, withdraw } from '../../src/features/school/rounds/entries';
import { gamesOf, sectionsOrNone, type PlacedGame, type Section } from '../../src/features/school/views';
import type { LiveGame, Round, RulingOnBoards } from '../../src/platform/api/generated';
import { initSync, viewSection, type Format, type Outcome } from '../../src/platform/wasm/events';
import { frozenDevice } from '../../tools/frozen';
import './browser';

/** As much of the server as a round needs. */
const server = { isUp: true, games: new Map<string, Partial<LiveGame>>() };

function answer(path: string, body: Round & RulingOnBoards): object {
  if (path.endsWith('rounds')) {
    const ids = body.boards.map((_, at) => `G${server.games.size + at}`);
    for (const id of ids) server.games.set(id, { id, status: 'playing', actions: [] });
    return { event: 'E', boards: ids.map((game) => ({ game, white: `${game}W`, black: `${game}B` })) };
  }
  for (const { game, white, black } of path.endsWith('rulings') ? body.boards : []) {
    const known = server.games.get(game);
    const winner = { 'white-forfeits': 'black', 'black-forfeits': 'white' }[body.ruling as string];
    if (known?.status !== 'playing' || white !== `${game}W` || black !== `${game}B`) continue;
    Object.assign(known, { ruling: body.ruling, status: winner ? 'ended' : 'called-off', outcome: { winner } });
  }
  return { games: [...server.games.values()] };
}

beforeAll(() => {
  initSync({ module: readFileSync(new URL('../../src/platform/wasm/events_bg.wasm', import.meta.url)) });
  vi.stubGlobal('fetch', (path: string, { body = '{}' }: { body?: string }) =>
    server.isUp
      ? Promise.resolve(Response.json(answer(path, JSON.parse(body) as Round & RulingOnBoards)))
      : Promise.reject(new TypeError('offline')),
  );
});
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  server.isUp = true;
  question.value = notice.value = undefined;
  changeOutbox({ rulings: [] });
});
afterEach(() => void vi.useRealTimers());

function reply(label: string) {
  const chosen = question.value?.answers.find(([known]) => known === label);
  question.value = undefined;
  expect(chosen, label).toBeDefined();
  chosen?.[1]();
}

let made = 0;

function handle(id: string) {
  const saved = () => tournamentWith(id) as SavedTournament;
  const section = () => sectionsOrNone(saved())[0] as Section;
  const games = (round = section().rounds.length - 1) => gamesOf(section(), round);
  const game = (at: number) => games()[at] as PlacedGame;
  const onServer = (at: number) => server.games.get(saved().live[at]?.id ?? '') ?? {};
  return {
    ...{ id, saved, section, games, game, onServer },
    outcomes: (round?: number) => games(round).map(({ outcome }) => outcome),
    enter: (at: number, outcome?: Outcome) => enterResult(section(), game(at), outcome),
    open: () =>
      openLiveGames(
        section(),
        games().filter(({ outcome }) => !outcome),
      ),
    /** The pupils finish the live game that was opened in this place, and the teacher's device hears of it. */
    finish: async (at: number, winner?: 'white' | 'black') => {
      if (onServer(at).status === 'playing') Object.assign(onServer(at), { status: 'ended', outcome: { winner } });
      await askServer(id);
    },
  };
}

/** Four pupils, whose first round has been opened on their devices. */
async function running(format: Format = { kind: 'swiss', rounds: 3 }) {
  const cup = handle(`cup${++made}`);
  const players = ['A', 'B', 'C', 'D'].map((name) => ({ name, class: '', school: '' }));
  const settings = { name: 'Cup', sections: [''], variant: 'makruk' as const, makpong: false };
  saveTournament({
    version: 1,
    id: cup.id,
    settings,
    sections: [{ format, players }],
    steps: [],
    undone: [],
    live: [],
  });
  pairNextRound(cup.section(), false);
  await cup.open();
  const live = cup.saved().live.map(({ id }) => server.games.get(id));
  /** What the pupils of the first round have been told, once all that can be sent has been. */
  const told = async () => {
    for (let turns = 0; turns < 5; turns++) await new Promise(setImmediate);
    return live.map((game) => game?.ruling);
  };
  return { ...cup, told };
}

type Cup = Awaited<ReturnType<typeof running>>;

test.each<[string, (cup: Cup) => unknown]>([
  ['Undo', (cup) => undo(cup.id)],
  ['a second tap', (cup) => toggleResult(cup.section(), cup.game(0), 'black')],
  ['clearing it', (cup) => cup.enter(0)],
])('a wrong entry is flagged, made before or after the result, and %s brings the result back', async (_, mend) => {
  for (const isEarly of [true, false]) {
    const cup = await running();
    if (isEarly) cup.enter(0, 'black');
    await cup.finish(0, 'white');
    if (!isEarly) cup.enter(0, 'black');
    await cup.finish(1);
    expect(cup.outcomes()).toEqual(['black', 'draw']);
    expect(disagreements(cup.section()).map(({ game, real }) => [game.number, real])).toEqual([[1, 'white']]);
    mend(cup);
    expect([cup.outcomes(), disagreements(cup.section())]).toEqual([['white', 'draw'], []]);
  }
});

test.each([
  ['real.take', 'white', 0],
  ['real.keep', 'black', 1],
])('the next round waits for the teacher to decide: %s', async (choice, outcome, times) => {
  const [cup, goOn] = [await running(), vi.fn()];
  cup.enter(0, 'black');
  await cup.finish(0, 'white');
  afterCheckingResults(cup.section(), goOn);
  expect(goOn).not.toHaveBeenCalled();
  reply(choice);
  expect([cup.outcomes()[0], goOn.mock.calls.length, disagreements(cup.section())]).toEqual([outcome, times, []]);
});

test('Undo takes back the teacher’s last act, and never a result that came in', async () => {
  const cup = await running();
  change(cup.section(), { kind: 'edit', player: 0, details: { name: 'Ann', class: '', school: '' } });
  await cup.finish(0, 'white');
  undo(cup.id);
  expect([cup.section().players[0]?.name, cup.outcomes()]).toEqual(['A', ['white', undefined]]);
  undo(cup.id);
  expect([notice.value, cup.outcomes()]).toEqual(['undo.played', ['white', undefined]]);
  await cup.finish(1, 'black');
  redo(cup.id);
  expect([cup.section().players[0]?.name, cup.outcomes()]).toEqual(['Ann', ['white', 'black']]);
});

test('a real result stays through a stray tap, and can be set aside to play again', async () => {
  const cup = await running();
  await cup.finish(0, 'white');
  expect(toggleResult(cup.section(), cup.game(0), 'white')).toBe('real.stays');
  setRealResultAside(cup.section(), cup.game(0));
  await cup.finish(1);
  expect(cup.outcomes()).toEqual([undefined, 'draw']);
  undo(cup.id);
  expect(cup.outcomes()).toEqual(['white', 'draw']);
});

test('a knock-out’s real draw brings back its tie-break’s result too', async () => {
  const cup = await running({ kind: 'knock-out' });
  await cup.finish(0);
  await cup.finish(1, 'white');
  await cup.open();
  await cup.finish(2, 'black');
  cup.enter(0, 'black');
  expect(cup.outcomes()).toEqual(['black', 'white']);
  cup.enter(0);
  expect(cup.outcomes()).toEqual(['draw', 'black', 'white']);
});

const swap = (cup: Cup) =>
  change(cup.section(), { kind: 'seat', pairing: { white: cup.game(0).black, black: cup.game(0).white } });
const changeRules = (cup: Cup) => take(cup.id, { settings: { ...cup.section().settings, variant: 'ouk' } });
const both = (ruling: string) => [ruling, ruling];

test.each<[string, (cup: Cup) => unknown, (string | undefined)[]]>([
  ['swapping colours', swap, ['colors-swapped', undefined]],
  ['taking back the pairings', (cup) => change(cup.section(), { kind: 'unpair' }), both('pairings-taken-back')],
  ['undoing the pairings', (cup) => undo(cup.id), both('pairings-taken-back')],
  ['changing the rules', changeRules, both('rules-changed')],
  [
    'pairing by hand',
    (cup) => change(cup.section(), { kind: 'seat', pairing: { white: cup.game(0).white, black: cup.game(1).white } }),
    both('pairings-taken-back'),
  ],
])('%s warns of the running games, and then the pupils are told', async (_, act, rulings) => {
  const cup = await running();
  const before = cup.saved();
  act(cup);
  expect([cup.saved(), await cup.told()]).toEqual([before, [undefined, undefined]]);
  reply('running.end');
  expect(await cup.told()).toEqual(rulings);
});

test('pairing by hand offers a latecomer, and shows who is left with a bye', async () => {
  const cup = await running();
  change(cup.section(), { kind: 'enter', players: [{ name: 'E', class: '', school: '' }] });
  expect([unpairedPlayers(cup.section()), pairablePlayers(cup.section()).sort()]).toEqual([[4], [0, 1, 2, 3, 4]]);
  expect(previewPairing(cup.section(), { white: 4, black: 0 })).toEqual(['E – A', 'C – bye']);
});

test('changes that leave the games alone ask nothing', async () => {
  const cup = await running();
  take(cup.id, { settings: { ...cup.section().settings, name: 'Final', makpong: true } });
  change(cup.section(), { kind: 'enter', players: [{ name: 'E', class: '', school: '' }] });
  cup.enter(0, 'draw');
  expect([question.value, cup.saved().steps.length, await cup.told()]).toEqual([undefined, 4, [undefined, undefined]]);
});

test('a forfeit ends its game, asks first only if both have moved, and is never taken for a real result', async () => {
  const cup = await running();
  cup.onServer(1).actions = ['e3e4', 'd6d5'];
  await askServer(cup.id);
  cup.enter(1, 'both-absent');
  reply('running.end');
  cup.enter(0, 'white-by-forfeit');
  expect(await cup.told()).toEqual(['black-forfeits', 'both-forfeit']);
  await askServer(cup.id);
  undo(cup.id);
  expect(cup.outcomes()).toEqual([undefined, 'both-absent']);
});

test.each([
  ['withdraw.now', 'black-by-forfeit', 'white-forfeits'],
  ['withdraw.later', undefined, undefined],
])('withdrawing a pupil who is playing asks about the game: %s', async (choice, outcome, ruling) => {
  const cup = await running();
  const player = cup.game(0).white;
  withdraw(cup.section(), player);
  reply(choice);
  expect([cup.section().withdrawn, cup.outcomes()[0], await cup.told()]).toEqual([
    [player],
    outcome,
    [ruling, undefined],
  ]);
});

test('the next round ends the games that are left behind, and asks only about those that have begun', async () => {
  const cup = await running();
  cup.onServer(1).actions = ['e3e4', 'd6d5'];
  await askServer(cup.id);
  [0, 1].forEach((at) => cup.enter(at, 'draw'));
  pairNextRound(cup.section(), false);
  reply('running.end');
  expect([cup.section().rounds.length, await cup.told()]).toEqual([2, both('called-off')]);
});

test('the server is told when it is back, also of a deleted tournament, but not of what was undone', async () => {
  const [cup, deleted] = [await running(), await running()];
  server.isUp = false;
  swap(cup);
  reply('running.end');
  cup.enter(1, 'black-by-forfeit');
  undo(cup.id);
  remove(deleted.saved());
  expect(await cup.told()).toEqual([undefined, undefined]);
  server.isUp = true;
  vi.advanceTimersToNextTimer();
  expect([await cup.told(), await deleted.told()]).toEqual([['colors-swapped', undefined], both('called-off')]);
});

test('deleting one version of a tournament leaves the games that another holds', async () => {
  const cup = await running();
  saveTournament({ ...cup.saved(), id: `${cup.id}-2` });
  remove(cup.saved());
  expect(await cup.told()).toEqual([undefined, undefined]);
});

test('copies that heard the same results in another order are one, and a result is never merged away', async () => {
  const cup = await running();
  const opened = cup.saved();
  await cup.finish(1, 'black');
  await cup.finish(0, 'white');
  const heard = cup.saved();
  const reordered = { ...heard, steps: [...opened.steps, ...heard.steps.slice(1).reverse()] };
  cup.enter(0, 'draw');
  const entered = { ...opened, steps: [...opened.steps, ...cup.saved().steps.slice(-1)] };
  expect([continues(heard, reordered), continues(heard, opened), continues(cup.saved(), entered)]).not.toContain(false);
  expect([continues(opened, heard), continues(entered, heard), continues(heard, entered)]).not.toContain(true);
});

test('a result that was cleared in release 0.1 is flagged, not filled in on opening', async () => {
  const stored = frozenDevice('0.1').databases[0]?.stores.tournaments?.['4cdg5hi7mb'] as SavedTournament;
  saveTournament({ ...stored, live: stored.live.map((live) => ({ ...live, ended: 'white' })) });
  const cup = handle(stored.id);
  await askServer(cup.id);
  expect(cup.outcomes()).toEqual(['white', 'draw', undefined]);
  expect(disagreements(cup.section()).map(({ real }) => real)).toEqual(['white']);
});

test('changing the rules warns of a game that release 0.1 opened', async () => {
  const cup = await running();
  saveTournament({ ...cup.saved(), live: cup.saved().live.map((live) => ({ ...live, variant: undefined })) });
  changeRules(cup);
  reply('running.end');
  expect(await cup.told()).toEqual(both('rules-changed'));
});

test('whatever is done, a played game has a result, and the screen shows what a fresh replay gives', async () => {
  const acts: ((cup: Cup, at: number) => unknown)[] = [
    (cup, at) => cup.finish(at, at === 0 ? undefined : 'white'),
    (cup, at) => cup.games()[at] && toggleResult(cup.section(), cup.game(at), 'black'),
    (cup, at) => cup.games()[at] && cup.enter(at),
    (cup) => undo(cup.id),
    (cup) => redo(cup.id),
    (cup) => cup.games().length > 0 && swap(cup),
    (cup) => pairNextRound(cup.section(), false),
    (cup) => cup.open(),
  ];
  const stories = fc.array(fc.tuple(fc.constantFrom(...acts), fc.nat(2)), { minLength: 8, maxLength: 20 });
  const property = fc.asyncProperty(stories, async (story) => {
    const cup = await running();
    for (const [act, at] of story) {
      await act(cup, at);
      if (question.value) reply('running.end');
      const record = recordOf(cup.saved(), 0);
      expect(cup.section()).toMatchObject({ ...(record && (viewSection(record) as object)) });
      expect(playedGames([cup.section()]).filter(({ game }) => !game.outcome)).toEqual([]);
    }
  });
  await fc.assert(property, { numRuns: 30, seed: 1 });
}, 60_000);
