/** Just enough UCI to play the browser's engine against another in Node. For benchmarks only. */
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Computer, initSync, type GameRecord, type Variant } from '../src/platform/wasm/engine_simd';

function read(name: string): Buffer<ArrayBuffer> {
  return readFileSync(new URL(`../src/platform/wasm/${name}`, import.meta.url));
}

initSync({ module: read('engine_simd_bg.wasm') });
const computer = new Computer(read('networks/sian.mknn'));
let record: GameRecord = { variant: 'makruk', actions: [], automatic: true };

function answer(line: string): string | undefined {
  const [head = '', moves] = line.split(' moves');
  const [command, ...words] = head.split(' ');
  switch (command) {
    case 'uci':
      return 'id name Mekong (WebAssembly)\noption name UCI_Variant type combo var makruk var cambodian\nuciok';
    case 'isready':
      return 'readyok';
    case 'setoption':
      record = { ...record, variant: words.at(-1) as Variant };
      return undefined;
    case 'ucinewgame':
      computer.clear();
      return undefined;
    case 'position':
      record = { ...record, fen: words.slice(1).join(' ') || undefined, actions: moves?.match(/\S+/g) ?? [] };
      return undefined;
    case 'go': {
      const started = performance.now();
      const { actions, nodes } = computer.think(record, Number(words.at(-1)));
      return `info nodes ${nodes} time ${Math.round(performance.now() - started)}\nbestmove ${actions.join('')}`;
    }
    default:
      return `info string unknown command: ${line}`;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(line);
  if (reply) console.log(reply);
}
