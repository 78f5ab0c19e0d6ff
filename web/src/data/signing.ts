/** Signing in and out. */
import * as v from 'valibot';
import type { Profile, Welcome } from '../platform/api/generated';
import { request, type Answer } from '../platform/api/request';
import { randomId } from '../platform/random';
import { fingerprint } from '../platform/storage/fingerprint';
import { remembered } from '../platform/storage/local';
import { accountOf, changeAccount, ownerOfAccount } from './account';
import { roleOf } from './classes/role';
import type { Account } from './games/saved';
import { gamesOf } from './games/store';
import { owner, owners, type Owner } from './owner';
import { addPlayer, nameOf, playerNamed, profileOf, tidyName } from './players';
import { giveTo } from './wins';

export type Way = 'accounts' | 'sessions' | 'recoveries';

const [waiting, changeWaiting] = remembered('signing', {
  /** The accounts that have signed out here, and whose server has yet to hear of it. */
  signOuts: v.fallback(v.array(v.string()), []),
  /** The key of each request that has had no answer. With it, the server knows a second try from a stranger. */
  keys: v.fallback(v.record(v.string(), v.optional(v.string())), {}),
});

/** `about` tells this request from others to the same path. */
async function requestWithKey(
  method: string,
  path: string,
  body: object,
  about: string,
  account?: string,
): Promise<Answer<Welcome>> {
  const name = `${path} ${about}`;
  const key = waiting.peek().keys[name] ?? [randomId(), randomId(), randomId()].join('-');
  changeWaiting({ keys: { ...waiting.peek().keys, [name]: key } });
  const answer = await request<Welcome>(method, path, { ...body, key }, account);
  // A refusal keeps the key too: the second try may only have had a slip in the password.
  if (answer.ok) changeWaiting({ keys: { ...waiting.peek().keys, [name]: undefined } });
  return answer;
}

/** A change that the server has made has ended this device's session, but it can still be sent again. */
export function isPasswordChangeUnanswered(): boolean {
  return waiting.value.keys[`account/password ${accountOf().value.id}`] !== undefined;
}

function forgetSignOut(id: string): void {
  changeWaiting({ signOuts: waiting.peek().signOuts.filter((other) => other !== id) });
}

function hasNoAccount(player: Owner): boolean {
  const { id, state } = accountOf(player).peek();
  return !id || state === 'gone';
}

/** A player who belongs to another account is never joined to this one, so that nobody inherits their things. */
function playerFor({ id, name }: Welcome, asking: Owner | undefined): Owner {
  const isFree = (player?: Owner): boolean =>
    !!player && (hasNoAccount(player) || accountOf(player).peek().name === name);
  return ownerOfAccount(id) ?? [asking, playerNamed(name)].find(isFree) ?? addPlayer();
}

/** Whether the present player would be joined to the account of this name, though it may be someone else's. */
export function mayBeAnothers(accountName: string): boolean {
  const isNamed = (name: string): boolean => name.toLowerCase() === tidyName(accountName).toLowerCase();
  const isJoined = owners.peek().some((one) => !hasNoAccount(one) && isNamed(accountOf(one).peek().name));
  const isAlone = owners.peek().length === 1 && !nameOf();
  return hasNoAccount(owner.peek()) && !isAlone && !isJoined && ![nameOf(), accountOf().peek().name].some(isNamed);
}

/** Passes on the games against the computer whose account, or lack of one, is picked. */
function passGames(player: Owner, isPicked: (from?: string) => boolean, to: Account | undefined): void {
  const games = [...gamesOf(player).items.peek().values()];
  const picked = games.filter(({ opponent }) => opponent.kind === 'computer' && isPicked(opponent.owner?.id));
  giveTo(to, picked, player);
}

/** The player is a guest again, whose wins can go to the next account. */
function freeFromAccount(player: Owner, id: string): void {
  passGames(player, (from) => from === id, undefined);
  changeAccount(player, { id: '', state: 'out', code: '' });
}

/** The wins of an account that has gone pass to the next. So do a guest's, if the guest has said who they are. */
function passWinsOn(player: Owner, from: string, { id, name }: Welcome): void {
  const isTheirs = (owner?: string): boolean => (owner ? owner === from && from !== id : profileOf(player).name !== '');
  passGames(player, isTheirs, { id, name });
}

/** Once the server has welcomed them. */
export async function joinAccount(player: Owner, welcome: Welcome): Promise<void> {
  const { id, name, recovery_code: code } = welcome;
  await gamesOf(player).load();
  forgetSignOut(id);
  passWinsOn(player, accountOf(player).peek().id, welcome);
  changeAccount(player, { id, name, state: 'in', isBehind: true, ...(code && { code }) });
}

/** Whoever has a password is no longer a pupil. */
function leaveSchool(player: Owner): void {
  const [role, change] = roleOf(player);
  if (role.peek().lock) change({ name: '', class: '', lock: '' });
}

/** Signs up, signs in or recovers. Gives the player who is then signed in, who may not be the present one. */
export async function enter(way: Way, fields: Record<string, unknown>, isPresent = true): Promise<Answer<Owner>> {
  const asking = isPresent ? owner.peek() : undefined;
  const answer = await (way === 'sessions'
    ? request<Welcome>('POST', way, fields)
    : requestWithKey('POST', way, fields, fingerprint(String(fields.name))));
  if (!answer.ok) return answer;
  const player = playerFor(answer.value, asking);
  await joinAccount(player, answer.value);
  leaveSchool(player);
  return { ok: true, value: player };
}

/** Gives a name and a password to the account of a pupil who has left their class. */
export async function keepAccount(fields: object): Promise<Answer<Welcome>> {
  const [player, { id }] = [owner.peek(), accountOf().peek()];
  const answer = await requestWithKey('POST', 'pupil/account', fields, id, id);
  if (answer.ok) {
    await joinAccount(player, answer.value);
    leaveSchool(player);
  }
  return answer;
}

export async function changePassword(fields: object): Promise<Answer<Welcome>> {
  const [player, { id }] = [owner.peek(), accountOf().peek()];
  const answer = await requestWithKey('PUT', 'account/password', fields, id, id);
  if (answer.ok) changeAccount(player, { state: 'in', code: answer.value.recovery_code });
  return answer;
}

export async function deleteAccount(fields: object): Promise<Answer<undefined>> {
  const [player, { id }] = [owner.peek(), accountOf().peek()];
  const answer = await request('DELETE', 'account', fields);
  if (answer.ok) {
    freeFromAccount(player, id);
    changeAccount(player, { name: '' });
  }
  return answer;
}

async function sendSignOuts(): Promise<void> {
  for (const id of waiting.peek().signOuts) {
    // Its player may have signed in again while an earlier one was being sent.
    if (!waiting.peek().signOuts.includes(id)) continue;
    if ((await request('DELETE', 'sessions', undefined, id)).ok) forgetSignOut(id);
  }
}

/** It takes effect on the device at once, even offline. */
export function signOut(player = owner.peek()): void {
  const { id, state } = accountOf(player).peek();
  if (!id || state === 'out') return;
  // An account that has gone leaves the player free for another.
  if (state === 'gone') freeFromAccount(player, id);
  changeAccount(player, { state: 'out', code: '' });
  changeWaiting({ signOuts: [...waiting.peek().signOuts, id] });
  void sendSignOuts();
}

/** Finds out whether there is a server, and whether it knows the player again after refusing them. */
export async function compareWithServer(): Promise<void> {
  const [player, { id, state }] = [owner.peek(), accountOf().peek()];
  await sendSignOuts();
  if (state === 'out' || state === 'leaving') {
    await request('GET', 'about');
    return;
  }
  const answer = await request<Profile>('GET', 'account', undefined, id);
  const now = accountOf(player).peek();
  if (answer.ok && now.id === id && now.state !== 'out')
    changeAccount(player, { name: answer.value.name, state: 'in' });
}
