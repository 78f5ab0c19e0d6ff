/** Opening a round's games on the server. */
import { post } from '../../../data/live/posting';
import type { LiveBoard } from '../../../data/tournaments/saved';
import { saveTournament, tournamentWith } from '../../../data/tournaments/store';
import type { OpenedRound, TimeControl } from '../../../platform/api/live';
import type { Failure } from '../../../platform/api/request';
import { nameOf, type PlacedGame, type Section } from '../views';

/** The server's limits. */
const MOST_BOARDS = 250;
const LONGEST_NAME = 100;

/** The latest live game that was opened for this one. */
export function liveBoardOf(
  { saved, index }: Section,
  { round, game, white, black }: PlacedGame,
): LiveBoard | undefined {
  const isIt = (live: LiveBoard): boolean =>
    live.white === white &&
    live.black === black &&
    live.round === round &&
    live.game === game &&
    live.section === index;
  return saved.live.filter(isIt).at(-1);
}

/** The live game that is to give this one its result. */
export function awaitedBoard(section: Section, game: PlacedGame): LiveBoard | undefined {
  const live = game.outcome ? undefined : liveBoardOf(section, game);
  return live?.ended ? undefined : live;
}

export function changeLive(id: string, changed: (live: LiveBoard[]) => LiveBoard[]): void {
  const saved = tournamentWith(id);
  if (saved) saveTournament({ ...saved, live: changed(saved.live) });
}

export async function openLive(
  section: Section,
  games: PlacedGame[],
  clock?: TimeControl,
): Promise<Failure | undefined> {
  const { saved, settings, index } = section;
  const name = (player: number): string => Array.from(nameOf(section, player)).slice(0, LONGEST_NAME).join('');
  for (let first = 0; first < games.length; first += MOST_BOARDS) {
    const batch = games.slice(first, first + MOST_BOARDS);
    const boards = batch.map(({ number, game, white, black }) => ({
      number,
      variant: game > 0 && settings.makpong ? 'makpong' : settings.variant,
      white: name(white),
      black: name(black),
    }));
    const answer = await post<OpenedRound>('rounds', { boards, clock });
    if (!answer.ok) return answer;
    const { event } = answer.value;
    const opened = batch.flatMap(({ round, game, white, black }, at) => {
      const board = answer.value.boards[at];
      const codes = board && { white: board.white, black: board.black };
      return codes ? [{ id: board.game, event, section: index, round, game, white, black, codes }] : [];
    });
    changeLive(saved.id, (live) => [...live, ...opened]);
  }
  return undefined;
}
