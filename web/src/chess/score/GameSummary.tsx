import type { JSX } from 'preact';
import { fullMoves } from '../../data/games/listing';
import { pointsEarned, type SavedGame } from '../../data/games/saved';
import { familyOf } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { gameTitle, variantName } from '../notation/words';
import { PieceImage } from '../pieces/PieceImage';
import { Points } from './Points';
import './score.css';
import { WinStatus } from './WinStatus';

function result({ outcome, opponent, player }: SavedGame): string {
  if (!outcome) return t('games.playing');
  if (!outcome.winner) return t('result.draw');
  if (opponent.kind === 'friend') return t('result.wins', { color: t(`color.${outcome.winner}`) });
  return t(outcome.winner === player ? 'games.won' : 'games.lost');
}

/** What a list's row says of a game. */
export function GameSummary({ game }: { game: SavedGame }): JSX.Element {
  return (
    <>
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
    </>
  );
}
