import { batch, effect, untracked } from '@preact/signals';
import { t } from '../i18n';
import type { Session } from './session';
import { playMoveSound, playSound } from './sound';

/** Long enough to see the last move before the result covers anything. */
const RESULT_DELAY = 700;

/** Reacts to each change of the record, whether made here or in another tab, until the returned function is called. */
export function reactToPlay(session: Session): () => void {
  let before = session.game.value;
  return effect(() => {
    const [game, previous] = [session.game.value, before];
    before = game;
    return untracked(() => {
      if (game !== previous) {
        batch(() => {
          session.lookAt(Infinity);
          session.wasUndone.value = game.turns.length < previous.turns.length;
          session.hint.value = session.notice.value = undefined;
          if (game.outcome || session.sheet.value === 'bare' || session.sheet.value === 'result')
            session.sheet.value = undefined;
        });
      }
      if (session.actor.value && session.position.value.moves.every(({ throwsWin }) => throwsWin)) {
        session.say(t('ask.bare.forced'));
      }

      const last = game.turns.at(-1);
      const hasMoved = last !== undefined && game.turns.length > previous.turns.length;
      if (hasMoved) playMoveSound(last.move);
      if (!game.outcome || previous.outcome) return undefined;

      const { winner } = game.outcome;
      playSound(winner && winner !== session.computerSide.value ? 'win' : 'end');
      const timer = setTimeout(() => (session.sheet.value = 'result'), hasMoved ? RESULT_DELAY : 0);
      return () => clearTimeout(timer);
    });
  });
}
