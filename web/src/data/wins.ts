/** Wins wait among the saved games until the server has had its say. It counts each once, however often it is sent. */
import { computed, effect, signal } from '@preact/signals';
import { request, type Failure } from '../platform/api/request';
import { account, noteExpired, signedInId } from './account';
import { listedGames } from './games/listing';
import { levelBeaten, refusals, type Computer, type Account, type SavedGame } from './games/saved';
import { games, saveGame } from './games/store';

export type Win = SavedGame & { opponent: Computer };
type Delay = 'offline' | 'busy' | 'newer-engine';

/** In seconds, when the server has not said how long to wait. */
const RETRY_AFTER = 30;

export function isWin(game: SavedGame): game is Win {
  return levelBeaten(game) !== undefined;
}

export const deviceWins = computed(() => listedGames.value.filter(isWin));
/** The wins that may be claimed: a guest's, and those of a deleted account whose name the one signed in now has. */
export const guestWins = computed(() =>
  deviceWins.value.filter(({ opponent: { owner }, verdict }) => {
    const isOrphan = owner?.name === account.value?.name && owner?.id !== account.value?.id;
    return !verdict && (!owner || isOrphan);
  }),
);
/** Rises with each win that is recorded, so that screens know to load again. */
export const recordedCount = computed(() => deviceWins.value.filter(({ verdict }) => verdict === 'recorded').length);
/** Why each win that has been tried still waits, and until when. */
export const delays = signal<ReadonlyMap<string, { why: Delay; until: number; failure: Failure }>>(new Map());

const waiting = computed(() =>
  deviceWins.value.filter(
    ({ opponent, verdict }) => !verdict && opponent.owner && opponent.owner.id === signedInId.value,
  ),
);

export function giveTo(owner: Account | undefined, given: readonly SavedGame[]): void {
  for (const game of given) {
    if (game.opponent.kind === 'computer') saveGame({ ...game, opponent: { ...game.opponent, owner } }, game.updatedAt);
  }
}

async function send({ id, record, player, opponent }: Win): Promise<void> {
  const { level, seed, engine, owner } = opponent;
  const claim = {
    variant: record.variant,
    level,
    seed,
    engine,
    color: player,
    actions: record.actions,
    account: owner?.id,
  };
  const answer = await request('POST', 'wins', claim);
  const game = games.value.get(id);
  if (answer.ok || answer.status === 422) {
    const verdict = answer.ok ? 'recorded' : (refusals.find((code) => code === answer.code) ?? 'not-a-win');
    if (game) saveGame({ ...game, verdict }, game.updatedAt);
  } else if ([401, 409].includes(answer.status)) {
    if (owner?.id === signedInId.value) noteExpired();
  } else {
    const why: Delay = answer.status === 0 ? 'offline' : answer.code === 'newer-engine' ? answer.code : 'busy';
    const until = Date.now() + 1000 * (answer.retryAfter ?? RETRY_AFTER);
    // Only a newer engine is one win's own trouble; the rest would likely meet the same answer. This one goes
    // last, in case the trouble is its own after all.
    const held = why === 'newer-engine' ? [id] : waiting.value.map((win) => win.id);
    delays.value = new Map([...delays.value, ...held.map((id) => [id, { why, until, failure: answer }] as const)]).set(
      id,
      {
        why,
        until: until + 1,
        failure: answer,
      },
    );
  }
}

/** Sends the signed-in account's wins one at a time, the oldest first, whenever any is due. */
export function keepSendingWins(): void {
  const isSending = signal(false);
  addEventListener(
    'online',
    () => (delays.value = new Map([...delays.value].filter(([, { why }]) => why !== 'offline'))),
  );
  effect(() => {
    const due = (win: Win): number => delays.value.get(win.id)?.until ?? 0;
    const [next] = [...waiting.value].reverse().sort((a, b) => due(a) - due(b));
    if (!next || isSending.value) return undefined;
    const timer = setTimeout(
      () => {
        isSending.value = true;
        void send(next).finally(() => (isSending.value = false));
      },
      Math.max(0, due(next) - Date.now()),
    );
    return () => clearTimeout(timer);
  });
}
