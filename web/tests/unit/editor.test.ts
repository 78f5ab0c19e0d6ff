import { expect, test } from 'vitest';
import { changed, draftOf, readDraft, withPiece, type Draft } from '../../src/features/study/editor/draft';
import { viewPosition } from '../../src/platform/rules';
import type { Role, Square, Variant } from '../../src/platform/rules/types';
import '../../tools/rules';

const put = (draft: Draft, role: Role, square: Square) =>
  changed(draft, { pieces: withPiece(draft.pieces, { color: 'white', role, promoted: false }, square) });
const tail = ({ fen }: Draft) => fen.slice(fen.indexOf(' ') + 1);

test.each<[Variant, string, string[]]>([
  ['makruk', '4k3/8/8/8/8/8/8/R2K4 b', ['black one-rook 3/16 due', 'black two-rooks 3/8']],
  ['ouk', '4k3/8/8/8/8/8/8/RR1K4 w', ['black two-rooks 5/8 due']],
  ['makruk-school', '4k3/8/4p3/8/8/8/8/RR1K4 b', ['black two-rooks 0/8 due']],
  ['makruk', '3mk3/8/8/8/8/8/8/R2K4 w', ['white board 0/64', 'black board 1/64']],
  ['ouk', '3mk3/8/8/8/8/PP6/8/R2K4 b', ['black board 0/64']],
  ['makruk', '3mk3/8/8/8/8/PP6/8/R2K4 b', []],
  ['ouk-casual', '4k3/8/8/8/8/8/8/R2K4 b', []],
  ['makruk', '8/8/8/8/8/8/8/R2K4 b', []],
])('the counts on offer in %s, %s, and each is played as it was set', (variant, fen, expected) => {
  const draft = draftOf(variant, fen);
  const offered = draft.possibleCounts.map(
    ({ side, basis, firstNumber, lastNumber, due }) =>
      `${side} ${basis} ${firstNumber}/${lastNumber}${due ? ' due' : ''}`,
  );
  expect(offered).toEqual(expected);
  for (const { side, limit, basis } of draft.possibleCounts)
    for (const turn of ['white', 'black'] as const) {
      const { fen } = changed(changed(draft, { count: { side, limit, number: 6 } }), { turn });
      expect(viewPosition({ variant, fen, actions: [] }).count).toMatchObject({ side, basis, number: 6 });
    }
});

test('a count is kept until the chaser’s pieces set another', () => {
  const draft = draftOf('makruk', '4k3/8/8/8/8/8/8/R2K4 b - 32 20 1');
  expect(tail(put(draft, 'king', 'c2'))).toBe('b - 32 20 1');
  expect(tail(put(draft, 'rook', 'b1'))).toBe('b - - 0 1');
  expect(tail(changed(draft, { variant: 'ouk-casual' }))).toBe('b De - 0 1');
});

test('only the leaps that can apply are kept', () => {
  const draft = draftOf('ouk', '3mk3/8/8/8/8/8/8/3KM3 w DEde - 0 1');
  expect(tail(put(draft, 'king', 'c2'))).toBe('w Ede - 0 1');
  expect(tail(put(draft, 'rook', 'a8'))).toBe('w DEd - 0 1');
  expect(tail(put({ ...draft, variant: 'ouk-casual' }, 'rook', 'a8'))).toBe('w DEde - 0 1');
  const makruk = changed(draft, { variant: 'makruk' });
  expect(tail(makruk)).toBe('w - - 0 1');
  expect(tail(changed(makruk, { variant: 'makruk-old' }))).toBe('w DEde - 0 1');
});

const KINGS = '4k3/8/8/8/8/8/8/3K4';

test.each<[Variant, string, object]>([
  ['ouk', ' ', { kind: 'empty' }],
  ['ouk', '8/8 w', { kind: 'rank-count', found: 2 }],
  ['ouk', `${KINGS}K w`, { kind: 'rank-length', text: '1', found: 9 }],
  ['ouk', `ก${KINGS} w`, { kind: 'unknown-piece', text: 'ก' }],
  ['ouk', `~${KINGS} w`, { kind: 'promotion-mark' }],
  ['ouk', KINGS, { kind: 'missing-side' }],
  ['ouk', `${KINGS} x`, { kind: 'bad-side', text: 'x' }],
  ['ouk', `${KINGS} w KQkq`, { kind: 'bad-rights', text: 'KQkq' }],
  ['ouk', `${KINGS} w - - 0 99999`, { kind: 'bad-number', text: '99999' }],
  ['ouk', `${KINGS} w - - 0 1 1`, { kind: 'too-many-fields', found: 7 }],
  ['ouk', '8/8/8/8/8/8/8/3K4 w', { kind: 'no-king', color: 'black' }],
  ['ouk', '4k3/8/8/8/8/8/8/RRRK4 w', { kind: 'too-many', color: 'white', role: 'rook', found: 3, most: 2 }],
  ['ouk', '4k3/8/8/8/8/PPPPPPPP/8/1MMK4 w', { kind: 'pawns-and-queens', color: 'white' }],
  ['ouk', '4k3/p7/8/8/8/8/8/3K4 w', { kind: 'misplaced-pawn', color: 'black', text: 'a7' }],
  ['ouk', '8/8/8/8/8/8/8/3Kk3 w', { kind: 'kings-touch' }],
  ['ouk', 'R3k3/8/8/8/8/8/8/3K4 w', { kind: 'waiting-in-check', color: 'black' }],
  ['ouk', 'R3k2R/8/3N4/8/8/8/8/3K4 b', { kind: 'too-many-checkers', color: 'black' }],
  ['makruk', `${KINGS} w D`, { kind: 'no-leaps' }],
  ['ouk', `${KINGS} w E`, { kind: 'leaper-not-home', color: 'white', role: 'queen', text: 'e1' }],
  ['ouk-casual', `${KINGS} w - 16 0 1`, { kind: 'no-count' }],
  ['ouk', `${KINGS} w - 15 0 1`, { kind: 'count-limit', found: 15 }],
  ['makruk', '4k3/8/p7/8/8/8/8/3K4 w - 128 0 1', { kind: 'count-with-pawns' }],
])('%s, “%s” is refused with its cause', (variant, fen, problem) => {
  const draft = readDraft(variant, fen);
  expect('kind' in draft ? draft : draft.problem).toMatchObject(problem);
});
