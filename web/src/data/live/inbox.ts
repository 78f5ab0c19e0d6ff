/** Hears of challenges and of moves in daily games, while the app is on the screen. */
import { computed } from '@preact/signals';
import type { Inbox, LiveGame } from '../../platform/api/generated';
import { request } from '../../platform/api/request';
import { signedInId } from '../account';
import { owner } from '../owner';
import { challenges } from './challenges';
import { dailyGames, forgetDaily, keepDaily, type Kept } from './daily';
import { keepIfEnded } from './saving';

const RETRY_AFTER = 15_000;
/** Keeps something before the server that answers at once from being asked without end. */
const LEAST_BETWEEN = 500;
/** A guest has no inbox, so asks after each daily game. */
const GUESTS_ASK_EVERY = 60_000;

/** Says whether each was answered. */
async function askAfter(games: Kept[], stop: AbortSignal): Promise<boolean> {
  for (const { game, seat } of games) {
    const answer = await request<LiveGame>('GET', `live/games/${game.id}`);
    if (stop.aborted || (!answer.ok && answer.code !== 'not-found')) return false;
    if (answer.ok) {
      keepDaily({ game: answer.value, seat });
      keepIfEnded(answer.value, seat);
    } else {
      forgetDaily(game.id);
    }
  }
  return true;
}

/** Says whether the device has caught up with it. */
function takeIn({ daily, refused, challenges: asked }: Inbox, stop: AbortSignal): Promise<boolean> {
  challenges.value = [...asked, ...refused];
  for (const played of daily) keepDaily(played);
  const hasLeft = ({ account, game }: Kept): boolean => !!account && !daily.some((one) => one.game.id === game.id);
  return askAfter(dailyGames.peek().filter(hasLeft), stop);
}

/** One request at a time waits at the server, which answers it as soon as something changes. */
async function listen(account: string, stop: AbortSignal, tag = ''): Promise<void> {
  const answer = await request<Inbox | undefined>('GET', `live/inbox?tag=${tag}`, undefined, account, stop);
  if (stop.aborted) return;
  const inbox = answer.ok ? answer.value : undefined;
  const isWell = inbox ? await takeIn(inbox, stop) : answer.ok;
  const next = (): void => void (stop.aborted || listen(account, stop, isWell ? (inbox?.tag ?? tag) : tag));
  setTimeout(next, isWell ? LEAST_BETWEEN : RETRY_AFTER);
}

/** Listens for whoever is playing. It starts afresh whenever the device comes back. */
export function keepListening(): void {
  let running = new AbortController();
  const restart = (): void => {
    running.abort();
    running = new AbortController();
    const account = signedInId.peek();
    if (account && !document.hidden) void listen(account, running.signal);
  };
  computed(() => [owner.value, signedInId.value]).subscribe(() => {
    challenges.value = [];
    restart();
  });
  addEventListener('online', restart);
  document.addEventListener('visibilitychange', restart);
  setInterval(() => {
    const asGuest = dailyGames.peek().filter(({ account }) => !account);
    if (!document.hidden) void askAfter(asGuest, running.signal);
  }, GUESTS_ASK_EVERY);
}
