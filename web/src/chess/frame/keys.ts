import type { Signal } from '@preact/signals';
import { refocusBoard } from '../board/focus';
import type { Table } from './table';

/** Arrow keys step through the moves, and a letter begins a typed move, until the returned function is called. */
export function listenToKeys(table: Table, typed: Signal<string>): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || table.sheet.value) return;
    const ply = table.shownPly.value;
    const step = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[event.key];
    if (step !== undefined) {
      table.lookAt(step);
    } else if (event.key === 'Escape' && table.pending.value) {
      table.pending.value = undefined;
      refocusBoard(event);
    } else if (/^\p{Letter}$/u.test(event.key) && table.takesMoves) {
      typed.value = event.key;
      table.sheet.value = 'type';
    } else {
      return;
    }
    event.preventDefault();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
