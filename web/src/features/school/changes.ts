/** Changing a tournament, and taking changes back. Every change of the teacher's passes through `attempt`. */
import { signal } from '@preact/signals';
import { queueRulings } from '../../data/live/rulings';
import {
  isJoined,
  isTeachers,
  type ChangeStep,
  type LiveBoard,
  type SavedTournament,
  type Step,
} from '../../data/tournaments/saved';
import { saveTournament, tournamentsOf, tournamentWith } from '../../data/tournaments/store';
import type { Change } from '../../platform/wasm/events';
import type { Reply } from '../../ui/Question';
import { liveGames } from './live/polling';
import { removesPlayedGame, withRealResults } from './live/results';
import { dueRulings, gameAt, tellServer, withRulesNoted } from './live/rulings';
import { withStep } from './rounds/tables';
import { actText, text } from './text';
import { sectionsOf, sectionsOrNone } from './views';

/** What has just been undone, or why a change was refused. */
export const notice = signal<string | undefined>(undefined);
/** What the teacher must decide before a change is made. */
export const question = signal<{ title: string; text: string; answers: Reply[] } | undefined>(undefined);

/** Gives the changed tournament and what to say of it, or else why it cannot be changed so. */
type Edit = (saved: SavedTournament) => { next: SavedTournament; says?: string } | string | undefined;

/** The live games that this change would end. One that gets a result before both have moved is no loss to anyone. */
function interruptedGames(before: SavedTournament, after: SavedTournament): LiveBoard[] {
  const [wereDue, due, sections] = [dueRulings(before), dueRulings(after), sectionsOrNone(after)];
  const hasBegun = ({ id }: LiveBoard): boolean => (liveGames.peek().get(id)?.actions.length ?? 0) >= 2;
  return after.live
    .filter(({ id }) => due.has(id) && !wereDue.has(id))
    .filter((live) => hasBegun(live) || !gameAt(sections[live.section], live)?.outcome);
}

/** Makes an edit, or asks first if it would end live games. Gives the reason if it is impossible. */
function attempt(id: string, edit: Edit, isConfirmed = false): string | undefined {
  const stored = tournamentWith(id);
  const saved = stored && withRulesNoted(stored);
  const edited = saved && edit(saved);
  if (!saved || typeof edited !== 'object') return typeof edited === 'string' ? edited : undefined;
  const sections = sectionsOf(edited.next);
  if (typeof sections === 'string') return text(`refused.${sections}`);

  const next = withRealResults(edited.next);
  const count = isConfirmed ? 0 : interruptedGames(saved, next).length;
  if (count > 0) {
    // Made afresh then, since results may come in while the question is open.
    const confirm = (): void => show(attempt(id, edit, true));
    const answers: Reply[] = [[text('running.end', { count }), confirm]];
    question.value = { title: text('running', { count }), text: text('running.about'), answers };
    return undefined;
  }
  notice.value = edited.says;
  saveTournament(next);
  tellServer(next);
  return undefined;
}

export function show(refusal: string | undefined): void {
  if (refusal) notice.value = refusal;
}

function taking(steps: Step[]): Edit {
  return (saved) => (steps.length > 0 ? { next: { ...steps.reduce(withStep, saved), undone: [] } } : undefined);
}

/** Takes the steps, or gives the reason why not. */
export function take(id: string, ...steps: Step[]): string | undefined {
  return attempt(id, taking(steps));
}

/** Marks changes as one act with the step before them, for Undo. */
export function joinedSteps(steps: ChangeStep[], from = 1): ChangeStep[] {
  return steps.map((step, at) => (at < from ? step : { ...step, isJoined: true }));
}

/** For steps whose effect on live games the teacher has just agreed to. */
export function takeConfirmed(id: string, ...steps: Step[]): void {
  show(attempt(id, taking(steps), true));
}

/** Makes a change, or gives the reason why not. */
export function change(section: { saved: SavedTournament; index: number }, wanted: Change): string | undefined {
  return take(section.saved.id, { section: section.index, change: wanted });
}

/** Takes back the teacher's last act. The results that have come in since are entered again. */
export function undo(id: string): void {
  const edit: Edit = (saved) => {
    const at = saved.steps.map((step) => isTeachers(step) && !isJoined(step)).lastIndexOf(true);
    const act = at < 0 ? [] : saved.steps.slice(at).filter(isTeachers);
    if (act.length === 0) return undefined;
    const undone = [...saved.undone, ...[...act].reverse()];
    const next = withRealResults({ ...saved, steps: saved.steps.slice(0, at), undone });
    if (removesPlayedGame(saved, next)) return text('undo.played');
    return { next, says: text('undone', { step: actText(saved, act) }) };
  };
  show(attempt(id, edit));
}

export function redo(id: string): void {
  const edit: Edit = (saved) => {
    if (saved.undone.length === 0) return undefined;
    const at = saved.undone.slice(0, -1).map(isJoined).lastIndexOf(false) + 1;
    // New objects, because views are cached by their last change, and other results may precede it by now.
    const renewed = (step: Step): Step => ('change' in step ? { ...step, change: { ...step.change } } : step);
    const act = saved.undone.slice(at).reverse().map(renewed);
    const next = { ...saved, steps: [...saved.steps, ...act], undone: saved.undone.slice(0, at) };
    return { next, says: text('redone', { step: actText(next, act) }) };
  };
  show(attempt(id, edit));
}

/** The live games that end if the tournament is deleted: those that no other version of it on this device holds. */
export function gamesEndedByDeleting(saved: SavedTournament): LiveBoard[] {
  const others = [...tournamentsOf().items.value.values()].filter(({ id }) => id !== saved.id);
  const held = new Set(others.flatMap(({ live }) => live.map(({ id }) => id)));
  const due = dueRulings(saved);
  return saved.live.filter(({ id, ended }) => !ended && !held.has(id) && !due.has(id));
}

export function remove(saved: SavedTournament): void {
  queueRulings(gamesEndedByDeleting(saved), () => 'called-off');
  void tournamentsOf().remove([saved.id]);
}
