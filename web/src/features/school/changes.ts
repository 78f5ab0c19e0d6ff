/** Changing a tournament, and taking changes back. */
import { signal } from '@preact/signals';
import type { SavedTournament, Step } from '../../data/tournaments/saved';
import { saveTournament, tournamentWith } from '../../data/tournaments/store';
import type { Change } from '../../platform/wasm/events';
import { stepText, text } from './text';
import { sectionsOf, type Section } from './views';

/** What has just been undone, or why a change was refused. */
export const notice = signal<string | undefined>(undefined);

/** Saves it unless it is impossible, and then says why. */
function attempt(saved: SavedTournament): string | undefined {
  const sections = sectionsOf(saved);
  if (typeof sections === 'string') return text(`refused.${sections}`);
  notice.value = undefined;
  saveTournament(saved);
  return undefined;
}

/** Takes the steps, or gives the reason why not. */
export function take(id: string, ...steps: Step[]): string | undefined {
  const saved = tournamentWith(id);
  return saved && steps.length > 0 ? attempt({ ...saved, steps: [...saved.steps, ...steps], undone: [] }) : undefined;
}

/** Makes a change, or gives the reason why not. */
export function tryChange({ saved, index }: Section, change: Change): string | undefined {
  return take(saved.id, { section: index, change });
}

/** Makes a change, or shows the reason why not. */
export function change(section: Section, wanted: Change): void {
  notice.value = tryChange(section, wanted);
}

export function undo(saved: SavedTournament): void {
  const step = saved.steps.at(-1);
  if (!step) return;
  const refusal = attempt({ ...saved, steps: saved.steps.slice(0, -1), undone: [...saved.undone, step] });
  notice.value = refusal ?? text('undone', { step: stepText(saved, step) });
}

export function redo(saved: SavedTournament): void {
  const step = saved.undone.at(-1);
  if (!step) return;
  const redone = { ...saved, steps: [...saved.steps, step], undone: saved.undone.slice(0, -1) };
  notice.value = attempt(redone) ?? text('redone', { step: stepText(redone, step) });
}
