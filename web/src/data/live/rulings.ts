/** A teacher's decisions that end live games. They are kept and sent again until the server has answered. */
import type { Ruling } from '../../platform/api/generated';
import { isFinal, request } from '../../platform/api/request';
import type { ByColor } from '../../platform/rules/types';
import { changeOutbox, outbox, type RuledBoard } from './outbox';

/** The most that the server takes in one request. */
export const MOST_BOARDS = 250;
const RETRY_AFTER = 5000;

let isSending = false;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function without(isDropped: (board: RuledBoard) => boolean): RuledBoard[] {
  return outbox.peek().rulings.filter((board) => !isDropped(board));
}

/** Sends what waits, and keeps trying while the page is open. */
export async function sendRulings(): Promise<void> {
  const { rulings } = outbox.peek();
  const ruling = rulings[0]?.ruling;
  if (!ruling || isSending) return;
  clearTimeout(retryTimer);
  const boards = rulings
    .filter((board) => board.ruling === ruling)
    .slice(0, MOST_BOARDS)
    .map(({ game, white, black }) => ({ game, white, black }));
  isSending = true;
  const answer = await request('POST', 'live/rulings', { ruling, boards });
  isSending = false;
  if (!isFinal(answer)) {
    retryTimer = setTimeout(() => void sendRulings(), RETRY_AFTER);
    return;
  }
  const sent = new Set(boards.map(({ game }) => game));
  changeOutbox({ rulings: without(({ game }) => sent.has(game)) });
  await sendRulings();
}

/** Replaces what waits to be sent about these games, so a ruling that is undone before it is sent ends no game. */
export function queueRulings<Game extends { id: string; codes: ByColor<string> }>(
  games: readonly Game[],
  rulingOn: (game: Game) => Ruling | undefined,
): void {
  const ids = new Set(games.map(({ id }) => id));
  const due = games.flatMap((game) => {
    const ruling = rulingOn(game);
    return ruling ? [{ game: game.id, ...game.codes, ruling }] : [];
  });
  const others = without(({ game }) => ids.has(game));
  if (due.length === 0 && others.length === outbox.peek().rulings.length) return;
  changeOutbox({ rulings: [...others, ...due] });
  void sendRulings();
}

export function isRulingUnsent(id: string): boolean {
  return outbox.value.rulings.some(({ game }) => game === id);
}
