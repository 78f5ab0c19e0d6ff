/** How a thumb meets the page: the pace of its taps, and the size of what it aims at. These run in the browser. */

declare global {
  interface Window {
    /** The milliseconds that the page takes to lie between one press and the next. */
    tapGap: number;
  }
}

/** Tests press faster than a person, or on a busy machine slower. This sets the pace that the app sees. */
export function paceTaps() {
  let time = 0;
  window.tapGap = 1000;
  const stamp = (event: Event) => Object.defineProperty(event, 'timeStamp', { value: (time += window.tapGap) });
  addEventListener('pointerdown', stamp, true);
}

/** Names each target that is under 44 pixels, and each that decides a result and is hard against another. */
export function awkwardTargets() {
  const [SIZE, GAP] = [44, 6];
  const deciding = `.actions > button, .banner button, .count button, dialog .buttons > *, .pairings [aria-pressed], .spaced-rows > *`;
  const scope = document.querySelector('dialog[open]') ?? document;
  const targets = [...scope.querySelectorAll('a[href], button, input, select, textarea, summary')].flatMap(
    (element) => {
      if (!element.checkVisibility({ visibilityProperty: true })) return [];
      const label = element.closest('label');
      const boxes = [element, label ?? element].map((one) => one.getBoundingClientRect());
      const box = boxes.reduce((a, b) => (Math.min(b.width, b.height) > Math.min(a.width, a.height) ? b : a));
      const name = (element.ariaLabel ?? (label ?? element).textContent).slice(0, 40);
      // What is fixed to the screen passes over the rest as that scrolls.
      const layer = element.closest('nav, .stage-panel, .tournament-notice, .moves');
      return box.width > 1 ? { element, box, layer, name: `${element.localName}.${element.className} “${name}”` } : [];
    },
  );
  const gap = (a: DOMRect, b: DOMRect) =>
    Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  return targets.flatMap(({ element, box, layer, name }) => {
    const faults = [];
    if (Math.min(box.width, box.height) < SIZE - 0.5)
      faults.push(`${name} is ${Math.round(box.width)}×${Math.round(box.height)}`);
    const near = targets.find(
      (other) => other.element !== element && other.layer === layer && gap(box, other.box) < GAP - 0.5,
    );
    if (near && element.matches(deciding)) faults.push(`${name} is hard against ${near.name}`);
    return faults;
  });
}
