/** Asking the server how a tournament's live games stand, and noting those that have ended. */
import { signal } from '@preact/signals';
import type { LiveBoard } from '../../../data/tournaments/saved';
import { saveTournament, tournamentsOf, tournamentWith } from '../../../data/tournaments/store';
import type { EventGames, LiveGame } from '../../../platform/api/generated';
import { request, type Failure } from '../../../platform/api/request';
import { sectionsOrNone } from '../views';
import { linkedGames, withBoards } from './boards';
import { withRealResults } from './results';
import { tellServer } from './rulings';

const ASK_EVERY = 2500;

/** The games as the server last gave them, by id. */
export const liveGames = signal<ReadonlyMap<string, LiveGame>>(new Map());
/** Why the server last failed to give an event, by its id. */
export const failures = signal<Partial<Record<string, Failure>>>({});

/** How a live game has ended, if that is yet to be noted. */
function newEnd({ id, ended }: LiveBoard): LiveBoard['ended'] {
  const game = ended ? undefined : liveGames.value.get(id);
  // A forfeit has an outcome on the server, but that is the teacher's word, which may have been undone since.
  if (game?.ruling || game?.status === 'called-off') return 'called-off';
  return game?.status === 'ended' ? (game.outcome?.winner ?? 'draw') : undefined;
}

/** Those with a game that may still be running. One that the server has lost matters only while a result is awaited. */
function eventsToAsk(id: string): Set<string> {
  const saved = tournamentWith(id);
  const unended = saved?.live.filter(({ ended }) => !ended) ?? [];
  if (!saved || unended.length === 0) return new Set();
  const awaited = linkedGames(sectionsOrNone(saved)).filter(({ game, live }) => !game.outcome && !live.ended);
  const known = unended.filter(({ event }) => failures.value[event]?.code !== 'not-found');
  return new Set([...awaited.map(({ live }) => live), ...known].map(({ event }) => event));
}

/** Gives these live games an end with no result, or else the one that the server has told. */
export function noteEnds(id: string, dropped: readonly string[] = []): void {
  const saved = tournamentWith(id);
  const endOf = (live: LiveBoard): LiveBoard['ended'] => (dropped.includes(live.id) ? 'called-off' : newEnd(live));
  if (!saved?.live.some(endOf)) return;
  saveTournament(withRealResults(withBoards(saved, (live) => ({ ended: live.ended ?? endOf(live) }))));
}

export async function askServer(id: string): Promise<void> {
  for (const event of eventsToAsk(id)) {
    const answer = await request<EventGames>('GET', `live/events/${event}`);
    failures.value = { ...failures.value, [event]: answer.ok ? undefined : answer };
    const games = answer.ok ? answer.value.games : [];
    liveGames.value = new Map([...liveGames.value, ...games.map((game) => [game.id, game] as const)]);
  }
  if (!tournamentWith(id)?.live.some(newEnd)) return;
  // Another window may have noted them first.
  await tournamentsOf().read([id]);
  noteEnds(id);
}

/** Keeps asking until the returned function is called. What ends after that waits on the server. */
export function followLiveGames(id: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const repeat = async (): Promise<void> => {
    if (!document.hidden) await askServer(id);
    if (!isStopped) timer = setTimeout(() => void repeat(), ASK_EVERY);
  };
  // It may have come in a file, from a device that could not reach the server.
  const saved = tournamentWith(id);
  if (saved) tellServer(saved);
  void repeat();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
