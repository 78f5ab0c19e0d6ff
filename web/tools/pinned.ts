/** The games that pin the ranked levels' play, which the native engine made. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { ComputerTurn } from '../src/platform/engine/protocol';
import type { GameRecord, Level, Variant } from '../src/platform/rules/types';
import { levelStep } from '../src/platform/wasm/rules';
import './rules';
import { askWorker } from './worker';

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
export async function playInBrowser(
  page: Page,
  turns: PinnedTurn[],
): Promise<(ComputerTurn & { milliseconds: number })[]> {
  const questions = [
    { name: 'load', parameters: [] },
    ...turns.map(({ parameters }) => ({ name: 'play', parameters })),
  ];
  const answers = await askWorker(page, 'worker', questions);
  return answers.slice(1).map(({ answer, milliseconds }) => ({ ...(answer as ComputerTurn), milliseconds }));
}
