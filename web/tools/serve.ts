import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Served {
  address: string;
  pid: number;
  database: string;
  stop: () => Promise<void>;
}

/** Starts the real server on a free port, with a SQLite database of its own unless one is named. */
export async function serve(program: string, named?: string, ...options: string[]): Promise<Served> {
  const folder = mkdtempSync(join(tmpdir(), 'mekong-'));
  const database = named ?? join(folder, 'mekong.sqlite');
  const server = spawn(program, ['serve', '--port', '0', '--database', database, ...options], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  const [greeting] = (await Promise.race([once(server.stdout, 'data'), ended])) as [unknown];
  const address = /http:\S+/.exec(String(greeting))?.[0];
  if (!address) throw new Error(`${program} did not start`);
  const stop = async (): Promise<void> => {
    server.kill('SIGKILL');
    await ended;
    rmSync(folder, { recursive: true });
  };
  return { address, pid: server.pid ?? 0, database, stop };
}
