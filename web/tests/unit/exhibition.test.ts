import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rememberSeat } from '../../src/data/live/seats';
import type { LiveController } from '../../src/features/together/live/controller';
import { ownBoards, returnAddress } from '../../src/features/together/simul/entry';
import { Exhibition } from '../../src/features/together/simul/exhibition';
import type { LiveGame } from '../../src/platform/api/generated';
import { fakeSockets, gameAt } from './socket';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function board(number: number, ...actions: string[]): LiveGame {
  const game = gameAt(actions.length + 1, actions.length, ...actions);
  return { ...game, id: `B${number}`, event: { id: 'SHOW', board: number, host: 'white' } };
}

test('a host goes round 18 boards, and those who answer early wait for the next round', () => {
  const { hear } = fakeSockets();
  const numbers = Array.from({ length: 18 }, (_, at) => at + 1);
  const exhibition = new Exhibition(
    'SHOW',
    'white',
    numbers.map((number) => board(number)),
  );
  const tell = (game: LiveGame) => hear({ type: 'game', seat: 'white', game });
  exhibition.connection.start();
  numbers.forEach((number) => tell(board(number)));

  let [at, leave] = [0, () => undefined as unknown];
  const open = (number: number) => {
    leave();
    at = number;
    leave = exhibition.goRoundFrom(exhibition.board(number) as LiveController, open);
  };
  const play = (move: string) => {
    exhibition.board(at)?.act(move);
    vi.advanceTimersByTime(500);
  };
  open(1);
  for (const number of numbers) {
    expect(at).toBe(number);
    play('e3e4');
    tell(board(number, 'e3e4'));
    if (number === 10) tell(board(7, 'e3e4', 'd6d5'));
    if (number === 12) tell(board(2, 'e3e4', 'c6c5'));
  }
  expect(at).toBe(2);
  play('d3d4');
  expect(at).toBe(7);
  play('e4d5');
  expect(at).toBe(7);
  tell({ ...board(5, 'e3e4'), version: 9, offer: { by: 'black', kind: 'draw' } });
  vi.advanceTimersByTime(500);
  expect(at).toBe(5);

  // A board that is picked only to be looked at keeps the host.
  open(9);
  vi.advanceTimersByTime(3000);
  expect(at).toBe(9);
});

test('an exhibition’s code leads back to one’s board, unless it is unclear who has scanned it', () => {
  const games = [board(1), board(2), { ...board(3), status: 'ended' as const }];
  const hold = (id: string) => rememberSeat({ id, seat: 'black', code: 'CODE' });
  hold('B3');
  expect(returnAddress('SHOW', { games })).toBeUndefined();
  hold('B2');
  expect(returnAddress('SHOW', { games })).toBe('#/live/B2');
  hold('B1');
  expect([returnAddress('SHOW', { games }), ownBoards({ games })]).toEqual([undefined, games]);
  expect(returnAddress('SHOW', { games, seat: { game: 'B1', color: 'black' } })).toBe('#/live/B1');
  expect(returnAddress('SHOW', { games, seat: { game: 'B1', color: 'white' } })).toBe('#/simul/SHOW/');
});
