/** The games that pin the ranked levels' play, which the native engine made. */
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ComputerTurn } from '../src/engine/protocol';
import type { GameRecord, Level, Variant } from '../src/rules/types';
import { levelStep } from '../src/wasm/rules';
import { appFolder } from './built';
import './rules';

export interface PinnedTurn {
  level: Level;
  parameters: [record: GameRecord, step: number, seed: number];
  actions: string[];
}

export const pinnedTurns = readFileSync(new URL('../../crates/engine/tests/pinned.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .flatMap((line) => {
    const { variant, level, seed, actions } = JSON.parse(line) as {
      variant: Variant;
      level: Level;
      seed: number;
      actions: string;
    };
    const turns = (actions.match(/(count-\S+ )?\S+/g) ?? []).map((turn) => turn.split(' '));
    return turns.map((actions, ply): PinnedTurn => ({
      level,
      parameters: [{ variant, actions: turns.slice(0, ply).flat() }, levelStep(level), seed],
      actions,
    }));
  });

/** Has the app's own worker play these turns in the page, and times each. */
export function playInBrowser(page: Page, turns: PinnedTurn[]): Promise<(ComputerTurn & { milliseconds: number })[]> {
  const script = readdirSync(join(appFolder, 'assets')).find((name) => name.startsWith('worker-')) ?? '';
  return page.evaluate(
    async ({ script, turns }) => {
      const worker = new Worker(`assets/${script}`);
      const results = [];
      for (const request of [
        { name: 'load', parameters: [] },
        ...turns.map(({ parameters }) => ({ name: 'play', parameters })),
      ]) {
        const started = performance.now();
        worker.postMessage({ id: 0, ...request });
        const { data } = await new Promise<MessageEvent<{ answer: ComputerTurn }>>((resolve) =>
          worker.addEventListener('message', resolve, { once: true }),
        );
        results.push({ ...data.answer, milliseconds: performance.now() - started });
      }
      return results.slice(1);
    },
    { script, turns },
  );
}
