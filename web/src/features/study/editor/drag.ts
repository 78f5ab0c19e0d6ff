/** Dragging a piece from the board or the palette. Taps are left to `click`, which screen readers send too. */
import { signal } from '@preact/signals';
import type { Square } from '../../../platform/rules/types';
import type { Kind } from './draft';

export interface Carried {
  kind: Kind;
  /** The square that it has left. */
  from?: Square;
}

export const carried = signal<Carried | undefined>(undefined);
export const pointer = signal({ x: 0, y: 0 });

/** In pixels. A browser still takes a shorter slide of a finger for a tap. */
const DRAG_DISTANCE = 15;

/** Follows a press. If it becomes a drag, `onDrop` gets the square where it ends, or none off the board. */
export function startDrag(press: PointerEvent, piece: Carried, onDrop: (square?: Square) => void): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const stop = new AbortController();
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal: stop.signal });
  const end = (): void => {
    stop.abort();
    carried.value = undefined;
  };

  on('pointermove', ({ clientX: x, clientY: y }) => {
    pointer.value = { x, y };
    if (Math.hypot(x - press.clientX, y - press.clientY) > DRAG_DISTANCE) carried.value = piece;
  });
  on('pointercancel', end);
  on('pointerup', ({ clientX, clientY }) => {
    const wasDragged = carried.value !== undefined;
    end();
    const square = document.elementFromPoint(clientX, clientY)?.getAttribute('data-square') ?? undefined;
    if (wasDragged) onDrop(square as Square | undefined);
  });
}
