import { batch, computed, effect, untracked } from '@preact/signals';
import { t } from '../../ui/i18n';
import { playMoveSound, playSound } from '../board/sound';
import type { GameController } from './controller';

/** Long enough to see the last move before the result covers anything. */
const RESULT_DELAY = 700;

/** Reacts to each change of the record, whether made here or elsewhere, until the returned function is called. */
export function reactToPlay(game: GameController): () => void {
  const { state, sheet } = game;
  const now = computed(() => ({ record: state.record.value, turns: state.turns.value, outcome: state.outcome.value }));
  let latest = now.peek();
  return effect(() => {
    const before = latest;
    const { record, turns, outcome } = (latest = now.value);
    return untracked(() => {
      if (record !== before.record) {
        batch(() => {
          state.lookAt(Infinity);
          game.wasUndone.value = turns.length < before.turns.length;
          game.hint.value = game.notice.value = undefined;
          if (outcome || ['warning', 'blunder', 'count', 'result'].includes(sheet.value ?? '')) sheet.value = undefined;
        });
      }
      const { moves } = state.position.value;
      if (game.actor.value && moves.every(({ throwsWin }) => throwsWin)) {
        game.say(t(moves.every(({ throwsWin }) => throwsWin === 'bare-king') ? 'ask.bare.forced' : 'ask.draws.forced'));
      }

      const last = turns.at(-1);
      const hasMoved = last !== undefined && turns.length > before.turns.length;
      if (hasMoved) playMoveSound(last.move);
      if (!outcome || before.outcome) return undefined;

      const { winner } = outcome;
      playSound(winner && winner === (game.ownSide.value ?? winner) ? 'win' : 'end');
      if (!game.showsResult.value) return undefined;
      const timer = setTimeout(() => (sheet.value = 'result'), hasMoved ? RESULT_DELAY : 0);
      return () => clearTimeout(timer);
    });
  });
}
