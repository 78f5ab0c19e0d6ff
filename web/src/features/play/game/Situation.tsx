import type { JSX } from 'preact';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { Count } from '../../../chess/frame/Count';
import { ending } from '../../../chess/frame/wording';
import { startRematch } from '../../../chess/options/newGame';
import { Points } from '../../../chess/score/Points';
import { pointsEarned } from '../../../data/games/saved';
import { COUNTED_OUK } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { StorageWarning } from '../../../ui/StorageWarning';
import type { ComputerPlayer } from './computer';
import type { LocalController } from './controller';

/** What the players need to know besides the board: the count, how the game ended, and anything that went wrong. */
export function Situation({ game, computer }: { game: LocalController; computer: ComputerPlayer }): JSX.Element {
  const { outcome } = game.state.shown.value;
  return (
    <div class="situation">
      {outcome && !game.state.pending.value ? (
        <p class="ending">
          <span class="grow">{ending(game, outcome)}</span>
          {outcome.reason === 'bare-king' && game.saved.value.opponent.kind !== 'live' && (
            <button class="link" onClick={() => startRematch(game.saved.value, COUNTED_OUK)}>
              {t('game.rematchCounting')}
            </button>
          )}
          <Points points={pointsEarned(game.saved.value)} />
        </p>
      ) : (
        <Count game={game} />
      )}
      {computer.hasFailed.value && <EngineFailure retry={() => (computer.hasFailed.value = false)} />}
      <StorageWarning />
    </div>
  );
}
