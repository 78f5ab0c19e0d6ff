import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { GameRecord } from '../../src/platform/rules/types';
import * as scalar from '../../src/platform/wasm/study_scalar';
import * as simd from '../../src/platform/wasm/study_simd';
import { program } from '../../tools/built';

interface Printed {
  accuracy: Record<'white' | 'black', number>;
  moves: { mark: string | null; best: string }[];
}

const read = (name: string) => readFileSync(new URL(`../../src/platform/wasm/${name}`, import.meta.url));

const games: GameRecord[] = [
  { variant: 'ouk-casual', actions: 'e3e4 c6c5 b1d2 b8c6 g1e2 d6d5 d2c4 h6h5'.split(' ') },
  { variant: 'makruk', fen: '4k3/4mr2/6R1/1PK4R/7p/8/8/7r b', actions: ['e8f8', 'h5h8'] },
];

test('both study bundles review a game as `mekong review` does', () => {
  scalar.initSync({ module: read('study_scalar_bg.wasm') });
  simd.initSync({ module: read('study_simd_bg.wasm') });
  const network = read('networks/sian.mknn');
  for (const game of games) {
    const input = `${game.fen ? `[FEN "${game.fen}"]` : ''}\n${game.actions.join(' ')} *`;
    const options = ['review', '-', '--variant', game.variant, '--json'];
    const { accuracy, moves } = JSON.parse(execFileSync(program, options, { input, encoding: 'utf8' })) as Printed;
    const marked = moves.flatMap(({ mark, best }, ply) => (mark ? [[ply, mark, best]] : []));
    expect(marked).not.toEqual([]);

    const review = new simd.Analyst(network).review(game, () => undefined);
    expect(review.mistakes.map(({ ply, severity, better }) => [ply, severity, better[0]])).toEqual(marked);
    expect(review.accuracy).toEqual([accuracy.white, accuracy.black]);
    expect(new scalar.Analyst(network).review(game, () => undefined)).toEqual(review);
  }
});
