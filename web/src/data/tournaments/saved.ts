/** A tournament is how it began and the steps taken since. That one record is what is saved, undone and sent. */
import * as v from 'valibot';
import { variants } from '../../platform/rules';
import type { Change, Format, Outcome, Player, Regulations, SectionRecord } from '../../platform/wasm/events';

/** Version 1 had no regulations, prizes or tables. Release 0.1 would rank a later one wrongly, so it must not read it. */
export const TOURNAMENT_FORMAT = 2;
/** The latest time that `Date` can show. */
const LAST_DATE = 8.64e15;

const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000));

const Prizes = v.object({
  /** In each category. */
  places: count,
  girls: v.boolean(),
  boys: v.boolean(),
  /** The oldest age of each age group, as it was typed. */
  ages: v.string(),
  /** Whether a player who has a prize is passed over in later categories. */
  oneEach: v.boolean(),
  teams: v.optional(v.picklist(['school', 'class'])),
  /** How many of a team's players count. */
  counted: count,
});

const Settings = v.object({
  name: v.string(),
  /** The sections' names. A tournament that is not split has one, which is empty. */
  sections: v.array(v.string()),
  variant: v.picklist(variants),
  /** Whether a knock-out's tie-break games are Makpong. */
  makpong: v.boolean(),
  prizes: v.optional(Prizes),
  /** Whether it has pupils of a class, whose names are not sent with live games unless the teacher says so. */
  isPrivate: v.optional(v.boolean()),
});

/** Rust checks these when the tournament is opened. */
function checkedLater<T>(): v.GenericSchema<T> {
  return v.custom<T>(Boolean);
}

const ChangeStep = v.strictObject({
  section: v.pipe(v.number(), v.minValue(0)),
  change: checkedLater<Change>(),
  /** Marks a live game's result, which is no act of the teacher's. */
  cameIn: v.optional(v.boolean()),
  /** The id of a live game whose result no longer counts. */
  setsAside: v.optional(v.string()),
  /** Marks a step that is undone and redone with the one before it. */
  isJoined: v.optional(v.boolean()),
  /** The numbers of a round's tables in the room, by board. They are kept because they are printed and walked to. */
  tables: v.optional(v.object({ round: v.number(), numbers: v.array(count) })),
});

const Step = v.union([ChangeStep, v.object({ settings: Settings })]);

/** It becomes part of an address. */
const code = v.pipe(v.string(), v.regex(/^[\w-]+$/));

/** A game that was opened on a server. It names its players, because a board's number can change. */
const LiveBoard = v.object({
  id: code,
  event: code,
  section: v.number(),
  round: v.number(),
  /** 0, or the number of a tie-break game. */
  game: v.number(),
  white: v.number(),
  black: v.number(),
  codes: v.object({ white: code, black: code }),
  /** The rules that it was opened with. Release 0.1 did not note them. */
  variant: v.optional(v.picklist(variants)),
  /** How it really ended. It is set once, and is `called-off` for a game that the teacher ended. */
  ended: v.optional(checkedLater<Outcome | 'called-off'>()),
  /** An entry that the teacher has chosen to keep, though the game ended otherwise. */
  kept: v.optional(checkedLater<Outcome>()),
});

export const SavedTournament = v.pipe(
  v.object({
    version: v.picklist([1, TOURNAMENT_FORMAT]),
    id: v.string(),
    /** New with every write. */
    revision: v.string(),
    updatedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
    settings: Settings,
    sections: v.pipe(
      v.array(
        v.object({
          format: checkedLater<Format>(),
          regulations: v.optional(checkedLater<Regulations>()),
          players: v.array(checkedLater<Player>()),
        }),
      ),
      v.nonEmpty(),
    ),
    steps: v.array(Step),
    /** The steps that can be redone, the next one last. */
    undone: v.array(Step),
    /** Undoing leaves these alone: the games exist, and pupils hold their codes. */
    live: v.array(LiveBoard),
  }),
  v.check(({ settings, sections: { length }, steps, undone }) =>
    [{ settings }, ...steps, ...undone].every((step) =>
      'settings' in step ? step.settings.sections.length === length : step.section < length,
    ),
  ),
);

export type Prizes = v.InferOutput<typeof Prizes>;
export type Settings = v.InferOutput<typeof Settings>;
export type ChangeStep = v.InferOutput<typeof ChangeStep>;
export type Step = v.InferOutput<typeof Step>;
export type LiveBoard = v.InferOutput<typeof LiveBoard>;
export type SavedTournament = v.InferOutput<typeof SavedTournament>;

export function settingsOf({ settings, steps }: SavedTournament): Settings {
  return steps.reduce((latest, step) => ('settings' in step ? step.settings : latest), settings);
}

export function recordOf({ sections, steps }: SavedTournament, section: number): SectionRecord | undefined {
  const changes = steps.flatMap((step) => ('change' in step && step.section === section ? [step.change] : []));
  return sections[section] && { ...sections[section], changes };
}

export function isTeachers(step: Step): boolean {
  return !('change' in step && step.cameIn);
}

export function isJoined(step: Step | undefined): boolean {
  return step !== undefined && 'change' in step && step.isJoined === true;
}

/** Whether `saved` holds all that `earlier` does, so that nothing is lost if only it is kept. */
export function continues(saved: SavedTournament, earlier: SavedTournament): boolean {
  // Results that came in are compared by their live games, since two copies may have heard them in another order.
  const count = earlier.steps.filter(isTeachers).length;
  const acts = ({ sections, steps }: SavedTournament): string =>
    JSON.stringify([sections, steps.filter(isTeachers).slice(0, count)]);
  const ends = new Map(saved.live.map(({ id, ended }) => [id, ended]));
  const isKept = ({ id, ended }: LiveBoard): boolean =>
    ends.has(id) && (!ended || ended === 'called-off' || ended === ends.get(id));
  return acts(saved) === acts(earlier) && earlier.live.every(isKept);
}
