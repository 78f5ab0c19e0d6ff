import type { Api } from '@lichess-org/chessground/api';
import type { Square } from '../../platform/rules/types';
import { carry } from './ground';
import type { BoardInput } from './input';
import { squareOf } from './SquareGrid';

type Press = MouseEvent | TouchEvent;

/** A finger that moves fewer pixels than this has tapped. */
const DRAG_DISTANCE = 5;

function pointOf(event: Press): [x: number, y: number] {
  const { clientX = 0, clientY = 0 } = ('changedTouches' in event ? event.changedTouches[0] : event) ?? {};
  return [clientX, clientY];
}

/** Follows a press on the board until it is let go. It is a tap, or it drags the piece under it. */
export function followPress(press: Press, input: BoardInput, ground: Api): void {
  const square = squareOf(press.target);
  // eslint-disable-next-line browsers/supported-apis -- Only Safari on a Mac lacks it, and sends no touches.
  if (!square || ('touches' in press && press.touches.length > 1)) return;
  if ('button' in press && press.button !== 0) {
    input.cancel();
    return;
  }
  // Or a touch would come again as a mouse's press.
  if (press.cancelable) press.preventDefault();
  const wasHeld = input.held?.square === square;
  if (!wasHeld) input.choose(square);
  if (input.held?.square !== square) return;

  const [x, y] = pointOf(press);
  const stop = new AbortController();
  const onMove = (event: Press): void => {
    const [piece, [toX, toY]] = [input.held, pointOf(event)];
    if (!piece || input.isDragging.value || Math.hypot(toX - x, toY - y) < DRAG_DISTANCE) return;
    input.isDragging.value = true;
    carry(ground, piece, event);
  };
  const letGo = (to: Square | undefined): void => {
    stop.abort();
    if (input.isDragging.value) ground.cancelMove();
    if (to === square && !wasHeld) input.isDragging.value = false;
    else input.drop(to);
  };
  const onEnd = (event: Press): void =>
    letGo(input.isDragging.value ? squareOf(document.elementFromPoint(...pointOf(event))) : square);
  for (const type of ['mousemove', 'touchmove'] as const) addEventListener(type, onMove, { signal: stop.signal });
  for (const type of ['mouseup', 'touchend'] as const) addEventListener(type, onEnd, { signal: stop.signal });
  addEventListener('touchcancel', () => letGo(undefined), { signal: stop.signal });
}
