import type { JSX } from 'preact';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { Count } from '../../../chess/frame/Count';
import { startRematch } from '../../../chess/options/newGame';
import { Points } from '../../../chess/score/Points';
import { pointsEarned } from '../../../data/games/saved';
import { COUNTED_OUK } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { StorageWarning } from '../../../ui/StorageWarning';
import type { ComputerPlayer } from './computer';
import type { Session } from './session';

/** What the players need to know besides the board: the count, how the game ended, and anything that went wrong. */
export function Situation({ session, computer }: { session: Session; computer: ComputerPlayer }): JSX.Element {
  const { outcome } = session.shown.value;
  return (
    <div class="situation">
      {outcome && !session.pending.value ? (
        <p class="ending">
          <span class="grow">{session.ending(outcome)}</span>
          {outcome.reason === 'bare-king' && session.saved.value.opponent.kind !== 'live' && (
            <button class="link" onClick={() => startRematch(session.saved.value, COUNTED_OUK)}>
              {t('game.rematchCounting')}
            </button>
          )}
          <Points points={pointsEarned(session.saved.value)} />
        </p>
      ) : (
        <Count table={session} />
      )}
      {computer.hasFailed.value && <EngineFailure retry={() => (computer.hasFailed.value = false)} />}
      <StorageWarning />
    </div>
  );
}
