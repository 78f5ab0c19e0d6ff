/** Going on from a round: to the next one, or to the final standings. */
import { recordOf, type ChangeStep } from '../../../data/tournaments/saved';
import { saveTournament, tournamentWith } from '../../../data/tournaments/store';
import { nextRound, type Pairing, type Refusal } from '../../../platform/wasm/events';
import { change, joinedSteps, question, show, take } from '../changes';
import { withBoards } from '../live/boards';
import { disagreements } from '../live/results';
import { disagreementText, joined, text } from '../text';
import { gamesOf, scoreStep, sectionsOrNone, type Section } from '../views';

/** How many results are still to come, and the first round that lacks one. */
export function missingResults({ rounds }: Section): { count: number; round: number } {
  const counts = rounds.map((boards) => boards.filter(({ games }) => games.some(({ outcome }) => !outcome)).length);
  return { count: counts.reduce((sum, count) => sum + count, 0), round: counts.findIndex(Boolean) + 1 };
}

export function mayUnpair(section: Section): boolean {
  const games = gamesOf(section, section.rounds.length - 1);
  return section.rounds.length > 0 && games.every(({ outcome }) => !outcome || outcome.includes('-'));
}

/** The section as it is now: results come in while a question is open. */
function current({ saved: { id }, index }: Section): Section | undefined {
  const saved = tournamentWith(id);
  return saved && sectionsOrNone(saved)[index];
}

export function takeRealResults(section: Section): void {
  // The last first, since a changed draw in a knock-out removes the tie-breaks after it.
  const games = disagreements(section).reverse();
  show(take(section.saved.id, ...games.map(({ game, real }) => scoreStep(section, game, real))));
}

function keepEntries(section: Section): void {
  const entries = new Map(disagreements(section).map(({ live, game }) => [live.id, game.outcome]));
  const saved = tournamentWith(section.saved.id);
  if (saved) saveTournament(withBoards(saved, ({ id, kept }) => ({ kept: entries.get(id) ?? kept })));
}

/** Calls `goOn`, but first has the teacher decide about any entry that is not its game's real result. */
export function afterCheckingResults(section: Section, goOn: () => void): void {
  const games = disagreements(section);
  if (games.length === 0) {
    goOn();
    return;
  }
  const keep = (): void => {
    keepEntries(section);
    goOn();
  };
  question.value = {
    title: text('real.differs', { count: games.length }),
    text: games.map(({ game, real }) => disagreementText(section, game, real)).join('\n'),
    answers: [
      [text('real.keep'), keep],
      [text('real.take'), () => takeRealResults(section)],
    ],
  };
}

function pairingsFor(section: Section | undefined, withRepeats: boolean): Pairing[] | Refusal {
  const record = section && recordOf(section.saved, section.index);
  return record ? nextRound(record, withRepeats) : 'unknown';
}

/** Pairs the next round, and says whether it could not because every pairing would be a repeat. */
export function pairNextRound(section: Section, withRepeats: boolean): 'stuck' | undefined {
  const pairings = pairingsFor(current(section), withRepeats);
  if (pairings === 'no-pairing') return 'stuck';
  show(typeof pairings === 'string' ? text(`refused.${pairings}`) : change(section, { kind: 'pair', pairings }));
  return undefined;
}

/** Those whose next round waits for nothing. */
export function readySections(sections: Section[]): Section[] {
  return sections.filter(
    (section) =>
      section.rounds.length < section.plannedRounds &&
      section.standings.length > 1 &&
      missingResults(section).count === 0 &&
      disagreements(section).length === 0,
  );
}

/** Pairs every section that is ready, as one act, and says which of them could not be paired. */
export function pairAll(id: string): void {
  const saved = tournamentWith(id);
  const [steps, refusals]: [ChangeStep[], string[]] = [[], []];
  for (const section of readySections(saved ? sectionsOrNone(saved) : [])) {
    const pairings = pairingsFor(section, false);
    if (typeof pairings === 'string') refusals.push(joined(section.name, text(`refused.${pairings}`)));
    else steps.push({ section: section.index, change: { kind: 'pair', pairings } });
  }
  show(take(id, ...joinedSteps(steps)) ?? refusals.join(' '));
}
