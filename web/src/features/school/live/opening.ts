import { MOST_BOARDS } from '../../../data/live/rulings';
import { post } from '../../../data/live/seating';
import { saveTournament, tournamentWith } from '../../../data/tournaments/store';
import type { OpenedRound, TimeControl } from '../../../platform/api/generated';
import type { Failure } from '../../../platform/api/request';
import { nameOf, type PlacedGame, type Section } from '../views';
import { variantOf } from './boards';

/** The server's limit. */
const LONGEST_NAME = 100;

/** Opens these games on the server, and keeps their codes in the tournament. */
export async function openLiveGames(
  section: Section,
  games: PlacedGame[],
  clock?: TimeControl,
  withNames = !section.settings.isPrivate,
): Promise<Failure | undefined> {
  const { settings, index } = section;
  const name = (player: number): string =>
    withNames ? Array.from(nameOf(section, player)).slice(0, LONGEST_NAME).join('') : `#${player + 1}`;
  for (let first = 0; first < games.length; first += MOST_BOARDS) {
    const batch = games.slice(first, first + MOST_BOARDS);
    const boards = batch.map(({ number, game, white, black }) => ({
      number,
      variant: variantOf(settings, game),
      white: name(white),
      black: name(black),
    }));
    const answer = await post<OpenedRound>('rounds', { boards, clock });
    if (!answer.ok) return answer;
    const { event } = answer.value;
    const opened = batch.flatMap(({ round, game, white, black }, at) => {
      const board = answer.value.boards[at];
      if (!board) return [];
      const [codes, variant] = [{ white: board.white, black: board.black }, variantOf(settings, game)];
      return [{ id: board.game, event, section: index, round, game, white, black, codes, variant }];
    });
    const saved = tournamentWith(section.saved.id);
    if (saved) saveTournament({ ...saved, live: [...saved.live, ...opened] });
  }
  return undefined;
}
