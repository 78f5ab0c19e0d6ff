/** Each player's unfinished daily games as they were last known, so that they open offline. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { LiveGame, Played } from '../../platform/api/generated';
import { colors, opposite } from '../../platform/rules';
import { remembered } from '../../platform/storage/local';
import { account } from '../account';
import { gamesOf } from '../games/store';
import { owner, perOwner, type Owner } from '../owner';
import { outbox } from './outbox';
import { isOver, savedId } from './saving';
import { codeFor, rememberSeat } from './seats';

const gameShape = v.object({ id: v.string(), actions: v.array(v.string()), players: v.object({}) });

const Kept = v.object({
  game: v.custom<LiveGame>((game) => v.is(gameShape, game)),
  seat: v.picklist(colors),
  /** The id of the account whose seat it is. A guest's has none. */
  account: v.optional(v.string()),
  /** When the server told this. */
  at: v.number(),
});

/** What happened in a game while the player was not looking. `missed` is for a move that came too late. */
const News = v.object({
  game: v.string(),
  kind: v.picklist(['joined', 'ended', 'missed']),
  opponent: v.optional(v.string()),
});

export type Kept = v.InferOutput<typeof Kept>;
export type News = v.InferOutput<typeof News>;

const stored = perOwner(({ id }) =>
  remembered('daily', { games: v.fallback(v.array(Kept), []), news: v.fallback(v.array(News), []) }, id),
);

/** The present player's, the one that is due first at the top. */
export const dailyGames = computed(() =>
  stored()[0]
    .value.games.filter((kept) => !kept.account || kept.account === account.value?.id)
    .sort((one, other) => dueAt(one) - dueAt(other)),
);
export const dailyNews = computed(() => stored()[0].value.news);

export function dueAt({ game, at }: Kept): number {
  return at + (game.daily?.left ?? 0) * 1000;
}

/** A move that waits to be sent has been made. */
export function isOwnTurn({ game, seat }: Played): boolean {
  const hasMoved = outbox.value.moves.some(
    (unsent) =>
      unsent.game === game.id && unsent.seat === seat && unsent.actions.some((action) => !action.startsWith('count')),
  );
  return game.daily?.turn === seat && !hasMoved;
}

export function forgetDaily(id: string, whose = owner.peek()): void {
  const [values, change] = stored(whose);
  change({ games: values.peek().games.filter(({ game }) => game.id !== id) });
}

export function dismissNews({ game, kind }: Pick<News, 'game' | 'kind'>, whose = owner.peek()): void {
  const [values, change] = stored(whose);
  const news = values.peek().news.filter((other) => other.game !== game || other.kind !== kind);
  if (news.length < values.peek().news.length) change({ news });
}

export function addNews(whose: Owner, kind: News['kind'], { game, seat }: Played): void {
  dismissNews({ game: game.id, kind }, whose);
  const [values, change] = stored(whose);
  change({ news: [...values.peek().news, { game: game.id, kind, opponent: game.players[opposite(seat)]?.name }] });
}

/** Takes a daily game's latest state. One that is on the screen is no news, and is believed even if it is older. */
export function keepDaily({ game, seat }: Played, isOnScreen = false): void {
  if (!game.daily) return;
  const [whose, code] = [owner.peek(), codeFor(game.id)];
  const [values, change] = stored(whose);
  const before = values.peek().games.find((kept) => kept.game.id === game.id)?.game;
  if (isOnScreen) {
    for (const kind of ['joined', 'ended'] as const) dismissNews({ game: game.id, kind });
  } else if (before) {
    if (game.version < before.version) return;
    if (before.status === 'open' && game.status === 'playing') addNews(whose, 'joined', { game, seat });
    if (before.status === 'playing' && isOver(game)) addNews(whose, 'ended', { game, seat });
  }
  if (isOver(game) || gamesOf(whose).has(savedId(game.id))) {
    if (before) forgetDaily(game.id);
    return;
  }
  const others = values.peek().games.filter((kept) => kept.game.id !== game.id);
  change({ games: [...others, { game, seat, account: code ? undefined : account.peek()?.id, at: Date.now() }] });
  // A seat is forgotten a month after it was last remembered, and the game may last longer.
  rememberSeat({ id: game.id, seat, code });
}
