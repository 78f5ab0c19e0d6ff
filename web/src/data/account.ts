import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Profile, Welcome } from '../platform/api/generated';
import { request, type Answer } from '../platform/api/request';
import { oneOf, remembered } from '../platform/storage/local';
import type { Account } from './games/saved';

/**
 * `expired`: the server no longer knows this device, but new games are still that account's.
 * `leaving`: the player has signed out, and the server has yet to hear of it.
 */
const states = ['out', 'in', 'expired', 'leaving'] as const;

const [device, change] = remembered('account', {
  id: v.fallback(v.string(), ''),
  name: v.fallback(v.string(), ''),
  state: oneOf(states, 'out'),
});

/** The account that was last signed in here, unless it has signed out. It is known offline too. */
export const account = computed((): Account | undefined => {
  const { id, name, state } = device.value;
  return state === 'in' || state === 'expired' ? { id, name } : undefined;
});

/** The id of the account that the server is believed to know this device as. */
export const signedInId = computed(() => (device.value.state === 'in' ? device.value.id : undefined));

export function noteExpired(): void {
  if (device.value.state === 'in') change({ state: 'expired' });
}

/** Signs up, signs in or recovers: each ends with being signed in. */
export async function enter(path: 'accounts' | 'sessions' | 'recoveries', body: object): Promise<Answer<Welcome>> {
  const answer = await request<Welcome>('POST', path, body);
  if (answer.ok) change({ id: answer.value.id, name: answer.value.name, state: 'in' });
  return answer;
}

/** It takes effect on the device at once, even offline. */
export async function signOut(): Promise<void> {
  change({ id: '', name: '', state: 'leaving' });
  if ((await request('DELETE', 'sessions')).ok && device.value.state === 'leaving') change({ state: 'out' });
}

export async function compareWithServer(): Promise<void> {
  const { id, state } = device.value;
  if (state === 'leaving') await signOut();
  else if (state !== 'in') await request('GET', 'about');
  else {
    const answer = await request<Profile>('GET', 'account');
    if (device.value.id !== id) return;
    if (answer.ok && answer.value.id === id) change({ name: answer.value.name });
    else if (answer.ok || answer.status === 401) noteExpired();
  }
}

/** Finds out whether there is a server and whether it still knows this device, now and whenever it comes online. */
export function greetServer(): Promise<void> {
  addEventListener('online', () => void compareWithServer());
  return compareWithServer();
}
