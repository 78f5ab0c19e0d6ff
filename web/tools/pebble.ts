/** Pebble, the small ACME authority for tests, on loopback. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './serve';

/** Writes `NAME.crt` and `NAME.key`, a certificate for loopback that vouches for itself. */
export function selfSigned(name: string): void {
  const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1,DNS:localhost -addext basicConstraints=critical,CA:FALSE`;
  const files = ['-out', `${name}.crt`, '-keyout', `${name}.key`];
  execFileSync('openssl', [...options.split(/\s+/), ...files], { stdio: 'ignore' });
}

export interface Pebble {
  /** For `mekong serve`. */
  options: string[];
  /** What its certificates lead up to, and the one that signs them, in PEM. */
  root: string;
  intermediate: string;
  stop: () => void;
}

/** It looks for proofs at `httpPort`, and its certificates last for `seconds`. */
export async function startPebble(folder: string, httpPort: number, seconds: number): Promise<Pebble> {
  const [name, config] = [join(folder, 'pebble'), join(folder, 'pebble.json')];
  const [listenAddress, managementListenAddress] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const [certificate, privateKey] = [`${name}.crt`, `${name}.key`];
  selfSigned(name);
  const settings = { listenAddress, managementListenAddress, certificate, privateKey, httpPort };
  writeFileSync(config, JSON.stringify({ pebble: { ...settings, certificateValidityPeriod: seconds } }));
  const env = { ...process.env, PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  const pebble = spawn('pebble', ['-config', config], { stdio: 'ignore', env });
  await once(pebble, 'spawn');
  const read = (path: string): Promise<string> =>
    new Promise((resolve, reject) => {
      const ca = readFileSync(certificate);
      get(`https://${managementListenAddress}/${path}`, { ca }, (answer) => resolve(text(answer))).on('error', reject);
    });
  while (!(await read('roots/0').catch(() => '')) && pebble.exitCode === null) await sleep(100);
  return {
    options: ['--acme-directory', `https://${listenAddress}/dir`, '--acme-root', certificate],
    root: await read('roots/0'),
    intermediate: await read('intermediates/0'),
    stop: () => void pebble.kill(),
  };
}
