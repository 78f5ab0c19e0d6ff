import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { SavedGame } from '../../src/data/games/saved';
import type { GameRecord } from '../../src/platform/rules/types';
import { program } from '../../tools/built';
import { serve } from '../../tools/serve';
import { awkwardTargets, paceTaps } from './taps';
import { countWrites, reloadAfterWrites } from './writes';

export { expect };

const axePath = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');
const axeSource = readFileSync(axePath, 'utf8');

/** What a player does, and sees, on one page. */
export class App {
  constructor(readonly page: Page) {
    reloadAfterWrites(page);
  }

  square = (name: string) => this.page.getByRole('gridcell', { name: new RegExp(`^${name}`) });
  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  sheetButton = (name: string) => this.page.getByRole('dialog').getByRole('button', { name, exact: true });
  sheet = () => this.page.getByRole('dialog');
  status = () => this.page.getByRole('heading', { level: 1 });
  notice = () => this.page.locator('.notice');
  moves = () => this.page.getByRole('list', { name: 'Moves' }).getByRole('button');
  count = () => this.page.getByRole('region', { name: 'The count' });

  async choose(...options: string[]) {
    for (const name of options) await this.page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  }

  /** Opens the start screen's options, unless they are open. */
  async options() {
    if (await this.sheet().isHidden()) await this.page.getByRole('button', { name: /^Options/ }).click();
    await this.sheet().waitFor();
  }

  /** Unless the options are already open, Easy takes the place of the journey's opponent. */
  async start(...options: string[]) {
    const wasOpen = await this.sheet().isVisible();
    await this.options();
    const journey = this.page.getByRole('radio', { name: /^Journey/, checked: true });
    if (!wasOpen && (await journey.count()) > 0) await this.choose('Easy');
    await this.choose(...options);
    await this.button('Play').click();
    await expect(this.square('a1')).toBeVisible();
  }

  async play(moves: string) {
    const [first = '', ...rest] = moves.match(/[a-h][1-8]/g) ?? [];
    await this.page.locator(`[data-square=${first}]`).tap();
    // The board is now known to take taps. Checking that for each would take most of a long game's time.
    const centres = await this.page.evaluate(
      (squares) =>
        squares.map((square) => {
          const { x, y, width } =
            document.querySelector(`[data-square=${square}]`)?.getBoundingClientRect() ?? new DOMRect();
          return [x + width / 2, y + width / 2] as const;
        }),
      rest,
    );
    for (const centre of centres) await this.page.touchscreen.tap(...centre);
  }

  /** Two taps 150 ms apart, this far `across` the target. `between` waits for what the first brings. */
  async doubleTap(target: Locator, between: () => Promise<unknown>, across = 1 / 2) {
    await target.click({ trial: true });
    const box = (await target.boundingBox()) ?? new DOMRect();
    const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
    await this.page.touchscreen.tap(x, y);
    await between();
    await this.quickly(() => this.page.touchscreen.tap(x + 3, y + 2));
  }

  /** The presses that `act` makes come 150 ms after the one before. */
  async quickly(act: () => Promise<unknown>) {
    await this.page.evaluate(() => (window.tapGap = 150));
    await act();
    await this.page.evaluate(() => (window.tapGap = 1000));
  }

  /** Axe finds nothing, nothing is wider than the screen, and a thumb can hit each target. */
  async expectAccessible() {
    const { page } = this;
    // A notice can come before the screen that it lies over.
    await page.locator('h1').first().waitFor({ state: 'attached' });
    // Left to itself, the builder loads axe twice for each check, and describes every element that passes.
    const isLoaded = await page.evaluate(() => 'axe' in window);
    if (!isLoaded) await page.evaluate(axeSource);
    const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().options({ resultTypes: ['violations'] });
    expect((await axe.analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect.soft(await page.evaluate(awkwardTargets), page.url()).toEqual([]);
  }

  /** What one of the database's stores holds, by key. */
  storedIn<T>(store: string) {
    return this.page.evaluate(
      (store) =>
        new Promise<T[]>((resolve) => {
          const opening = indexedDB.open('mekong');
          opening.onsuccess = () => {
            const reading = opening.result.transaction(store).objectStore(store).getAll();
            reading.onsuccess = () => resolve(reading.result as T[]);
          };
        }),
      store,
    );
  }

  /** The stored games, the oldest first. */
  async stored() {
    return (await this.storedIn<SavedGame>('games')).sort((a, b) => a.createdAt - b.createdAt);
  }

  async expectStored(...games: string[]) {
    await expect.poll(async () => (await this.stored()).map(({ record }) => record.actions.join(' '))).toEqual(games);
  }

  /** Writes straight to the database, behind the page's back. */
  async store(id: string, value: unknown, store = 'games') {
    await this.page.getByRole('main').waitFor();
    await this.page.evaluate(
      ({ id, value, store }) =>
        new Promise((resolve) => {
          const opening = indexedDB.open('mekong');
          opening.onsuccess = () => {
            const transaction = opening.result.transaction(store, 'readwrite');
            transaction.objectStore(store).put(value, id);
            transaction.oncomplete = resolve;
          };
        }),
      { id, value, store },
    );
  }

  /** Opens a game from a position, between friends unless told otherwise. */
  async open(record: Omit<GameRecord, 'actions'>, rest: Partial<SavedGame> = {}) {
    const game = {
      version: 1,
      id: 'set',
      createdAt: 1,
      updatedAt: 1,
      player: 'white',
      plies: 0,
      opponent: { kind: 'friend' },
    };
    await this.store('set', { ...game, record: { ...record, actions: [] }, ...rest });
    await this.page.goto('#/game/set');
    await this.page.reload();
    await expect(this.square('a1')).toBeVisible();
  }
}

export async function downloaded(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}

/** The shortest game among the rules' vectors that has this rule set and ending. */
export function shortestGame(variant: string, reason: string) {
  const games = readFileSync(new URL('../../../crates/rules/tests/vectors/games.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { variant: string; moves: string; outcome?: { reason: string } })
    .filter((game) => game.variant === variant && game.outcome?.reason === reason);
  return games.map(({ moves }) => moves.split(' ')).reduce((a, b) => (b.length < a.length ? b : a));
}

/** What goes wrong in a context's pages from now on. */
export function faultsOf(context: BrowserContext) {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  context.on('request', (request) => {
    if (!/^(data:|blob:|http:\/\/(127\.0\.0\.1|classroom\.test):)/.test(request.url()))
      faults.push(`third party: ${request.url()}`);
  });
  return faults;
}

export const test = base.extend<{ app: App }, { server: string }>({
  server: [
    // Playwright reads the names of the fixtures that are needed from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const server = await serve(program);
      await provide(server.address);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, provide) => provide(server),
  context: async ({ context }, provide) => {
    await context.addInitScript(paceTaps);
    await context.addInitScript(countWrites);
    await provide(context);
  },
  app: async ({ page, context }, provide) => {
    const faults = faultsOf(context);
    await page.goto('/');
    await provide(new App(page));
    expect(faults).toEqual([]);
  },
});
