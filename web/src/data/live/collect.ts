/** Asks what became of this device's live games while they were not on the screen. */
import { computed, signal, untracked } from '@preact/signals';
import type { EventGames, History, LiveGame, Played } from '../../platform/api/generated';
import { request, type Answer } from '../../platform/api/request';
import { opposite } from '../../platform/rules';
import { signedInId } from '../account';
import { gamesOf } from '../games/store';
import { owner } from '../owner';
import { dailyGames, keepDaily } from './daily';
import { followInvitation, forgetInvitations } from './invitations';
import { sendRulings } from './rulings';
import { isOver, keepIfEnded, savedId } from './saving';
import { codeFor, forgetSeat, heldSeats, rememberSeat, type Held } from './seats';

/** How long a host can come back to a finished exhibition, for its score and its games. */
const HOST_TIME = 7 * 86_400_000;

/** With no game going on, a return to the tab asks again only after this long. */
const FRESH_FOR = 10 * 60_000;

const found = signal<readonly Played[]>([]);
export const ongoing = computed((): Played[] => [
  ...found.value.filter(({ game }) => !isOver(game) && !game.daily),
  ...dailyGames.value,
]);
/** Every board of the exhibitions hosted lately. */
export const hosted = computed(() =>
  found.value.filter(({ game, seat }) => game.event?.host === seat && (!isOver(game) || isRecent(game))),
);

function isRecent(game: LiveGame): boolean {
  return Date.now() - game.created_at * 1000 < HOST_TIME;
}

function valueOf<T>({ id }: Held, answer: Answer<T>): T | undefined {
  if (!answer.ok && answer.status === 404) forgetSeat(id);
  return answer.ok ? answer.value : undefined;
}

async function boardsOf(held: Held): Promise<Played[]> {
  const boards = valueOf(held, await request<EventGames>('GET', `live/events/${held.id}`))?.games ?? [];
  if (boards.length > 0 && boards.every((game) => isOver(game) && !isRecent(game))) forgetSeat(held.id);
  return boards.flatMap((game) => (game.event?.host ? [{ game, seat: game.event.host }] : []));
}

async function gameOf(held: Held): Promise<Played[]> {
  if (!held.seat || gamesOf().has(savedId(held.id))) return [];
  const asking = owner.peek();
  const game = valueOf(held, await request<LiveGame>('GET', `live/games/${held.id}`));
  if (!game || asking !== owner.peek()) return [];
  if (game.status === 'called-off') forgetSeat(held.id);
  const own = { game, seat: held.seat };
  if (!game.rematch || codeFor(game.rematch)) return [own];
  const next = { ...held, id: game.rematch, seat: game.moved?.color ?? opposite(held.seat) };
  rememberSeat(next);
  return [own, ...(await gameOf(next))];
}

async function gamesOfAccount(): Promise<Played[]> {
  const answer = signedInId.peek() ? await request<History>('GET', 'live/games') : undefined;
  return answer?.ok ? answer.value.games : [];
}

let latest = 0;
let askedAt = 0;

/** Keeps the games that have ended, and lists the others. */
export async function collectGames(): Promise<void> {
  const [turn, asking] = [++latest, owner.peek()];
  askedAt = Date.now();
  const asked = heldSeats().map((held) => (held.seat ? gameOf(held) : boardsOf(held)));
  const all = (await Promise.all([gamesOfAccount(), ...asked])).flat();
  if (asking !== owner.peek()) return;
  for (const played of all) keepDaily(played);
  for (const { game, seat } of all) keepIfEnded(game, seat);
  if (turn !== latest) return;
  found.value = [...new Map(all.map((seated) => [seated.game.id, seated])).values()];
  found.peek().forEach(followInvitation);
}

/** Collects now, for each player and account, and whenever the device comes back. Sends a teacher's rulings too. */
export function keepCollectingGames(): void {
  const collect = (): void => void untracked(collectGames).catch(console.error);
  void sendRulings();
  addEventListener('online', () => void sendRulings());
  computed(() => `${owner.value.id} ${signedInId.value ?? ''}`).subscribe(() => {
    found.value = [];
    forgetInvitations();
    collect();
  });
  addEventListener('online', collect);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && (ongoing.peek().length > 0 || Date.now() - askedAt > FRESH_FOR)) collect();
  });
}
