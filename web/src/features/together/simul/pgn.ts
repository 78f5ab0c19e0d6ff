import { studyOfGame } from '../../../chess/share/studyOfGame';
import { asSaved } from '../../../data/live/saving';
import { download, fileName } from '../../../platform/deliver';
import { writeStudy } from '../../../platform/wasm/records';
import type { Exhibition } from './exhibition';

/** Every game, finished or not, in board order. The records bundle must be ready. */
export function downloadGames({ taken, hostSide }: Exhibition): void {
  const games = taken.value.map(({ live }) => writeStudy(studyOfGame(asSaved(live.value, hostSide)), 'pgn').trimEnd());
  const type = 'application/x-chess-pgn';
  download(new File([`${games.join('\n\n')}\n`], fileName('mekong-exhibition', 'pgn'), { type }));
}
