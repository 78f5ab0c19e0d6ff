import type { Signal } from '@preact/signals';
import { refocusBoard } from '../board/focus';
import type { Session } from './session';

/** Arrow keys step through the moves, and a letter begins a typed move, until the returned function is called. */
export function listenToKeys(session: Session, typed: Signal<string>): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || session.sheet.value) return;
    const ply = session.shownPly.value;
    const step = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[event.key];
    if (step !== undefined) {
      session.lookAt(step);
    } else if (event.key === 'Escape' && session.pending.value) {
      session.pending.value = undefined;
      refocusBoard(event);
    } else if (/^\p{Letter}$/u.test(event.key) && !session.game.value.outcome) {
      typed.value = event.key;
      session.sheet.value = 'type';
    } else {
      return;
    }
    event.preventDefault();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
