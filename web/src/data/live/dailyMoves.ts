/** Sends the moves of daily games that were made offline, each as the player who made it. */
import { effect } from '@preact/signals';
import type { LiveGame } from '../../platform/api/generated';
import { isFinal, request } from '../../platform/api/request';
import { isSignedIn } from '../account';
import { owner, owners, type Owner } from '../owner';
import { addNews, keepDaily } from './daily';
import { outbox, type UnsentActions } from './outbox';
import { keepUnsent, stillToSend, unsentActions } from './unsent';

/** The game's own socket gets this long to deliver a move. */
const SEND_AFTER = 3000;
const RETRY_AFTER = 20_000;

let isSending = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function playerOf({ by }: UnsentActions): Owner | undefined {
  return owners.value.find(({ id }) => id === by?.player);
}

/** An account that is signed out keeps its moves until it is back. Those of a removed player are due to be dropped. */
function sendable(): UnsentActions[] {
  return outbox.value.moves.filter((one) => one.by && (!playerOf(one) || (one.by.code ?? isSignedIn(one.by.account))));
}

/** Sends the first action, and leaves in the outbox what the game's state then calls for. Says whether to go on. */
async function sendOne(unsent: UnsentActions): Promise<boolean> {
  const { game: id, seat, after, actions, by } = unsent;
  const player = playerOf(unsent);
  const drop = (): void => keepUnsent({ ...unsent, actions: [] });
  if (!by || !player) {
    drop();
    return true;
  }
  const [path, account] = [`live/games/${id}`, by.account ?? 'guest'];
  const command = { type: 'play', step: after.step, action: actions[0] };
  const sent = await request<LiveGame>('POST', `${path}/commands`, { code: by.code, command }, account);
  if (!isFinal(sent) || (!by.code && !isSignedIn(by.account))) return false;
  // A refusal may only mean that an earlier try arrived.
  const state = sent.ok ? sent : await request<LiveGame>('GET', path, undefined, account);
  if (!state.ok) {
    if (state.code === 'not-found') drop();
    return state.code === 'not-found';
  }
  // The game's screen has dealt with it meanwhile.
  if (JSON.stringify(unsentActions(id, seat)) !== JSON.stringify(unsent)) return true;
  const game = state.value;
  const rest = game.step === after.step ? undefined : stillToSend(after, actions, game);
  keepUnsent({ ...unsent, after: { step: game.step, actions: game.actions }, actions: rest ?? [] });
  if (!rest) addNews(player, 'missed', { game, seat });
  if (player.id === owner.peek().id) keepDaily({ game, seat });
  return true;
}

function sendLater(wait: number): void {
  clearTimeout(timer);
  if (sendable().length > 0) timer = setTimeout(() => void sendDailyMoves(), wait);
}

export async function sendDailyMoves(): Promise<void> {
  if (isSending) return;
  isSending = true;
  try {
    for (const { game, seat } of sendable()) {
      let unsent = unsentActions(game, seat);
      while (unsent && (await sendOne(unsent))) unsent = unsentActions(game, seat);
    }
  } finally {
    isSending = false;
    sendLater(RETRY_AFTER);
  }
}

export function keepSendingDailyMoves(): void {
  effect(() => sendLater(SEND_AFTER));
  addEventListener('online', () => void sendDailyMoves());
  void sendDailyMoves();
}
