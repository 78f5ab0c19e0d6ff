/** Real wins over the levels, played by a stronger step of the browser's engine. */
import { readFileSync } from 'node:fs';
import { engineVersion, levelStep, viewGame } from '../src/platform/rules';
import type { Level, Variant } from '../src/platform/rules/types';
import { Computer, initSync } from '../src/platform/wasm/engine_simd';
import './rules';

export interface Win {
  variant: Variant;
  level: Level;
  seed: number;
  engine: number;
  color: 'white';
  actions: string[];
  moves: number;
}

initSync({ module: readFileSync(new URL('../src/platform/wasm/engine_simd_bg.wasm', import.meta.url)) });
const computer = new Computer(readFileSync(new URL('../src/platform/wasm/networks/levels.mknn', import.meta.url)));

/** The first win of at least `leastMoves`, trying seeds from `seed` up. */
export function winOver(level: Level, variant: Variant, seed: number, leastMoves = 0): Win {
  const record = { variant, actions: [] as string[] };
  const steps = [Math.max(5, levelStep(level) + 1), levelStep(level)];
  for (let ply = 0; !viewGame(record).outcome; ply++)
    record.actions.push(...computer.play(record, steps[ply % 2] ?? 1, seed).actions);

  const { outcome, turns } = viewGame(record);
  const moves = Math.ceil(turns.length / 2);
  if (outcome?.winner !== 'white' || moves < leastMoves) return winOver(level, variant, seed + 1, leastMoves);
  return { ...record, level, seed, engine: engineVersion(), color: 'white', moves };
}
