/** Where an exhibition's code leads someone who may have been there before. */
import { codeFor } from '../../../data/live/seats';
import type { EventGames, LiveGame } from '../../../platform/api/generated';
import { paths } from '../../../ui/route';

/** The boards that this device, or the account signed in on it, has taken. */
export function ownBoards({ games, seat }: EventGames): LiveGame[] {
  return games.filter(({ id, event }) => codeFor(id) ?? (id === seat?.game && seat.color !== event?.host));
}

/** Nothing if the form must ask who it is: the device has no game going on here, or several pupils' games. */
export function returnAddress(id: string, exhibition: EventGames): string | undefined {
  const { games, seat } = exhibition;
  if (seat) return seat.color === games[0]?.event?.host ? paths.simul(id) : paths.live(seat.game);
  const [board, another] = ownBoards(exhibition).filter(({ status }) => status === 'playing');
  return board && !another ? paths.live(board.id) : undefined;
}
