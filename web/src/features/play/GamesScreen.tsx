import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GameSummary } from '../../chess/score/GameSummary';
import { Score } from '../../chess/score/Score';
import { deleteGames, listedGames, results } from '../../data/games/listing';
import type { SavedGame } from '../../data/games/saved';
import { gamesOf } from '../../data/games/store';
import { collectGames } from '../../data/live/collect';
import { isWin } from '../../data/wins';
import { t } from '../../ui/i18n';
import { deletionText, ItemList } from '../../ui/ItemList';
import { paths } from '../../ui/route';

/** A game that cannot be read has only its id. */
interface Row {
  id: string;
  game?: SavedGame;
}

function warning(rows: Row[]): string {
  const wins = rows.flatMap(({ game }) => game ?? []).filter(isWin);
  const unsent = wins.filter(({ verdict }) => !verdict).length;
  return [deletionText(), wins.length > 0 && t('games.pointsStay'), unsent > 0 && t('games.unsentWins', { unsent })]
    .filter(Boolean)
    .join(' ');
}

export function GamesScreen(): JSX.Element {
  useEffect(() => void collectGames(), []);
  const rows: Row[] = [
    ...listedGames.value.map((game) => ({ id: game.id, game })),
    ...[...gamesOf().unreadable.value.keys()].map((id) => ({ id })),
  ];
  const { won, drawn, lost } = results.value;
  return (
    <>
      <h1>{t('nav.games')}</h1>
      <Score />
      {rows.length === 0 ? (
        <p class="fine">{t('games.empty')}</p>
      ) : (
        <ItemList
          items={rows}
          caption={won + drawn + lost > 0 && t('score.results', results.value)}
          href={({ id }) => paths.game(id)}
          show={({ game }) => (game ? <GameSummary game={game} /> : t('games.unreadable'))}
          warning={warning}
          onDelete={(chosen) => deleteGames(chosen.map(({ id }) => id))}
        />
      )}
    </>
  );
}
