import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Connection } from '../../src/live/connection';
import { Feed } from '../../src/live/feed';
import type { Command, LiveGame } from '../../src/live/protocol';
import { premoves, viewPosition } from '../../src/rules';
import type { GameRecord, Variant } from '../../src/rules/types';
import '../../tools/rules';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function seated() {
  const sent: Command[] = [];
  const connection = { watch: () => undefined, command: (_: string, command: Command) => sent.push(command) > 0 };
  const feed = new Feed(connection as unknown as Connection, 'GAME', 'CODE');
  const tell = (version: number, step: number, ...actions: string[]) =>
    feed.hear({ type: 'game', seat: 'white', game: { version, step, actions, status: 'playing' } as LiveGame });
  const refuse = (code: string) => feed.hear({ type: 'refused', code, detail: '' });
  tell(1, 0);
  return { feed, sent, tell, refuse };
}

test('actions go one at a time, and again until they are acknowledged', () => {
  const { feed, sent, tell, refuse } = seated();
  const [count, move] = [
    { type: 'play', step: 0, action: 'count-start' },
    { type: 'play', step: 1, action: 'e3e4' },
  ];
  feed.play('count-start');
  feed.play('e3e4');
  tell(2, 0);
  refuse('busy');
  vi.runAllTimers();
  tell(3, 1, 'count-start');
  feed.resume();
  tell(4, 2, 'count-start', 'e3e4');
  feed.resume();
  expect(sent).toEqual([count, count, move, move]);
  expect(feed.unacknowledged.value).toEqual([]);
});

test('an older state is ignored, and actions that the game has passed by are dropped', () => {
  const { feed, sent, tell } = seated();
  tell(5, 2, 'e3e4', 'd6d5');
  tell(4, 1, 'e3e4');
  feed.play('count-start', 'e4d5');
  tell(6, 3, 'e3e4');
  expect(sent).toEqual([{ type: 'play', step: 2, action: 'count-start' }]);
  expect(feed.unacknowledged.value).toEqual([]);
});

test.each<Variant>(['ouk-casual', 'ouk', 'makruk'])('every legal move was a premove a turn before: %s', (variant) => {
  const record: GameRecord = { variant, actions: [] };
  let ahead: string[] | undefined;
  for (let ply = 0; ply < 80; ply++) {
    const { moves, outcome } = viewPosition(record);
    if (ahead) expect(ahead).toEqual(expect.arrayContaining(moves.map(({ uci }) => uci.slice(0, 4))));
    if (outcome) break;
    ahead = premoves(record);
    record.actions.push(moves[(ply * 7919) % moves.length]?.uci ?? '');
  }
  expect(premoves({ variant, actions: [] }).includes('e8g7')).toBe(variant !== 'makruk');
});
