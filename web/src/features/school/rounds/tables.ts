/** Table numbers that run on through the room, from one section to the next. */
import type { SavedTournament, Step } from '../../../data/tournaments/saved';
import { gamesOf, sectionsOrNone, type Section } from '../views';

function latestTables(section: Section): number[] {
  return [...new Set(gamesOf(section, section.rounds.length - 1).map(({ number }) => number))];
}

function tablesNeeded(section: Section): number {
  return section.rounds.length > 0 ? boardCount(section) : Math.floor(section.standings.length / 2);
}

/** The section's tables, and more after those of the sections before it. None is taken where others are playing. */
function filled(kept: number[], section: Section, sections: Section[]): number[] {
  const isPlaying = ({ rounds }: Section): boolean =>
    rounds.at(-1)?.some(({ games }) => games.some(({ outcome }) => !outcome)) ?? false;
  const taken = new Set([...kept, ...sections.filter((it) => it !== section && isPlaying(it)).flatMap(latestTables)]);
  const [numbers, needed] = [[...kept], boardCount(section)];
  let next = 1 + sections.slice(0, section.index).reduce((sum, earlier) => sum + tablesNeeded(earlier), 0);
  for (; numbers.length < needed; next++) if (!taken.has(next)) numbers.push(next);
  return numbers;
}

function boardCount({ rounds }: Section): number {
  return rounds.at(-1)?.filter(({ games }) => games.length > 0).length ?? 0;
}

/** Adds a step. One that pairs a round, or adds a game to it, is given the tables. */
export function withStep(saved: SavedTournament, step: Step): SavedTournament {
  const longer = { ...saved, steps: [...saved.steps, step] };
  if (!('change' in step) || saved.sections.length === 1) return longer;
  const sections = sectionsOrNone(longer);
  const section = sections[step.section];
  if (!section) return longer;
  const round = section.rounds.length - 1;
  const kept = step.change.kind === 'pair' ? [] : section.tables[round];
  if (!kept || kept.length >= boardCount(section)) return longer;
  const tables = { round, numbers: filled(kept, section, sections) };
  return { ...saved, steps: [...saved.steps, { ...step, tables }] };
}
