/** Runs the levels away from the page, so that the page never stalls. */
import * as scalar from '../wasm/engine_scalar';
import * as simd from '../wasm/engine_simd';
import network from '../wasm/networks/levels.mknn?url';
import type { LevelQuestions } from './protocol';
import { load, serve } from './serve';

const computer = load({ simd, scalar }, network, ({ Computer }, bytes) => new Computer(bytes));

serve<LevelQuestions>({
  load: async () => Boolean(await computer()),
  play: async (record, step, seed) => (await computer()).play(record, step, seed),
  playRung: async (record, rung, seed) => (await computer()).playRung(record, rung, seed),
  think: async (record, milliseconds) => (await computer()).think(record, milliseconds),
  acceptsDraw: async (record) => (await computer()).acceptsDraw(record),
});
