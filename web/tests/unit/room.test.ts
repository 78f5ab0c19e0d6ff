/** A tournament of several sections: its tables, its acts and its prizes. */
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Prizes, SavedTournament } from '../../src/data/tournaments/saved';
import { saveTournament, tournamentWith } from '../../src/data/tournaments/store';
import { change, notice, redo, take, undo } from '../../src/features/school/changes';
import { openFile } from '../../src/features/school/files';
import { openLiveGames } from '../../src/features/school/live/opening';
import { categoriesOf, teamCategory } from '../../src/features/school/prizes/prizes';
import { pairAll, pairNextRound } from '../../src/features/school/rounds/advance';
import { enterResult, excusableRounds } from '../../src/features/school/rounds/entries';
import { gamesOf, sectionsOrNone, type Section } from '../../src/features/school/views';
import { initSync, usualRegulations, type Format, type Player } from '../../src/platform/wasm/events';
import { frozenFile } from '../../tools/frozen';
import './browser';

beforeAll(() => {
  initSync({ module: readFileSync(new URL('../../src/platform/wasm/events_bg.wasm', import.meta.url)) });
});

/** The even ones are girls, and each is a year younger than the one before. */
const pupils = (count: number): Player[] =>
  Array.from({ length: count }, (_, at) => ({
    name: 'ABCDEFGH'.charAt(at),
    class: '',
    school: at < 2 ? 'Hill' : 'Lake',
    age: 13 - at,
    sex: at % 2 === 0 ? 'female' : 'male',
  }));

let made = 0;

function room(sizes: number[], format: Format = { kind: 'swiss', rounds: 3 }) {
  const id = `room${++made}`;
  const settings = { name: 'Cup', sections: sizes.map(String), variant: 'makruk' as const, makpong: false };
  const regulations = usualRegulations();
  const entered = sizes.map((size) => ({ format, regulations, players: pupils(size) }));
  saveTournament({ version: 2, id, settings, sections: entered, steps: [], undone: [], live: [] });
  const sections = () => sectionsOrNone(tournamentWith(id) as SavedTournament);
  const section = (at: number) => sections()[at] as Section;
  const games = (at: number) => gamesOf(section(at), section(at).rounds.length - 1);
  const tables = () => sizes.map((_, at) => games(at).map(({ number }) => number));
  const finish = (at: number) => {
    for (const game of games(at)) enterResult(section(at), game, game.white < game.black ? 'white' : 'black');
  };
  return { id, settings, sections, section, tables, finish };
}

test('all sections are paired as one act, at tables that run on through the room', () => {
  const { id, tables, finish, sections } = room([5, 6, 4]);
  pairAll(id);
  expect(tables()).toEqual([
    [1, 2],
    [3, 4, 5],
    [6, 7],
  ]);
  undo(id);
  expect(tables()).toEqual([[], [], []]);
  redo(id);
  finish(0);
  finish(2);
  pairAll(id);
  expect(sections().map(({ rounds }) => rounds.length)).toEqual([2, 1, 2]);
  undo(id);
  undo(id);
  redo(id);
  expect(sections().map(({ rounds }) => rounds.length)).toEqual([1, 1, 1]);
  redo(id);
  expect(tables()).toEqual([
    [1, 2],
    [3, 4, 5],
    [6, 7],
  ]);
});

test('a latecomer moves nobody who is playing, and shares no table', () => {
  const { id, tables, finish, section } = room([5, 4]);
  pairAll(id);
  change(section(0), { kind: 'enter', players: pupils(1) });
  change(section(0), { kind: 'seat', pairing: { white: 4, black: 5 } });
  expect(tables()).toEqual([
    [1, 2, 5],
    [3, 4],
  ]);
  finish(1);
  pairNextRound(section(1), false);
  expect(tables()).toEqual([
    [1, 2, 5],
    [4, 6],
  ]);
  finish(0);
  finish(1);
  pairAll(id);
  expect(tables()).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

test('a section that cannot be paired is named, and holds up no other', () => {
  const { id, tables, finish } = room([2, 4]);
  pairAll(id);
  finish(0);
  finish(1);
  pairAll(id);
  expect(notice.value).toBe('2 · refused.no-pairing');
  expect(tables()).toEqual([[1], [2, 3]]);
});

test('a half-point bye is offered for the rounds that the player has not played', () => {
  const { id, section, finish } = room([4]);
  pairAll(id);
  expect(excusableRounds(section(0), 0)).toEqual([0, 1, 2]);
  finish(0);
  change(section(0), { kind: 'enter', players: pupils(1) });
  expect([0, 4].map((player) => excusableRounds(section(0), player))).toEqual([
    [1, 2],
    [0, 1, 2],
  ]);
});

test('prizes go by sex, age and school, and can be limited to one each', () => {
  const { id, settings, section, sections, finish } = room([6], { kind: 'round-robin' });
  expect(categoriesOf(section(0))).toEqual([]);
  while (!section(0).isOver) {
    pairAll(id);
    finish(0);
  }
  const winners = (chosen: Partial<Prizes>) => {
    const prizes = { places: 2, girls: true, boys: false, ages: '๑๐', oneEach: false, counted: 3, ...chosen };
    take(id, { settings: { ...settings, prizes } });
    const categories = [...categoriesOf(section(0)), teamCategory(sections(), section(0).settings) ?? []].flat();
    return categories.map(({ winners }) => winners.map(({ place, name }) => `${place}${name}`).join(' '));
  };
  expect(winners({})).toEqual(['1A 2B', '1A 2C', '1D 2E', '1A 2B']);
  expect(winners({ oneEach: true, teams: 'school' })).toEqual(['1A 2B', '1C 2E', '1D 2F', '1Hill 2Lake']);
});

test('the beaten semi-finalists share third place', () => {
  const { id, section, finish } = room([8], { kind: 'knock-out' });
  while (!section(0).isOver) {
    pairAll(id);
    finish(0);
  }
  expect(categoriesOf(section(0))[0]?.winners.map(({ place }) => place)).toEqual([1, 2, 3, 3]);
});

test('the frozen tournament of release 0.2 opens with its tables, tie-breaks, half-point bye and prizes', async () => {
  const [id = ''] = await openFile(new Blob([String(frozenFile('0.2-tournaments', 'tournament.json'))]));
  const [first, second] = sectionsOrNone(tournamentWith(id) as SavedTournament) as [Section, Section];
  expect([first.tables, second.tables, first.tieBreaks[0]]).toEqual([[[1, 2]], [[3]], 'progressive']);
  expect(first.standings.map(({ points }) => points)).toEqual([1, 1, 0.5, 0, 0]);
  expect(categoriesOf(first).map(({ winners }) => winners.map(({ name }) => name).join(''))).toEqual(['BAE', 'AC']);
});

test('a class’s pupils are sent to the server by number, unless the teacher shows their names', async () => {
  const { id, settings, section } = room([2]);
  take(id, { settings: { ...settings, isPrivate: true } });
  pairAll(id);
  const sent: unknown[] = [];
  vi.stubGlobal('fetch', (_: string, { body }: { body: string }) => {
    sent.push(JSON.parse(body));
    return Promise.resolve(Response.json({ event: 'E', boards: [] }));
  });
  await openLiveGames(section(0), gamesOf(section(0), 0));
  await openLiveGames(section(0), gamesOf(section(0), 0), undefined, true);
  vi.unstubAllGlobals();
  expect(sent).toMatchObject([{ boards: [{ white: '#1', black: '#2' }] }, { boards: [{ white: 'A', black: 'B' }] }]);
});
