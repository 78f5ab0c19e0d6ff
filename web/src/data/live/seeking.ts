/** The wait for an opponent. It goes on while the player is anywhere in the app. */
import { computed } from '@preact/signals';
import { signedInId } from '../account';
import { dismissJoined } from './invitations';
import { termsOf } from './listing';
import { news, seek, type Seek } from './seek';
import { guestSecret, rememberSeat } from './seats';
import { owner } from '../owner';
import type { LiveGame, Seat, StillWaiting, Terms } from '../../platform/api/generated';
import { pause, pauseAfter } from '../../platform/api/pause';
import { isFinal, request } from '../../platform/api/request';
import { randomKey } from '../../platform/random';
import type { Color } from '../../platform/rules/types';
import { requestPersistence } from '../../platform/storage/database';

const LOOK_AT_CALL_EVERY = 1500;

/** A new seek follows the last one's cancellation, which may free the player from a game. */
let cancelling: Promise<unknown> = Promise.resolve();

function isCurrent(key: string): boolean {
  return seek.peek()?.key === key;
}

function update(change: Partial<Seek>): void {
  const current = seek.peek();
  seek.value = current && { ...current, ...change };
}

function cancel(key: string): void {
  cancelling = request('DELETE', 'live/seeks', { key });
}

/** Stops waiting, and declines the game if someone has come. */
export function stopSeeking(): void {
  const current = seek.peek();
  seek.value = news.value = undefined;
  if (current) cancel(current.key);
}

export function startSeeking(terms: Terms): void {
  stopSeeking();
  const key = randomKey();
  seek.value = { key, terms };
  void keepAsking(key, terms);
}

async function keepAsking(key: string, terms: Terms): Promise<void> {
  await cancelling;
  // The first answer comes at once, so that the player soon learns of a hold.
  let wait: number | undefined = 0;
  while (isCurrent(key)) {
    const body: object = { ...terms, key, wait, guest: guestSecret() };
    const answer = await request<Seat | StillWaiting>('POST', 'live/seeks', body);
    if (!isCurrent(key)) {
      // The cancellation may have been lost.
      if (answer.ok && 'game' in answer.value) cancel(key);
    } else if (!answer.ok && (isFinal(answer) || answer.code === 'too-many-games')) {
      [seek.value, news.value] = [undefined, answer];
    } else if (!answer.ok) {
      update({ failure: answer });
      wait = 0;
      await pauseAfter(answer);
    } else if ('game' in answer.value) {
      return followCall(key, answer.value);
    } else {
      const heldFor = answer.value.held_for;
      update({ failure: undefined, heldUntil: heldFor > 0 ? performance.now() + heldFor : undefined });
      wait = undefined;
    }
  }
}

/** By requests, since a socket would show the player as being at the board. */
async function followCall(key: string, seat: Seat): Promise<void> {
  rememberSeat({ id: seat.game, seat: seat.color, code: seat.code });
  requestPersistence();
  dismissJoined(seat.game);
  news.value = undefined;
  update({ failure: undefined, heldUntil: undefined, call: { seat } });
  while (isCurrent(key)) {
    const answer = await request<LiveGame>('GET', `live/games/${seat.game}`);
    if (answer.ok && isCurrent(key)) {
      const game = answer.value;
      // Without that wait the game is over, or goes on at another device.
      if (game.first_move_in !== undefined) update({ call: { seat, game } });
      else {
        seek.value = undefined;
        if (game.left?.by !== seat.color) seekAgainIfLeft(game, seat.color);
        else if (game.left.no_show) news.value = 'missed';
      }
    }
    await pause(LOOK_AT_CALL_EVERY);
  }
}

/** Goes back to waiting if the opponent declined a paired game, or never moved. Returns whether that is so. */
export function seekAgainIfLeft(game: LiveGame, side: Color): boolean {
  if (!game.left || game.left.by === side) return false;
  startSeeking(termsOf(game));
  news.value = 'opponent-left';
  return true;
}

/** The player is at a live game of their own. Returns whether it is the one that they were called to. */
export function arriveAt({ id, status, clock }: LiveGame): boolean {
  const wasCalled = seek.peek()?.call?.seat.game === id;
  if (wasCalled) seek.value = undefined;
  else if (status === 'playing' && clock) stopSeeking();
  return wasCalled;
}

const seeker = computed(() => `${owner.value.id} ${signedInId.value ?? ''}`);
let lastSeeker = seeker.peek();
seeker.subscribe((now) => {
  if (now !== lastSeeker) stopSeeking();
  lastSeeker = now;
});

// After a reload, the same key keeps the place in the queue, or brings the game that has been found.
const resumed = seek.peek();
if (resumed) void keepAsking(resumed.key, resumed.terms);
