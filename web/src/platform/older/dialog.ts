/** A modal `<dialog>`, for Safari before 15.4 and Firefox before 98. */
import './dialog.css';

const CONTROLS = 'a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, [tabindex="0"]';

/** The open ones, the topmost last, each with what had the focus before it. */
const opened = new Map<HTMLElement, Element | null>();

function controlsOf(dialog: HTMLElement): HTMLElement[] {
  return [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent);
}

function showModal(this: HTMLElement): void {
  opened.set(this, document.activeElement);
  for (const [name, value] of Object.entries({ open: '', role: 'dialog', 'aria-modal': 'true', tabindex: '-1' })) {
    this.setAttribute(name, value);
  }
  (this.querySelector<HTMLElement>('[autofocus]') ?? controlsOf(this)[0] ?? this).focus();
}

function close(this: HTMLElement): void {
  const before = opened.get(this);
  opened.delete(this);
  this.removeAttribute('open');
  if (before instanceof HTMLElement) before.focus();
}

/** Nothing behind the dialog can be reached, and a tap there is a tap on the dialog itself, as on a backdrop. */
function guard(event: Event): void {
  const dialog = [...opened.keys()].filter(({ isConnected }) => isConnected).pop();
  if (!dialog) return;
  if (event instanceof KeyboardEvent) {
    const controls = controlsOf(dialog);
    const [edge, other] = event.shiftKey ? [controls[0], controls.at(-1)] : [controls.at(-1), controls[0]];
    if (event.key === 'Escape') dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
    if (event.key !== 'Tab' || (event.target !== edge && dialog.contains(event.target as Node))) return;
    event.preventDefault();
    other?.focus();
  } else if (event.target instanceof Node && !dialog.contains(event.target)) {
    event.stopPropagation();
    if (event.type.startsWith('mouse') || event.type === 'click') event.preventDefault();
    if (event.type === 'click') dialog.click();
  }
}

export function provideDialog(): void {
  const prototype = Object.getPrototypeOf(document.createElement('dialog')) as object;
  if ('showModal' in prototype) return;
  // Preact finds an event's name by its handler's.
  if (!('oncancel' in prototype)) Object.assign(prototype, { oncancel: null });
  Object.assign(prototype, { showModal, close });
  document.documentElement.classList.add('no-dialog');
  for (const type of ['pointerdown', 'pointerup', 'touchstart', 'mousedown', 'click', 'keydown']) {
    document.addEventListener(type, guard, true);
  }
}
