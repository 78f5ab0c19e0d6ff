import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as scalar from '../../src/wasm/engine_scalar';
import * as simd from '../../src/wasm/engine_simd';
import { pinnedTurns } from '../../tools/pinned';

const read = (name: string) => readFileSync(new URL(`../../src/wasm/${name}`, import.meta.url));

test(
  'both engine bundles play the native engine’s moves, through the same number of nodes',
  { timeout: 300_000 },
  () => {
    scalar.initSync({ module: read('engine_scalar_bg.wasm') });
    simd.initSync({ module: read('engine_simd_bg.wasm') });
    const network = read('networks/levels.mknn');
    const [withScalar, withSimd] = [new scalar.Computer(network), new simd.Computer(network)];

    expect(pinnedTurns.length).toBeGreaterThan(1000);
    for (const { parameters, actions } of pinnedTurns) {
      const turn = withSimd.play(...parameters);
      expect(turn.actions).toEqual(actions);
      expect(withScalar.play(...parameters)).toEqual(turn);
    }
  },
);
