import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/platform/engine/packing';
import * as scalar from '../../src/platform/wasm/engine_scalar';
import * as simd from '../../src/platform/wasm/engine_simd';
import { pinnedTurns } from '../../tools/pinned';

const read = (name: string) => readFileSync(new URL(`../../src/platform/wasm/${name}`, import.meta.url));

test(
  'both engine bundles play the native engine’s moves, through the same number of nodes',
  { timeout: 300_000 },
  () => {
    scalar.initSync({ module: read('engine_scalar_bg.wasm') });
    simd.initSync({ module: read('engine_simd_bg.wasm') });
    const network = read('networks/levels.mknn');
    const [withScalar, withSimd] = [new scalar.Computer(network), new simd.Computer(network)];

    // The scalar bundle is slow. An odd step takes turns of both sides from every game, and the browser plays them all.
    const turns = pinnedTurns.filter((_, index) => index % 5 === 0);
    expect(turns.length).toBeGreaterThan(500);
    for (const { parameters, actions } of turns) {
      const turn = withSimd.play(...parameters);
      expect(turn.actions).toEqual(actions);
      expect(withScalar.play(...parameters)).toEqual(turn);
    }
  },
);

test.each(['levels', 'sian'])('the network of %s travels without a change', (name) => {
  const network = read(`networks/${name}.mknn`);
  const extreme = Buffer.concat([network.subarray(0, 8), Buffer.alloc(1200, Buffer.from([0, 128, 255, 127, 0, 0]))]);
  for (const bytes of [network, extreme]) expect(bytes.equals(unpack(pack(bytes)))).toBe(true);
});
