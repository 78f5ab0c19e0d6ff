/** Importing this makes the rules usable in Node. */
import { readFileSync } from 'node:fs';
import { initSync } from '../src/platform/wasm/rules';

initSync({ module: readFileSync(new URL('../src/platform/wasm/rules_bg.wasm', import.meta.url)) });
