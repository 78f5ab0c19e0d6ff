/** The account that each player on this device is joined to. It is known offline too. */
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { caller } from '../platform/api/request';
import { flag, oneOf, remembered, type ValuesOf } from '../platform/storage/local';
import type { Account } from './games/saved';
import { owner, owners, perOwner, type Owner } from './owner';

const words = v.fallback(v.string(), '');
const fields = {
  /** These two stay after signing out, so that another account does not inherit the player's things. */
  id: words,
  name: words,
  /** `expired`, `gone` and `banned` are the server's reasons for refusing it. Only release 0.1 wrote `leaving`. */
  state: oneOf(['out', 'in', 'expired', 'gone', 'banned', 'leaving'], 'out'),
  /** A recovery code, until the player says that they have kept it. */
  code: words,
  /** Whether something has changed since the last sync. */
  isBehind: flag(false),
};

export type Joined = ValuesOf<typeof fields>;

const stored = perOwner(({ id }) => remembered('account', fields, id));

export function accountOf(whose = owner.value): ReadonlySignal<Joined> {
  return stored(whose)[0];
}

export function changeAccount(whose: Owner, change: Partial<Joined>): void {
  const now = accountOf(whose).peek();
  if (JSON.stringify({ ...now, ...change }) !== JSON.stringify(now)) stored(whose)[1](change);
}

/** The present player's account, unless they have signed out. New games are its, even while the server refuses it. */
export const account = computed((): Account | undefined => {
  const { id, name, state } = accountOf().value;
  return state === 'out' || state === 'leaving' ? undefined : { id, name };
});

/** The id of the account that the server is believed to know the present player as. */
export const signedInId = computed(() => (accountOf().value.state === 'in' ? accountOf().value.id : undefined));

/** The player on this device who is joined to this account. */
export function ownerOfAccount(id: string | undefined): Owner | undefined {
  return id ? owners.value.find((one) => accountOf(one).value.id === id) : undefined;
}

export function isSignedIn(id: string | undefined): boolean {
  const player = ownerOfAccount(id);
  return player !== undefined && accountOf(player).value.state === 'in';
}

const refusals: Partial<Record<string, Joined['state']>> = {
  'signed-out': 'expired',
  'no-account': 'gone',
  banned: 'banned',
};

/** Whichever request hears that an account is refused, every screen then shows it. */
caller.onRefused = (id, code) => {
  const [player, state] = [ownerOfAccount(id), refusals[code]];
  if (player && state && accountOf(player).peek().state !== 'out') changeAccount(player, { state });
};
effect(() => void (caller.account = signedInId.value));
