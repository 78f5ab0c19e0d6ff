/** A tournament is how it began and the steps taken since. That one record is what is saved, undone and sent. */
import { variants } from '../../platform/rules';
import type { ByColor, Variant } from '../../platform/rules/types';
import { isNewerThan } from '../../platform/storage/version';
import type { Change, Format, Outcome, Player, SectionRecord } from '../../platform/wasm/events';

export const TOURNAMENT_FORMAT = 1;

export interface Settings {
  name: string;
  /** The sections' names. A tournament that is not split has one, which is empty. */
  sections: string[];
  variant: Variant;
  /** Whether a knock-out's tie-break games are Makpong. */
  makpong: boolean;
}

export type Step = { section: number; change: Change } | { settings: Settings };

/** A game that was opened on a server. It names its players, because a board's number can change. */
export interface LiveBoard extends ByColor<number> {
  id: string;
  event: string;
  section: number;
  round: number;
  /** 0, or the number of a tie-break game. */
  game: number;
  codes: ByColor<string>;
  /** Set once, so that a result that the teacher has changed or undone is not filled in again. */
  ended?: Outcome | 'called-off';
}

export interface SavedTournament {
  version: typeof TOURNAMENT_FORMAT;
  id: string;
  /** New with every write. */
  revision: string;
  updatedAt: number;
  settings: Settings;
  sections: { format: Format; players: Player[] }[];
  steps: Step[];
  /** The steps that can be redone, the next one last. */
  undone: Step[];
  /** Undoing leaves these alone: the games exist, and pupils hold their codes. */
  live: LiveBoard[];
}

type Unchecked<T> = Partial<Record<keyof T, unknown>>;

function isListOf(value: unknown, isItem: (item: Record<string, unknown>) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every((item) => isItem(Object(item) as Record<string, unknown>));
}

/** Whether a stored value has the shape of a tournament. Its players and changes are checked when it is opened. */
export function isSavedTournament(value: unknown): value is SavedTournament {
  const saved = Object(value) as Unchecked<SavedTournament>;
  const count = Array.isArray(saved.sections) ? saved.sections.length : 0;
  const isSettings = (settings: unknown): boolean => {
    const { name, sections, variant } = Object(settings) as Unchecked<Settings>;
    const texts: unknown[] =
      Array.isArray(sections) && sections.length === count ? [name, ...(sections as unknown[])] : [0];
    return texts.every((text) => typeof text === 'string') && variants.some((known) => known === variant);
  };
  const isStep = (step: Record<string, unknown>): boolean =>
    'settings' in step
      ? isSettings(step.settings)
      : typeof step.section === 'number' && step.section >= 0 && step.section < count && Boolean(step.change);
  // These become parts of addresses.
  const isLive = ({ id, event, codes }: Record<string, unknown>): boolean => {
    const { white, black } = Object(codes) as Unchecked<ByColor<string>>;
    return [id, event, white, black].every((text) => typeof text === 'string' && /^[\w-]+$/.test(text));
  };
  return (
    saved.version === TOURNAMENT_FORMAT &&
    typeof saved.id === 'string' &&
    typeof saved.revision === 'string' &&
    typeof saved.updatedAt === 'number' &&
    !Number.isNaN(new Date(saved.updatedAt).getTime()) &&
    count > 0 &&
    isListOf(saved.sections, ({ players }) => Array.isArray(players)) &&
    isSettings(saved.settings) &&
    isListOf(saved.steps, isStep) &&
    isListOf(saved.undone, isStep) &&
    isListOf(saved.live, isLive)
  );
}

export function whyUnreadable(value: unknown): 'newer' | 'damaged' {
  return isNewerThan(TOURNAMENT_FORMAT, value) ? 'newer' : 'damaged';
}

export function settingsOf({ settings, steps }: SavedTournament): Settings {
  return steps.reduce((latest, step) => ('settings' in step ? step.settings : latest), settings);
}

export function recordOf({ sections, steps }: SavedTournament, section: number): SectionRecord | undefined {
  const changes = steps.flatMap((step) => ('change' in step && step.section === section ? [step.change] : []));
  return sections[section] && { ...sections[section], changes };
}

/** Whether `saved` holds all that `earlier` does, so that nothing is lost if only it is kept. */
export function continues(saved: SavedTournament, earlier: SavedTournament): boolean {
  const story = ({ sections, steps }: SavedTournament): string =>
    JSON.stringify([sections, steps.slice(0, earlier.steps.length)]);
  const isKept = ({ id }: LiveBoard): boolean => saved.live.some((board) => board.id === id);
  return story(saved) === story(earlier) && earlier.live.every(isKept);
}
