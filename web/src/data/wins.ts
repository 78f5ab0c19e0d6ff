/** Wins wait among the saved games until the server has had its say. It counts each once, however often it is sent. */
import { batch, computed, effect, signal } from '@preact/signals';
import { request, type Failure } from '../platform/api/request';
import { isSignedIn } from './account';
import { listedGames } from './games/listing';
import { levelBeaten, refusals, type Account, type Computer, type SavedGame } from './games/saved';
import { gamesOf } from './games/store';
import { owner, perOwner, type Owner } from './owner';

export type Win = SavedGame & { opponent: Computer };
type Delay = 'offline' | 'busy' | 'newer-engine';

/** In seconds, when the server has not said how long to wait. */
const RETRY_AFTER = 30;

export function isWin(game: SavedGame): game is Win {
  return levelBeaten(game) !== undefined;
}

export function winsOf(player: Owner): Win[] {
  return [...gamesOf(player).items.value.values()].filter(isWin);
}

export const ownWins = computed(() => listedGames.value.filter(isWin));
/** The wins that were made before anyone signed in or gave a name, so that they may be someone else's. */
export const guestWins = computed(() => ownWins.value.filter(({ opponent, verdict }) => !verdict && !opponent.owner));
/** Rises with each win that is recorded, so that screens know to load again. */
export const recordedCount = computed(() => ownWins.value.filter(({ verdict }) => verdict === 'recorded').length);
/** Why each win that has been tried still waits, and until when. */
export const delays = signal<ReadonlyMap<string, { why: Delay; until: number; failure: Failure }>>(new Map());

/** Makes these games an account's, or with none a guest's. That account has yet to be sent their wins. */
export function giveTo(account: Account | undefined, given: readonly SavedGame[], player = owner.peek()): void {
  const passOn = (game: SavedGame): SavedGame => {
    if (game.opponent.kind !== 'computer') return game;
    const verdict = game.verdict === 'recorded' ? undefined : game.verdict;
    return { ...game, opponent: { ...game.opponent, owner: account }, verdict };
  };
  batch(() => given.forEach(({ id }) => gamesOf(player).amend(id, passOn)));
}

/** What release 0.1 stored may hold wins of any account, so each goes as its own account. */
function waitingWins(player: Owner): Win[] {
  return winsOf(player).filter(({ opponent, verdict }) => !verdict && isSignedIn(opponent.owner?.id));
}

async function send(player: Owner, { id, record, player: color, opponent }: Win): Promise<void> {
  const { level, seed, engine } = opponent;
  const account = opponent.owner?.id;
  const claim = { variant: record.variant, level, seed, engine, color, actions: record.actions, account };
  const answer = await request('POST', 'wins', claim, account);
  if (answer.ok || answer.status === 422) {
    const verdict = answer.ok ? 'recorded' : (refusals.find((code) => code === answer.code) ?? 'not-a-win');
    gamesOf(player).amend(id, (game) => ({ ...game, verdict }));
  } else if (isSignedIn(account)) {
    const why: Delay = answer.status === 0 ? 'offline' : answer.code === 'newer-engine' ? answer.code : 'busy';
    const until = Date.now() + 1000 * (answer.retryAfter ?? RETRY_AFTER);
    // Only a newer engine is one win's own trouble; the rest would likely meet the same answer. This one goes
    // last, in case the trouble is its own after all.
    const held =
      why === 'newer-engine'
        ? []
        : waitingWins(player).map((win) => [win.id, { why, until, failure: answer }] as const);
    delays.value = new Map([...delays.value, ...held]).set(id, { why, until: until + 1, failure: answer });
  }
}

/** Sends a player's wins one at a time, the oldest first, whenever any is due. */
export const keepSendingWins = perOwner((player) => {
  const isSending = signal(false);
  addEventListener(
    'online',
    () => (delays.value = new Map([...delays.value].filter(([, { why }]) => why !== 'offline'))),
  );
  effect(() => {
    const due = (win: Win): number => delays.value.get(win.id)?.until ?? 0;
    const [next] = waitingWins(player).sort((a, b) => due(a) - due(b) || a.updatedAt - b.updatedAt);
    if (!next || isSending.value) return undefined;
    const timer = setTimeout(
      () => {
        isSending.value = true;
        void send(player, next).finally(() => (isSending.value = false));
      },
      Math.max(0, due(next) - Date.now()),
    );
    return () => clearTimeout(timer);
  });
});
