import type { Page } from '@playwright/test';
import { App, expect, test } from './app';

/** Ways for a real worker to fail in the middle of its next task. Each runs inside the worker. */
const faults = {
  // While the engine hands over some text, a module starts whose one instruction is `unreachable`.
  trap: () => {
    const module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
    TextDecoder.prototype.decode = (bytes?: Uint8Array) => {
      if (bytes) new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(module)));
      return '';
    };
  },
  uncaught: () => {
    self.postMessage = () =>
      setTimeout(() => {
        throw new Error('uncaught');
      });
  },
  silence: () => {
    self.postMessage = () => {
      console.log('dying');
      self.close();
    };
  },
};

type Fault = keyof typeof faults;

const scriptOf = (fault: Fault) => `(${String(faults[fault])})();`;

/** Has the next workers of this kind begin with a fault. */
async function spoil(page: Page, worker: 'worker' | 'sian-worker', fault: Fault, times?: number) {
  await page.route(
    `**/assets/${worker}-*.js`,
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: scriptOf(fault) + (await response.text()) });
    },
    { times },
  );
}

/** The app with a clock that the test can wind on, and the causes that it gives for its workers' failures. */
async function opened(page: Page) {
  const causes: string[] = [];
  page.on('console', (message) => causes.push(...(/^A worker failed: (.*)/.exec(message.text())?.slice(1) ?? [])));
  await page.clock.install();
  await page.goto('/');
  return { app: new App(page), causes };
}

async function waitOutSilence(page: Page, ask: () => Promise<void>) {
  await Promise.all([page.waitForEvent('console', (message) => message.text() === 'dying'), ask()]);
  await page.clock.runFor(20_000);
}

test('a game goes on by itself after a trap, an uncaught error and a silent death', async ({ page }) => {
  const { app, causes } = await opened(page);
  await app.start();
  await expect.poll(() => page.workers()).toHaveLength(1);
  // Whatever the computer answers, these stay legal.
  const turns = [
    ['trap', 'a1a2'],
    ['uncaught', 'h1h2'],
    ['silence', 'b1d2'],
  ] as const;
  for (const [turn, [fault, move]] of turns.entries()) {
    await page.workers().at(-1)?.evaluate(scriptOf(fault));
    await (fault === 'silence' ? waitOutSilence(page, () => app.play(move)) : app.play(move));
    await expect(app.moves()).toHaveCount(2 + 2 * turn);
  }
  expect(causes).toEqual([expect.stringContaining('RuntimeError'), 'Uncaught Error: uncaught', 'it went silent']);

  await test.step('an engine that keeps crashing says so, and the game waits', async () => {
    await spoil(page, 'worker', 'trap');
    await page.reload();
    await app.play('g1e2');
    await expect(page.getByRole('alert')).toContainText('The computer stopped working');
    await page.unrouteAll();
    await app.button('Try again').click();
    await expect(app.moves()).toHaveCount(8);
    await expect.poll(() => app.stored()).toMatchObject([{ plies: 8, opponent: { kind: 'computer', ranked: true } }]);
  });
});

test('review and analysis outlive their worker, and keep the player’s work', async ({ page }) => {
  const { app, causes } = await opened(page);
  await app.open({ variant: 'makruk' });
  await app.play('e3e4 d6d5');
  await app.button('Resign').click();
  await app.sheetButton('White').click();

  await spoil(page, 'sian-worker', 'uncaught');
  await app.sheet().getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('alert')).toContainText('The computer stopped working');
  await page.unrouteAll();
  await spoil(page, 'sian-worker', 'silence', 1);
  await waitOutSilence(page, () => app.button('Try again').click());
  await expect(page.getByText(/^Accuracy: White \d+% · Black \d+%$/)).toBeVisible();

  const lines = page.getByRole('list', { name: 'Best lines' }).getByRole('button');
  await app.button('Analyse').click();
  await expect(lines).toHaveCount(3);
  await spoil(page, 'sian-worker', 'trap');
  await page.workers().at(-1)?.evaluate(scriptOf('trap'));
  await app.play('c3c4');
  await expect(page.getByRole('alert')).toContainText('The computer stopped working');
  expect(causes.at(-1)).toContain('RuntimeError');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(lines).toHaveCount(3);
  await expect.poll(() => app.storedIn('studies')).toMatchObject([{ study: { moves: [{}, {}, { uci: 'c3c4' }] } }]);
  await app.expectStored('e3e4 d6d5 resign-white');
});
