import { deleteDB } from 'idb';
import { storageName } from './store';

/** The first owner's names have no part of their own, so they are told from the device's by this list. */
const deviceNames = ['advice', 'players', 'signing', 'outbox', 'server', 'leaderboard', 'classes'];

/** Removes all that is stored for an owner. */
export async function eraseOwner(owner: string): Promise<void> {
  for (const key of Object.keys(localStorage)) {
    const name = key.split('.').at(-1) ?? '';
    if (key === storageName(owner, name) && !deviceNames.includes(name)) localStorage.removeItem(key);
  }
  await Promise.all([deleteDB(storageName(owner)), deleteDB(storageName(owner, 'ledger'))]);
}
