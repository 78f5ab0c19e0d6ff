import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Reply, Request } from '../src/platform/engine/protocol';
import { appFolder } from './built';

/** Puts these questions to one of the app's own workers in the page, and times each. */
export function askWorker(
  page: Page,
  name: 'worker' | 'sian-worker',
  questions: Request[],
): Promise<{ answer: unknown; milliseconds: number }[]> {
  const script = readdirSync(join(appFolder, 'assets')).find((file) => file.startsWith(`${name}-`)) ?? '';
  return page.evaluate(
    async ({ script, questions }) => {
      const worker = new Worker(`assets/${script}`);
      const results = [];
      for (const question of questions) {
        const started = performance.now();
        worker.postMessage(question);
        const answer = await new Promise((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<Reply>) => {
            if ('answer' in data) resolve(data.answer);
            if ('error' in data) reject(new Error(data.error));
          };
        });
        results.push({ answer, milliseconds: performance.now() - started });
      }
      return results;
    },
    { script, questions },
  );
}
