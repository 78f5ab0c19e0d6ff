/** Follows the player's invitations while they are elsewhere in the app, to say when a friend has joined. */
import { computed, signal } from '@preact/signals';
import type { LiveGame, Played } from '../../platform/api/generated';
import { request } from '../../platform/api/request';

const ASK_EVERY = 3000;

const followed = signal<readonly Played[]>([]);
const dismissed = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** The games that have begun without the player. */
export const joinedGames = computed(() => followed.value.filter(({ game }) => game.status === 'playing'));

function awaitsPlayer({ game: { id, event, daily, status, actions }, seat }: Played): boolean {
  const hasMoved = actions.length > (seat === 'white' ? 0 : 1);
  return !event && !daily && !dismissed.has(id) && (status === 'open' || (status === 'playing' && !hasMoved));
}

function stopFollowing(id: string): void {
  followed.value = followed.peek().filter(({ game }) => game.id !== id);
}

/** By requests, since a socket would show the player as being at the board. */
async function askServer(): Promise<void> {
  for (const { game, seat } of document.hidden ? [] : followed.peek()) {
    const answer = await request<LiveGame>('GET', `live/games/${game.id}`);
    const isStillFollowed = followed.peek().some((other) => other.game.id === game.id);
    if (answer.ok && isStillFollowed) followInvitation({ game: answer.value, seat });
    else if (!answer.ok && answer.status === 404) stopFollowing(game.id);
  }
  timer = followed.peek().length > 0 ? setTimeout(() => void askServer(), ASK_EVERY) : undefined;
}

/** Takes the latest state of any game of the player's, and follows it until they come to it, unless it is daily. */
export function followInvitation(played: Played): void {
  const others = followed.peek().filter(({ game }) => game.id !== played.game.id);
  followed.value = awaitsPlayer(played) ? [...others, played] : others;
  if (followed.peek().length > 0) timer ??= setTimeout(() => void askServer(), ASK_EVERY);
}

/** The player knows that this game has begun. */
export function dismissJoined(id: string): void {
  dismissed.add(id);
  stopFollowing(id);
}

export function forgetInvitations(): void {
  followed.value = [];
}
