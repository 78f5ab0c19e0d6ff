import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SavedTournament } from '../../src/data/tournaments/saved';
import { tournamentsOf } from '../../src/data/tournaments/store';
import { split, type Split } from '../../src/features/school/entry/sections';
import { initSync as initEvents } from '../../src/platform/wasm/events';
import { decodeFile, initSync } from '../../src/platform/wasm/records';
import { restored } from './merging';

test('a list is decoded from UTF-8, UTF-16 and Windows-874, and a workbook is refused', () => {
  initSync({ module: readFileSync(new URL('../../src/platform/wasm/records_bg.wasm', import.meta.url)) });
  const [thai, khmer] = ['มด,ป.5\nสมชาย,ป.6\n', 'សុខ ដារ៉ា\t៧ក\n'];
  expect(decodeFile(Buffer.from(`\ufeff${khmer}`))).toBe(khmer);
  expect(decodeFile(Buffer.from(`\ufeff${khmer}`, 'utf16le'))).toBe(khmer);
  expect(decodeFile(Buffer.from(`\ufeff${thai}`, 'utf16le').swap16())).toBe(thai);
  expect(decodeFile(Buffer.from(Array.from(thai, (it) => it.charCodeAt(0) % 0xd60)))).toBe(thai);
  expect(decodeFile(Buffer.from('PK\x03\x04\x14\0\0\0\x08'))).toBeUndefined();
});

test('a list is split by class, by year or by age, with the unknown last', () => {
  initEvents({ module: readFileSync(new URL('../../src/platform/wasm/events_bg.wasm', import.meta.url)) });
  const classes = ['ม.10/1', 'ม.2/1', '', 'มัธยมศึกษาปีที่ ๒/๑', 'ม. ๒/2'];
  const players = classes.map((name, at) => ({ name: `${at}`, class: name, school: '', age: [13, 9, 10, 12][at] }));
  const groups = (by: Split, limits = '') =>
    split(players, by, limits).map((group) => `${group.name}: ${group.players.map(({ name }) => name).join('')}`);
  expect(groups('none')).toEqual([': 01234']);
  expect(groups('class')).toEqual(['ม.2/1: 13', 'ม. ๒/2: 4', 'ม.10/1: 0', ': 2']);
  expect(groups('year')).toEqual(['ม.2: 134', 'ม.10: 0', ': 2']);
  expect(groups('age', '12, ៩')).toEqual(['≤9: 1', '10–12: 23', '13+: 0', ': 4']);
});

/** One in which these players have withdrawn, in this order. */
const tournament = (...players: number[]): SavedTournament => ({
  version: 1,
  id: 't',
  revision: players.join(),
  updatedAt: 1,
  settings: { name: 'Cup', sections: [''], variant: 'makruk', makpong: false },
  sections: [{ format: { kind: 'round-robin' }, players: [] }],
  steps: players.map((player) => ({ section: 0, change: { kind: 'withdraw', player } })),
  undone: [],
  live: [],
});

test('a restore keeps every version of a tournament that no other continues', () => {
  const kept = (ours: SavedTournament, theirs: object) =>
    restored(tournamentsOf().kind, [ours], [theirs as SavedTournament])
      .map(({ revision }) => revision)
      .sort();
  expect(kept(tournament(1), tournament(1, 2))).toEqual(['1,2']);
  expect(kept(tournament(1, 2), tournament(1))).toEqual(['1,2']);
  expect(kept(tournament(1, 2), tournament(1, 3))).toEqual(['1,2', '1,3']);
  expect(kept(tournament(1), { ...tournament(1, 2), version: 1000 })).toEqual(['1', '1,2']);

  const codes = { white: 'W', black: 'B' };
  const live = [{ id: 'G', event: 'E', section: 0, round: 0, game: 0, white: 0, black: 1, codes }];
  expect(kept({ ...tournament(1), live }, tournament(1, 2))).toEqual(['1', '1,2']);
});

test('a tournament with a part missing or misshapen is not taken for one', () => {
  const saved = tournament(1);
  expect(v.is(SavedTournament, saved)).toBe(true);
  for (const damage of [
    { steps: [null] },
    { steps: [{ section: 1, change: {} }] },
    { steps: [{ section: -1, change: {} }] },
    { steps: [{ section: 0, change: {}, settings: null }] },
    { updatedAt: 9e15 },
    { settings: { ...saved.settings, name: [] } },
    { live: [{ id: 'G', event: '../../about', codes: { white: 'W', black: 'B' } }] },
    { undone: undefined },
    { live: [{}] },
    { sections: [] },
    { settings: { ...saved.settings, variant: 'chess' } },
  ]) {
    expect(v.is(SavedTournament, { ...saved, ...damage }), JSON.stringify(damage)).toBe(false);
  }
});
