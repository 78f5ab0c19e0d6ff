import { expect, test } from 'vitest';
import { stores } from '../../src/platform/storage/database';
import { frozenDevice, releases } from '../../tools/frozen';

const sources = import.meta.glob<string>(['../../src/**/*.{ts,tsx}', '!**/wasm/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const devices = releases.map(frozenDevice);

test('every name that is remembered has a frozen sample', () => {
  const calls = Object.values(sources).flatMap((source) => [
    ...source.matchAll(/(?:remembered|personal|= preference|changePreference|localStore)\(\s*(?:\w+, )?\[?('\w+')/g),
  ]);
  const sampled = devices.flatMap(({ localStorage }) => Object.keys(localStorage));
  const keys = calls.map(([, name = '']) => `mekong.${name.replaceAll("'", '')}`);
  expect(new Set(keys)).toEqual(new Set(sampled.map((key) => `mekong.${key.split('.').at(-1) ?? ''}`)));
});

test('every store of the database has a frozen sample', () => {
  const sampled = devices
    .flatMap(({ databases }) => databases.filter(({ name }) => /^mekong(?!\.ledger)(\.\w+)?$/.test(name)))
    .flatMap(({ stores }) => Object.keys(stores).filter((name) => Object.keys(stores[name] ?? {}).length > 0));
  expect(new Set(stores)).toEqual(new Set(sampled));
});

test('nothing else reaches the device’s storage', () => {
  const direct = /\b(localStorage|sessionStorage|indexedDB)[.[]|\bopenDB\b|document\.cookie/;
  const files = Object.keys(sources).filter((path) => direct.test(sources[path] ?? ''));
  expect(files.map((path) => path.replace('../../src/', '')).sort()).toEqual([
    'chess/drafts.ts',
    'platform/engine/tables.ts',
    'platform/older/channel.ts',
    'platform/storage/database.ts',
    'platform/storage/erase.ts',
    'platform/storage/ledger.ts',
    'platform/storage/local.ts',
  ]);
});
