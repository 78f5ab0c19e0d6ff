/** Firefox and WebKitGTK as they are installed, which Playwright cannot drive, through their WebDriver programs. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefoxFolder } from './built';
import { freePort } from './serve';

const browsers = {
  'Firefox 91': (port: number) => ({
    command: [join(firefoxFolder, 'bin/geckodriver'), '--port', String(port)],
    capabilities: {
      'moz:firefoxOptions': {
        binary: join(firefoxFolder, 'bin/FirefoxApp/firefox'),
        args: ['-headless'],
        // With no names, it cannot call its makers.
        prefs: { 'network.dns.disabled': true, 'intl.accept_languages': 'en' },
      },
    },
  }),
  WebKitGTK: (port: number) => ({
    command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  }),
};

export const browserNames = Object.keys(browsers) as (keyof typeof browsers)[];

export interface Driven {
  /** Sends a command of the session, and gives its value. */
  send: (path: string, body?: object) => Promise<unknown>;
  /** Waits for an element, and gives the path of its commands. */
  find: (xpath: string) => Promise<string>;
  close: () => Promise<void>;
}

async function call(url: string, body?: object, method = body ? 'POST' : 'GET'): Promise<unknown> {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(`${url} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}

export async function drive(name: keyof typeof browsers): Promise<Driven> {
  const port = await freePort();
  const { command, capabilities } = browsers[name](port);
  const [program = '', ...options] = command;
  const env = { ...process.env, LANG: 'C.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a group of its own, so that the browser and the display end with it.
  const driver = spawn(program, options, { stdio: 'ignore', detached: true, env });
  await once(driver, 'spawn');
  const stop = (): void => {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    while (!(await call(`${address}/status`).catch(() => undefined)) && driver.exitCode === null) await sleep(100);
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 45_000 } };
    const { sessionId } = (await call(`${address}/session`, { capabilities: { alwaysMatch } })) as {
      sessionId: string;
    };
    const session = `${address}/session/${sessionId}`;
    const send: Driven['send'] = (path, body) => call(`${session}/${path}`, body);
    return {
      send,
      find: async (value) =>
        `element/${Object.values((await send('element', { using: 'xpath', value })) as object).join()}`,
      close: () => call(session, undefined, 'DELETE').then(stop, stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
