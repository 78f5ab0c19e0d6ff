/** What Rust makes of a tournament's record. */
import {
  recordOf,
  settingsOf,
  type ChangeStep,
  type SavedTournament,
  type Settings,
} from '../../data/tournaments/saved';
import { viewSection, type Game, type Outcome, type Refusal, type SectionView } from '../../platform/wasm/events';

/** One section, with all that a screen needs to show it. */
export interface Section extends SectionView {
  saved: SavedTournament;
  settings: Settings;
  index: number;
  name: string;
  /** By round, then by game. A round with none has its tables numbered from 1. */
  tables: (number[] | undefined)[];
}

/** What a page shows: one section, or all. */
export interface Shown {
  place: number | 'all';
  sections: Section[];
  /** It stands for the tournament. */
  first: Section;
}

/** A game, with its place in a round. */
export interface PlacedGame extends Game {
  round: number;
  board: number;
  game: number;
  /** The number on its table, from 1. Byes take none. */
  number: number;
}

/** A cache, keyed by a section's last change. So a change object must never be reused after other changes than before. */
const views = new WeakMap<object, SectionView | Refusal>();

function view(saved: SavedTournament, index: number): SectionView | Refusal {
  const record = recordOf(saved, index);
  if (!record) return 'unknown';
  try {
    const last = record.changes.at(-1) ?? record.players;
    const viewed = views.get(last) ?? viewSection(record);
    views.set(last, viewed);
    return viewed;
  } catch (error) {
    console.warn(error);
    return 'unknown';
  }
}

function tablesOf({ steps }: SavedTournament, index: number): Section['tables'] {
  const tables: Section['tables'] = [];
  for (const step of steps) {
    if ('change' in step && step.section === index && step.tables) tables[step.tables.round] = step.tables.numbers;
  }
  return tables;
}

/** Its sections, or why one of its changes is impossible. */
export function sectionsOf(saved: SavedTournament): Section[] | Refusal {
  const settings = settingsOf(saved);
  const sections: Section[] = [];
  for (const [index, name] of settings.sections.entries()) {
    const viewed = view(saved, index);
    if (typeof viewed === 'string') return viewed;
    sections.push({ ...viewed, saved, settings, index, name, tables: tablesOf(saved, index) });
  }
  return sections;
}

export function sectionsOrNone(saved: SavedTournament): Section[] {
  const sections = sectionsOf(saved);
  return typeof sections === 'string' ? [] : sections;
}

/** The step that enters a game's result, or clears it. */
export function scoreStep(
  { index }: Section,
  { round, board, game }: PlacedGame,
  outcome: Outcome | undefined,
): ChangeStep {
  return { section: index, change: { kind: 'score', round, board, game, outcome } };
}

export function gamesOf({ rounds, tables }: Section, round: number): PlacedGame[] {
  const boards = (rounds[round] ?? []).map(({ games }, board) => ({ games, board }));
  return boards
    .filter(({ games }) => games.length > 0)
    .flatMap(({ games, board }, at) =>
      games.map((played, game) => ({ ...played, round, board, game, number: tables[round]?.[at] ?? at + 1 })),
    );
}

export function byesOf({ rounds }: Section, round: number): number[] {
  return (rounds[round] ?? []).filter(({ games }) => games.length === 0).map(({ pairing }) => pairing.white);
}

/** Those who have a half-point bye in the round. */
export function excusedIn({ excused }: Section, round: number): number[] {
  return [...excused.keys()].filter((player) => excused[player]?.includes(round));
}

export function isForThirdPlace({ hasThirdPlaceBoard, rounds }: Section, { round, board }: PlacedGame): boolean {
  return hasThirdPlaceBoard && round === rounds.length - 1 && board === 1;
}

export function nameOf({ players }: Section, player: number): string {
  return players[player]?.name ?? '';
}
