import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Served {
  address: string;
  pid: number;
  database: string;
  /** Kills the server, waits for `meanwhile`, and starts it again on the same port and database. */
  restart: (meanwhile?: () => unknown) => Promise<void>;
  stop: () => Promise<void>;
}

/** For a program that cannot choose its own. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function start(program: string, options: string[]): Promise<Pick<Served, 'address' | 'pid' | 'stop'>> {
  const server = spawn(program, ['serve', ...options], { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(server, 'exit');
  const [greeting] = (await Promise.race([once(server.stdout, 'data'), ended])) as [unknown];
  const address = /http:\S+/.exec(String(greeting))?.[0].replace('localhost', '127.0.0.1');
  if (!address) throw new Error(`${program} did not start`);
  const stop = async (): Promise<void> => {
    server.kill('SIGKILL');
    await ended;
  };
  return { address, pid: server.pid ?? 0, stop };
}

/** Starts the real server on a free port, with a SQLite database of its own unless one is named. */
export async function serve(program: string, named?: string, ...options: string[]): Promise<Served> {
  const folder = mkdtempSync(join(tmpdir(), 'mekong-'));
  const database = named ?? join(folder, 'mekong.sqlite');
  const startOn = (port: string): ReturnType<typeof start> =>
    start(program, ['--port', port, '--database', database, ...options]);
  let server = await startOn('0');
  return {
    address: server.address,
    get pid() {
      return server.pid;
    },
    database,
    restart: async (meanwhile) => {
      await server.stop();
      await meanwhile?.();
      server = await startOn(new URL(server.address).port);
    },
    stop: async () => {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A new, empty database on the tests' PostgreSQL. */
export function postgresDatabase(): string {
  const [server, name] = [process.env.MEKONG_TEST_POSTGRES, `app_${randomUUID().replaceAll('-', '')}`];
  if (!server) throw new Error('Set MEKONG_TEST_POSTGRES, as scripts/test.sh does.');
  execFileSync('psql', ['--quiet', `${server}/postgres`, '--command', `CREATE DATABASE ${name}`]);
  return `${server}/${name}`;
}
