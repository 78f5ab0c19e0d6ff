/** What goes with each entry of the browser's history, so that Back finds a screen as it was left. */
import { signal } from '@preact/signals';
import { owner } from '../data/owner';

/** What the browser holds for an entry. It outlasts a reload. */
interface Mark {
  /** How many of the app's entries lie before it. */
  depth: number;
  /** The address of the one before it. */
  from?: string;
}

export interface Visit extends Mark {
  address: string;
  scroll: number;
  /** The address in the link that had the focus. */
  link?: string | null;
  /** The screen's own state, by name. */
  kept: Map<string, unknown>;
}

const visits: Visit[] = [];

function hash(): string {
  return location.hash || '#/';
}

function begin({ depth, from }: Mark): Visit {
  history.replaceState({ depth, from }, '');
  return (visits[depth] = { depth, from, address: hash(), scroll: 0, kept: new Map() });
}

export const visit = signal(begin((history.state as Mark | null) ?? { depth: 0 }));

let restoring = new AbortController();

/** A list may still be loading, so this goes on as the page grows, until the place is there or the player acts. */
function restore({ scroll, link }: Visit): void {
  restoring.abort();
  scrollTo(0, scroll);
  if (scroll === 0 && !link) return;
  const stop = (restoring = new AbortController());
  const sizes = new ResizeObserver(() => {
    scrollTo(0, scroll);
    const followed = [...document.querySelectorAll('a')].find((one) => link && one.getAttribute('href') === link);
    followed?.focus({ preventScroll: true });
    if (scrollY >= scroll - 1 && (followed || scroll > 0)) stop.abort();
  });
  sizes.observe(document.body);
  stop.signal.addEventListener('abort', () => sizes.disconnect());
  for (const type of ['pointerdown', 'wheel', 'keydown']) {
    addEventListener(type, () => stop.abort(), { signal: stop.signal, passive: true });
  }
}

function arrive(next: Visit): void {
  visit.value = next;
  restore(next);
}

/** Changes the present entry's address. The screen keeps its state. */
export function writeAddress(address: string): void {
  history.replaceState(history.state, '', address);
  visit.peek().address = hash();
}

/** Gives the present entry to another screen. */
export function replaceVisit(address: string): void {
  writeAddress(address);
  arrive(begin(visit.peek()));
}

// Back must not bring one player's screens back to the next.
owner.subscribe(() => visits.forEach(({ kept }) => kept.clear()));

// The browser would scroll before the screen is drawn.
history.scrollRestoration = 'manual';

addEventListener('popstate', () => {
  const [left, mark] = [visit.peek(), history.state as Mark | null];
  // A link to the address that is already shown makes no new entry, but wipes the mark.
  if ((mark?.depth ?? left.depth) === left.depth && hash() === left.address) {
    history.replaceState({ depth: left.depth, from: left.from }, '');
    return;
  }
  left.scroll = scrollY;
  left.link = document.activeElement?.closest('main a')?.getAttribute('href');
  if (mark) {
    arrive(visits[mark.depth] ?? begin(mark));
  } else {
    visits.length = left.depth + 1;
    arrive(begin({ depth: left.depth + 1, from: left.address }));
  }
});
