import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import { program } from '../../tools/built';
import { postgresDatabase, serve, type Served } from '../../tools/serve';
import { App, test as base, expect, faultsOf } from './app';
import { paceTaps } from './taps';
import { countWrites } from './writes';

/** With no graphics card, the wood's grain is slow to paint. */
function plainWood() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.board .squares { background: linear-gradient(var(--wood), var(--wood)) !important }');
  document.adoptedStyleSheets = [sheet];
}

/** One person's phone or laptop, which shares nothing with the others. */
export class Device extends App {
  link = (name: string) => this.page.getByRole('link', { name });
  banner = () => this.page.locator('.banner');
  player = (color: 'White' | 'Black') => this.page.getByRole('region', { name: color });
  code = () => this.page.getByRole('code').innerText();

  async enterCode(code: string) {
    await this.page.goto('#/together');
    await this.page.getByRole('textbox', { name: 'Enter a code' }).fill(code);
    await this.button('Go').click();
  }

  /** Waits for this player's turn first, or the move would be a premove. */
  async move(move: string) {
    await expect(this.status()).toHaveText('Your turn');
    await this.play(move);
  }
}

interface Fixtures {
  database: 'SQLite' | 'PostgreSQL';
  served: Served;
  device: (options?: BrowserContextOptions) => Promise<Device>;
}

/** Each test has a server of its own, and as many devices as it asks for. */
export const test = base.extend<Fixtures>({
  database: ['SQLite', { option: true }],
  served: async ({ database }, provide) => {
    const served = await serve(program, database === 'PostgreSQL' ? postgresDatabase() : undefined);
    await provide(served);
    await served.stop();
  },
  baseURL: ({ served }, provide) => provide(served.address),
  device: async ({ browser, baseURL }, provide) => {
    const opened: [BrowserContext, string[]][] = [];
    await provide(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      await context.addInitScript(plainWood);
      await context.addInitScript(paceTaps);
      await context.addInitScript(countWrites);
      opened.push([context, faultsOf(context)]);
      return new Device(await context.newPage());
    });
    for (const [context] of opened) await context.close();
    expect(opened.flatMap(([, faults]) => faults)).toEqual([]);
  },
});
