import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { undone, viewGame, viewPosition, withAction } from '../../src/platform/rules';
import type { GameRecord, Variant } from '../../src/platform/rules/types';
import { Replay } from '../../src/platform/wasm/rules';
import '../../tools/rules';

const games = readFileSync(new URL('../../../crates/rules/tests/vectors/games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { variant: Variant; moves: string })
  .map(({ variant, moves }): GameRecord => ({ variant, automatic: true, actions: moves.split(' ') }));

function afresh({ variant, automatic, actions }: GameRecord) {
  const replay = new Replay(variant, undefined, automatic);
  for (const action of actions) replay.add(action);
  return [replay.game(0), replay.position()];
}

test('a kept game answers as a fresh one does, whatever was asked before', () => {
  const parts = fc.array(fc.tuple(fc.constantFrom(...games.slice(0, 6)), fc.nat(30)), { minLength: 20 });
  fc.assert(
    fc.property(parts, (asked) => {
      for (const [game, plies] of asked) {
        const record = { ...game, actions: game.actions.slice(0, plies) };
        expect([viewGame(record), viewPosition(record)]).toEqual(afresh(record));
        expect(viewPosition(game, plies)).toEqual(viewPosition(record));
      }
    }),
    { numRuns: 8, seed: 1 },
  );
});

test('a move replays nothing, and keeps the turns before it', () => {
  const record: GameRecord = { variant: 'makruk', actions: ['e3e4', 'd6d5', 'e4d5', 'a6a5'] };
  const { turns } = viewGame(record);
  const [add, prefix] = [vi.spyOn(Replay.prototype, 'add'), vi.spyOn(Replay.prototype, 'prefix')];
  const next = { ...record, actions: withAction(record, 'd5c6') };
  expect(next.actions.at(-1)).toBe('d5c6m');
  expect(viewGame(next).turns[3]).toBe(turns[3]);
  expect([add.mock.calls, prefix.mock.calls]).toEqual([[], []]);
  expect(undone(next)).toEqual(record.actions);
});

test('a record that does not replay is refused each time, and spoils no other', () => {
  const good: GameRecord = { variant: 'makpong', actions: ['e3e4', 'd6d5'] };
  for (const bad of ['e4e6', 'e4e6', 'nonsense']) expect(() => viewGame({ ...good, actions: ['e3e4', bad] })).toThrow();
  expect(() => withAction(good, 'e4e6')).toThrow();
  expect([viewGame(good), viewPosition(good)]).toEqual(afresh(good));
});
