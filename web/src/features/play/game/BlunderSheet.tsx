import type { JSX } from 'preact';
import { t } from '../../../ui/i18n';
import { closeAnd } from '../../../ui/Question';
import { Sheet } from '../../../ui/Sheet';
import type { LocalController } from './controller';

/** The coach's warning. Closing it takes the move back. */
export function BlunderSheet({ game }: { game: LocalController }): JSX.Element | undefined {
  const [blunder, move] = [game.warning.value, game.state.pending.value];
  if (!blunder || !move) return undefined;
  const takeBack = closeAnd(game.closeSheet, () => game.guard.takeBack());
  return (
    <div class="blunder">
      <Sheet title={t('coach.careful')} onClose={takeBack}>
        <p>{blunder.sentence}</p>
        <div class="buttons">
          <button class="button" onClick={closeAnd(game.closeSheet, () => game.act(move.uci))}>
            {t('ask.draws.play', { kind: move.captured ? 'capture' : 'move' })}
          </button>
          <button class="button primary" autofocus onClick={takeBack}>
            {t('coach.thinkAgain')}
          </button>
        </div>
      </Sheet>
    </div>
  );
}
