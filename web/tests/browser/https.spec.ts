/** HTTPS, with certificates from Pebble on loopback. No real authority is ever asked. */
import { chromium, test as base, expect } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { launchOptions, program } from '../../tools/built';
import { selfSigned, startPebble } from '../../tools/pebble';
import { freePort } from '../../tools/serve';
import { signUp } from './account';
import { App } from './app';
import { paceTaps } from './taps';

const YEAR = 365 * 24 * 3600;

class Site {
  log = '';
  private server: ReturnType<typeof spawn> | undefined;

  constructor(
    readonly folder: string,
    readonly port: number,
    readonly httpPort: number,
  ) {}

  options(...more: string[]) {
    const ports = ['--port', String(this.port), '--http-port', String(this.httpPort)];
    return ['serve', '--host', '127.0.0.1', ...ports, '--database', join(this.folder, 'mekong.sqlite'), ...more];
  }

  /** Gives its first line. */
  async start(...more: string[]) {
    // An empty environment names no proxy.
    const server = (this.server = spawn(program, this.options(...more), { env: {} }));
    server.stderr.on('data', (lines) => (this.log += String(lines)));
    return String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit').then(() => this.log)]));
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, 'exit');
  }

  /** The serial number of its certificate, if `ca` vouches for that. */
  serial(ca: string) {
    return new Promise<string | undefined>((resolve) => {
      const socket = connect({ host: '127.0.0.1', port: this.port, servername: 'localhost', ca }, () => {
        resolve(socket.getPeerCertificate().serialNumber);
        socket.destroy();
      }).on('error', () => resolve(undefined));
    });
  }
}

const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the names of the fixtures that are needed from it.
  site: async ({}, provide, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const site = new Site(outputDir, await freePort(), await freePort());
    await provide(site);
    await site.stop();
  },
});

test('with --domain it gets a certificate, keeps it, and serves the whole app', async ({ site }) => {
  const pebble = await startPebble(site.folder, site.httpPort, YEAR);
  const address = `https://localhost:${site.port}/`;
  const start = () => site.start('--domain', 'localhost', ...pebble.options);
  try {
    expect(await start()).toContain(`will be ready at ${address}`);
    await expect.poll(() => site.serial(pebble.root)).toBeDefined();
  } finally {
    pebble.stop();
  }
  const serial = await site.serial(pebble.root);
  await site.stop();
  expect(await start()).toContain(`is ready at ${address}`);
  expect(await site.serial(pebble.root)).toBe(serial);
  const kept = readdirSync(join(site.folder, 'certificates'), { recursive: true, withFileTypes: true });
  const modes = kept.filter((one) => one.isFile()).map((one) => statSync(join(one.parentPath, one.name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600]);

  const key = new X509Certificate(pebble.intermediate).publicKey.export({ type: 'spki', format: 'der' });
  const trust = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`;
  const options = {
    ...launchOptions,
    args: [...launchOptions.args, trust],
    baseURL: address,
    serviceWorkers: 'allow' as const,
  };
  const context = await chromium.launchPersistentContext('', options);
  try {
    await context.addInitScript(paceTaps);
    const app = new App(await context.newPage());
    const { page } = app;
    await page.goto(`http://127.0.0.1:${site.httpPort}/?from=link`);
    await expect(page).toHaveURL(`${address}?from=link`);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await signUp(app, 'Dara');
    expect((await context.cookies()).map(({ secure }) => secure)).toEqual([true, true]);
    const answer = page.evaluate(
      () =>
        new Promise((resolve) => {
          const socket = new WebSocket(`wss://${location.host}/api/v1/live/socket`);
          socket.onopen = () => socket.send('{"type":"ping"}');
          socket.onmessage = socket.onclose = (event: Event & { data?: string }) => resolve(event.data);
        }),
    );
    expect(await answer).toContain('pong');
    await site.stop();
    await page.reload();
    await expect(page.getByText('Dara').first()).toBeVisible();
  } finally {
    await context.close();
  }
});

test('a certificate is renewed while the server runs', async ({ site }) => {
  const pebble = await startPebble(site.folder, site.httpPort, 12);
  try {
    await site.start('--domain', 'localhost', ...pebble.options);
    const serials = new Set<string | undefined>([undefined]);
    const look = async () => serials.add(await site.serial(pebble.root)).size;
    await expect.poll(look, { intervals: [250], timeout: 60_000 }).toBe(3);
    expect(site.log).not.toContain('ERROR');
  } finally {
    pebble.stop();
  }
});

test('the log says why the authority gave no certificate', async ({ site }) => {
  // It finds HTTPS where it looks for the proof.
  const pebble = await startPebble(site.folder, site.port, YEAR);
  try {
    await site.start('--domain', 'localhost', ...pebble.options);
    await expect.poll(() => site.log).toMatch(/must reach this machine at http:\/\/localhost\/.*acme-challenge/);
  } finally {
    pebble.stop();
  }
});

test('a certificate of one’s own is checked, served and picked up again', async ({ site }) => {
  const [own, next] = [join(site.folder, 'own'), join(site.folder, 'next')];
  [own, next].forEach(selfSigned);
  const refusal = (chain: string, key: string) =>
    String(spawnSync(program, site.options('--tls-cert', chain, '--tls-key', key), { timeout: 30_000 }).stderr);
  expect(refusal(`${own}.crt`, `${next}.key`)).toContain('the key does not belong');
  expect(refusal(`${own}.key`, `${own}.crt`)).toContain('no certificate');
  expect(refusal(`${own}.crt`, `${own}.absent`)).toContain('cannot read');

  const [first, second] = [readFileSync(`${own}.crt`, 'utf8'), readFileSync(`${next}.crt`, 'utf8')];
  writeFileSync(`${own}.crt`, `\ufeff${first.replaceAll('\n', '\r\n')}`);
  await site.start('--tls-cert', `${own}.crt`, '--tls-key', `${own}.key`);
  expect(await site.serial(first)).toBeDefined();
  copyFileSync(`${next}.crt`, `${own}.crt`);
  await expect.poll(() => site.log).toContain('keeping the old certificate');
  expect(await site.serial(first)).toBeDefined();
  copyFileSync(`${next}.key`, `${own}.key`);
  await expect.poll(() => site.serial(second)).toBeDefined();
});
