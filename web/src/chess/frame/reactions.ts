import { batch, effect, untracked } from '@preact/signals';
import { t } from '../../ui/i18n';
import { playMoveSound, playSound } from '../board/sound';
import type { Table } from './table';

/** Long enough to see the last move before the result covers anything. */
const RESULT_DELAY = 700;

/** Reacts to each change of the record, whether made here or elsewhere, until the returned function is called. */
export function reactToPlay(table: Table): () => void {
  let before = table.game.value;
  return effect(() => {
    const [game, previous] = [table.game.value, before];
    before = game;
    return untracked(() => {
      if (game !== previous) {
        batch(() => {
          table.lookAt(Infinity);
          table.wasUndone.value = game.turns.length < previous.turns.length;
          table.hint.value = table.notice.value = undefined;
          if (game.outcome || table.sheet.value === 'bare' || table.sheet.value === 'result')
            table.sheet.value = undefined;
        });
      }
      if (table.actor.value && table.position.value.moves.every(({ throwsWin }) => throwsWin)) {
        table.say(t('ask.bare.forced'));
      }

      const last = game.turns.at(-1);
      const hasMoved = last !== undefined && game.turns.length > previous.turns.length;
      if (hasMoved) playMoveSound(last.move);
      if (!game.outcome || previous.outcome) return undefined;

      const { winner } = game.outcome;
      playSound(winner && winner === (table.ownSide.value ?? winner) ? 'win' : 'end');
      if (!table.showsResult.value) return undefined;
      const timer = setTimeout(() => (table.sheet.value = 'result'), hasMoved ? RESULT_DELAY : 0);
      return () => clearTimeout(timer);
    });
  });
}
