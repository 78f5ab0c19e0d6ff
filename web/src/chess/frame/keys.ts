import type { Signal } from '@preact/signals';
import { refocusBoard } from '../board/focus';
import type { GameController } from './controller';

/** Arrow keys step through the moves, and a letter begins a typed move, until the returned function is called. */
export function listenToKeys(game: GameController, typed: Signal<string>): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || game.sheet.value) return;
    const ply = game.state.shownPly.value;
    const step = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[event.key];
    if (step !== undefined) {
      game.state.lookAt(step);
    } else if (event.key === 'Escape' && game.state.pending.value) {
      game.state.pending.value = undefined;
      refocusBoard(event);
    } else if (/^\p{Letter}$/u.test(event.key) && game.takesMoves) {
      typed.value = event.key;
      game.sheet.value = 'type';
    } else {
      return;
    }
    event.preventDefault();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
