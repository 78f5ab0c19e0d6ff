/** Importing this makes the rules usable in Node. */
import { readFileSync } from 'node:fs';
import { initSync } from '../src/wasm/rules';

initSync({ module: readFileSync(new URL('../src/wasm/rules_bg.wasm', import.meta.url)) });
