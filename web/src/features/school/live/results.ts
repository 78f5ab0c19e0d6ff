/** Following the live games of a tournament, and filling in their results. */
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { LiveBoard, Step } from '../../../data/tournaments/saved';
import { saveTournament, tournamentsOf, tournamentWith } from '../../../data/tournaments/store';
import type { LiveGame } from '../../../platform/api/live';
import { request, type Failure } from '../../../platform/api/request';
import { gamesOf, sectionsOf, type PlacedGame, type Section } from '../views';
import { awaitedBoard, liveBoardOf } from './boards';

const ASK_EVERY = 2500;

/** The games as the server last gave them, by id. */
export const liveGames = signal<ReadonlyMap<string, LiveGame>>(new Map());
/** Why the server last failed to give an event, by its id. */
export const failures = signal<Partial<Record<string, Failure>>>({});

function latestGames(id: string): [Section, PlacedGame][] {
  const saved = tournamentWith(id);
  const sections = saved ? sectionsOf(saved) : [];
  if (typeof sections === 'string') return [];
  return sections.flatMap((section) =>
    gamesOf(section, section.rounds.length - 1).map((game): [Section, PlacedGame] => [section, game]),
  );
}

/** How a live game has ended, if that is yet to be noted. */
function newEnd(live: LiveBoard | undefined): LiveBoard['ended'] {
  const game = live && !live.ended ? liveGames.value.get(live.id) : undefined;
  if (game?.status === 'called-off') return 'called-off';
  return game?.status === 'ended' ? (game.outcome?.winner ?? 'draw') : undefined;
}

/** Notes which games have ended, and enters the results that the teacher has not. */
function takeResults(id: string): void {
  const ends = new Map<LiveBoard, LiveBoard['ended']>();
  const steps: Step[] = [];
  for (const [section, placed] of latestGames(id)) {
    const live = liveBoardOf(section, placed);
    const outcome = newEnd(live);
    if (!live || !outcome) continue;
    ends.set(live, outcome);
    const { round, board, game } = placed;
    if (outcome !== 'called-off' && !placed.outcome) {
      steps.push({ section: section.index, change: { kind: 'score', round, board, game, outcome } });
    }
  }
  const saved = tournamentWith(id);
  if (!saved || ends.size === 0) return;
  saveTournament({
    ...saved,
    steps: [...saved.steps, ...steps],
    undone: steps.length > 0 ? [] : saved.undone,
    live: saved.live.map((live) => ({ ...live, ended: ends.get(live) ?? live.ended })),
  });
}

async function ask(id: string): Promise<void> {
  const events = new Set(latestGames(id).flatMap(([section, game]) => awaitedBoard(section, game)?.event ?? []));
  for (const event of events) {
    const answer = await request<{ games: LiveGame[] }>('GET', `live/events/${event}`);
    failures.value = { ...failures.value, [event]: answer.ok ? undefined : answer };
    const games = answer.ok ? answer.value.games : [];
    liveGames.value = new Map([...liveGames.value, ...games.map((game) => [game.id, game] as const)]);
  }
  if (!latestGames(id).some(([section, game]) => newEnd(liveBoardOf(section, game)))) return;
  // Another window may have entered them first.
  await tournamentsOf().read([id]);
  takeResults(id);
}

/** Keeps asking while the tournament is on the screen. What ends meanwhile waits on the server. */
export function useLiveResults(id: string): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const repeat = async (): Promise<void> => {
      if (!document.hidden) await ask(id);
      if (!isStopped) timer = setTimeout(() => void repeat(), ASK_EVERY);
    };
    void repeat();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [id]);
}
