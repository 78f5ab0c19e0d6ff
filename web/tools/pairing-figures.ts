/** Times the pairing of each round of a Swiss tournament of 500, in the bundle that the browser runs. */
import { readFileSync } from 'node:fs';
import { initSync, nextRound, viewSection, type SectionRecord } from '../src/platform/wasm/events';

const [PLAYERS, ROUNDS] = [500, 11];
const outcomes = ['white', 'white', 'draw', 'black', 'black'] as const;

initSync({ module: readFileSync(new URL('../src/platform/wasm/events_bg.wasm', import.meta.url)) });

const players = Array.from({ length: PLAYERS }, (_, number) => ({ name: `${number + 1}`, class: '', school: '' }));
const record: SectionRecord = { format: { kind: 'swiss', rounds: ROUNDS }, players, changes: [] };
const times: number[] = [];
let random = 1;
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  const pairings = nextRound(record, false);
  times.push(Math.round(performance.now() - start));
  if (typeof pairings === 'string') throw new Error(pairings);
  record.changes.push({ kind: 'pair', pairings });
  for (const board of pairings.keys()) {
    random = (random * 48271) % 2147483647;
    record.changes.push({ kind: 'score', round, board, game: 0, outcome: outcomes[random % outcomes.length] });
  }
}
console.log(`${PLAYERS} players, milliseconds to pair each round: [${times.join(', ')}]`);

const start = performance.now();
viewSection(record);
console.log(`Replaying it all and ranking, as after each result: ${Math.round(performance.now() - start)} ms`);
