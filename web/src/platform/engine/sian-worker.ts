/** Runs full strength, the endgame tables and review away from the page. */
import type { GameRecord } from '../rules/types';
import network from '../wasm/networks/sian.mknn?url';
import * as scalar from '../wasm/study_scalar';
import * as simd from '../wasm/study_simd';
import type { SianQuestions } from './protocol';
import { load, report, serve } from './serve';
import { loadTables, makeTables } from './tables';

const analyst = load({ simd, scalar }, network, ({ Analyst }, bytes) => new Analyst(bytes));

async function prepared(record: GameRecord | undefined, prepare: typeof loadTables): Promise<scalar.Analyst> {
  if (record) await prepare(await analyst(), record);
  return analyst();
}

serve<SianQuestions>({
  playRung: async (record, rung, seed) => (await analyst()).playRung(record, rung, seed),
  load: async () => Boolean(await analyst()),
  think: async (record, milliseconds) => (await prepared(record, loadTables)).think(record, milliseconds),
  analyse: async (record, lines, time) => (await prepared(record, loadTables)).analyse(record, lines, time),
  probe: async (record) => (await prepared(record, makeTables)).probe(record) ?? null,
  drill: async (example, turn, moves, seed) => (await prepared(example, makeTables)).drill(example, turn, moves, seed),
  judge: async (record, uci) => (await prepared(record, loadTables)).judge(record, uci) ?? null,
  warning: async (record, uci) => (await prepared(record, loadTables)).warning(record, uci) ?? null,
  review: async (record, ending) => {
    const review = (await prepared(ending, makeTables)).review(record, (done) => report({ task: 'review', done }));
    report(undefined);
    return review;
  },
});
