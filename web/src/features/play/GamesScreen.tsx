import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameTitle, variantName } from '../../chess/notation/words';
import { PieceImage } from '../../chess/pieces/PieceImage';
import { Points } from '../../chess/score/Points';
import { Score } from '../../chess/score/Score';
import { WinStatus } from '../../chess/score/WinStatus';
import { fullMoves, listedGames } from '../../data/games/listing';
import { pointsEarned, type SavedGame } from '../../data/games/saved';
import { gamesOf } from '../../data/games/store';
import { collectGames } from '../../data/live/collect';
import { familyOf } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { paths } from '../../ui/route';
import { useKeptState } from '../../ui/useKept';
import './games.css';

const PAGE = 30;

function result({ outcome, opponent, player }: SavedGame): string {
  if (!outcome) return t('games.playing');
  if (!outcome.winner) return t('result.draw');
  if (opponent.kind === 'friend') return t('result.wins', { color: t(`color.${outcome.winner}`) });
  return t(outcome.winner === player ? 'games.won' : 'games.lost');
}

function GameRow({ game }: { game: SavedGame }): JSX.Element {
  return (
    <a class="row" href={paths.game(game.id)}>
      <PieceImage family={familyOf(game.record.variant)} color={game.player} shape="king" size={36} />
      <span class="grow">
        <strong>{gameTitle(game)}</strong>
        <small>{variantName(game.record.variant)}</small>
        <small>
          {t('common.moves', { moves: fullMoves(game) })} · {dateText(game.updatedAt)}
        </small>
        <WinStatus game={game} />
      </span>
      <span class={`result ${game.outcome ? '' : 'playing'}`}>
        {result(game)}
        <Points points={pointsEarned(game)} />
      </span>
    </a>
  );
}

export function GamesScreen(): JSX.Element {
  const [shown, setShown] = useKeptState('shown', PAGE);
  useEffect(() => void collectGames(), []);
  const [games, others] = [listedGames.value, [...gamesOf().unreadable.value.keys()]];
  return (
    <>
      <h1>{t('nav.games')}</h1>
      <Score />
      {games.length + others.length === 0 ? (
        <p class="fine">{t('games.empty')}</p>
      ) : (
        <ul class="rows card">
          {games.slice(0, shown).map((game) => (
            <li key={game.id}>
              <GameRow game={game} />
            </li>
          ))}
          {others.map((id) => (
            <li key={id}>
              <a class="row" href={paths.game(id)}>
                {t('games.unreadable')}
              </a>
            </li>
          ))}
        </ul>
      )}
      {games.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {t('games.more')}
        </button>
      )}
    </>
  );
}
