/**
 * The second half of a double tap must not act on what the first half has brought under the finger: a sheet, another
 * screen, or a row that has moved. What was already there takes taps at any speed.
 */

const DOUBLE_TAP_TIME = 400;
/** In pixels. A finger lands a little apart each time, and a mouse stays where it is. */
const [FINGER_REACH, MOUSE_REACH] = [32, 4];

/** A press, and the controls that were within reach of it. */
interface Press {
  time: number;
  x: number;
  y: number;
  reach: number;
  controls: Map<Element, { box: DOMRect; meaning: string }>;
}

function controlOf(element: Element | null): Element | null | undefined {
  return element?.closest('label') ?? element?.closest('a, button, input, select, textarea, [role=grid], dialog');
}

/** One element can be drawn again as another button. */
function meaningOf(control: Element): string {
  const name = control.getAttribute('aria-label') ?? control.textContent;
  return [name, control.getAttribute('href'), control.getAttribute('aria-pressed')].join();
}

function isIn(box: DOMRect | null | undefined, x: number, y: number): boolean {
  return !!box && x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
}

function pressOf({ timeStamp: time, clientX: x, clientY: y, pointerType, target }: PointerEvent): Press {
  const reach = pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH;
  const controls: Press['controls'] = new Map();
  const add = (control: Element | null | undefined): unknown =>
    control && controls.set(control, { box: control.getBoundingClientRect(), meaning: meaningOf(control) });
  // Most presses are on a board, which has no control on it. That spares a move the search.
  const board = (target as Element).closest('[role=grid]');
  add(board);
  const boardBox = board && controls.get(board)?.box;
  // No control is smaller than the reach, so nine points find them all.
  for (const across of [-reach, 0, reach]) {
    for (const down of [-reach, 0, reach]) {
      if (!isIn(boardBox, x + across, y + down)) add(controlOf(document.elementFromPoint(x + across, y + down)));
    }
  }
  return { time, x, y, reach, controls };
}

/** Whether the event is near that press, and on a control that was not at its place then. */
function hitsSomethingNew({ clientX: x, clientY: y, target }: MouseEvent, press: Press): boolean {
  const control = controlOf(target as Element);
  if (!control || Math.max(Math.abs(x - press.x), Math.abs(y - press.y)) > press.reach) return false;
  const { box, meaning } = press.controls.get(control) ?? {};
  return !isIn(box, x, y) || meaning !== meaningOf(control);
}

export function ignoreSecondTaps(): void {
  let latest: Press | undefined;
  /** The press that the present one follows closely. */
  let first: Press | undefined;
  let isIgnored = false;

  const onPointerDown = (event: PointerEvent): void => {
    first = latest && event.timeStamp - latest.time < DOUBLE_TAP_TIME ? latest : undefined;
    isIgnored = first !== undefined && hitsSomethingNew(event, first);
    if (isIgnored) event.stopImmediatePropagation();
    else latest = pressOf(event);
  };
  // Its default is left alone, so that the finger can still scroll.
  const onTouchStart = (event: TouchEvent): void => {
    if (isIgnored) event.stopImmediatePropagation();
  };
  // The page may change while the finger is down. A keyboard or a screen reader clicks with no `detail`.
  const onMouse = (event: MouseEvent): void => {
    if (first && event.detail > 0 && (isIgnored || hitsSomethingNew(event, first))) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
    if (event.type === 'click') first = undefined;
  };

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('touchstart', onTouchStart, true);
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
}
