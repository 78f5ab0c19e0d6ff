/** The samples in `tests/frozen`. */
import { readdirSync, readFileSync } from 'node:fs';

export interface FrozenDevice {
  savedAt: number;
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
  databases: { name: string; version: number; stores: Record<string, Record<string, object>> }[];
}

const folder = new URL('../tests/frozen/', import.meta.url);

export const releases = readdirSync(folder).filter((name) => /^\d/.test(name));

export function frozenFile(release: string, name: string): Buffer {
  return readFileSync(new URL(`${release}/${name}`, folder));
}

export function frozenDevice(release: string): FrozenDevice {
  return JSON.parse(String(frozenFile(release, 'device.json'))) as FrozenDevice;
}
