/** Learners of five strengths, who are rungs of the ladder themselves, play whom the start screen suggests. */
import { readFileSync } from 'node:fs';
import type { Result } from '../src/data/journey/results';
import { evenRung, ratingFrom } from '../src/data/journey/rating';
import { viewPosition } from '../src/platform/rules';
import type { Color, Variant } from '../src/platform/rules/types';
import { Computer, initSync } from '../src/platform/wasm/engine_simd';
import { follow, SETTLING, share } from './learner';
import './rules';

const named = process.argv.slice(2).map(Number);
const STRENGTHS = named.length > 0 ? named : [2, 6, 10, 14, 18];
const COUNTED = 40;

initSync({ module: readFileSync(new URL('../src/platform/wasm/engine_simd_bg.wasm', import.meta.url)) });
const computer = new Computer(readFileSync(new URL('../src/platform/wasm/networks/levels.mknn', import.meta.url)));

/** White's score, as the learner is White until they choose otherwise. */
function play(variant: Variant, rungs: Record<Color, number>, seed: number): Result['score'] {
  const record = { variant, actions: [] as string[] };
  for (;;) {
    const { turn, outcome, drawOffered } = viewPosition(record);
    if (outcome) return !outcome.winner ? 0.5 : outcome.winner === 'white' ? 1 : 0;
    const { actions, acceptsDraw } = computer.playRung(record, rungs[turn], 2 * seed + Number(turn === 'white'));
    record.actions.push(...(drawOffered && acceptsDraw ? ['draw'] : actions));
  }
}

for (const variant of ['ouk-casual', 'makruk'] as const) {
  for (const white of STRENGTHS) {
    const results = follow(SETTLING + COUNTED, (black, game) => play(variant, { white, black }, 1000 * white + game));
    const [won, drawn, lost] = ([1, 0.5, 0] as const).map((score) => Math.round(100 * share(results, score)));
    const even = evenRung(ratingFrom(results) ?? 0);
    console.log(`${variant}, as strong as ${white}: won ${won}%, drawn ${drawn}%, lost ${lost}%; even game ${even}`);
  }
}
