import { expect, test } from 'vitest';
import { BoardInput } from '../../src/chess/board/input';
import { premoves, viewPosition } from '../../src/platform/rules';
import type { GameRecord, Square } from '../../src/platform/rules/types';
import '../../tools/rules';

/** What White's taps come to: the moves tried, the premove, and the square whose piece is held. */
function after(taps: string, actions: string[] = []) {
  const record: GameRecord = { variant: 'makruk', actions };
  const [position, tried] = [viewPosition(record), [] as string[]];
  let premove: string | undefined;
  const input = new BoardInput({
    position,
    mover: 'white',
    premoving:
      position.turn === 'black' ? { moves: premoves(record), onChoose: (move) => (premove = move) } : undefined,
    onTry: (from, to) => tried.push(from + to),
  });
  for (const square of taps.split(' ')) input.choose(square as Square);
  return { tried: tried.join(' ') || undefined, premove, held: input.held?.square };
}

test.each([
  ['e3', { held: 'e3' }],
  ['e3 e3', {}],
  ['e3 d3', { held: 'd3' }],
  ['e6 e5', {}],
  ['e3 e4', { tried: 'e3e4' }],
  ['e3 e6', { tried: 'e3e6' }],
])('on its turn, %s gives %o', (taps, expected) => {
  expect(after(taps)).toEqual(expected);
});

test.each([
  ['d3 d4', { premove: 'd3d4' }],
  ['d3 e4', { premove: 'd3e4' }],
  ['d3 d4 b1', { premove: 'd3d4', held: 'b1' }],
  ['d3 d4 b1 b1', { premove: 'd3d4' }],
  ['d3 d4 b1 b5', { premove: 'd3d4' }],
  ['d3 d4 b1 d2', { premove: 'b1d2' }],
  ['d3 d4 b5', {}],
])('ahead of its turn, %s gives %o', (taps, expected) => {
  expect(after(taps, ['e3e4', 'f6f5', 'h3h4'])).toEqual(expected);
});
