/** The trainer's endings and stages, and what the player has passed. */
import { choices } from '../../../data/choices';
import { preference } from '../../../data/preferences';
import { noteActivity } from '../../../data/journey/activity';
import { advance, progress } from '../../../data/progress';
import type { GameRecord, Role } from '../../../platform/rules/types';
import { oneOf } from '../../../platform/storage/local';
import survey from './survey.json';

export const STAGES = 5;
export const stages = Array.from({ length: STAGES }, (_, index) => index + 1);
export const modes = ['mate', 'survive'] as const;
export const counts = ['ouk', 'makruk'] as const;

export type Mode = (typeof modes)[number];
/** The rule set whose count is practised. */
export type Count = (typeof counts)[number];

const men = {
  KRRvK: ['rook', 'rook'],
  KRvK: ['rook'],
  KSMvK: ['bishop', 'queen'],
  KSSvK: ['bishop', 'bishop'],
  KNSvK: ['bishop', 'knight'],
  KNMvK: ['knight', 'queen'],
  KSMMvK: ['bishop', 'queen', 'queen'],
  KNMMvK: ['knight', 'queen', 'queen'],
  KMMMvK: ['queen', 'queen', 'queen'],
} satisfies Record<string, Role[]>;

function named<Row extends { ending: string }>(row: Row): Row & { id: keyof typeof men; men: Role[] } {
  const id = row.ending as keyof typeof men;
  return { ...row, id, men: men[id] };
}

/** Those of up to four men, whose every position has been surveyed. */
export const standardMates = survey.map(named);

/** `longest` is from `mekong-lab endings compare`. */
const fiveMen = [
  { ending: 'KSMMvK', longest: 55, ouk: { allowed: 38 }, makruk: { allowed: 39 } },
  { ending: 'KNMMvK', longest: 45, ouk: { allowed: 58 }, makruk: { allowed: 59 } },
  { ending: 'KMMMvK', longest: 40, ouk: { allowed: 58 }, makruk: { allowed: 59 } },
].map(named);

export const endings = [...standardMates, ...fiveMen];

export type Ending = (typeof endings)[number];

export interface Drill {
  ending: Ending;
  count: Count;
  mode: Mode;
}

export const [training, train] = preference('training', {
  count: oneOf(counts, undefined),
  mode: oneOf(modes, 'mate'),
});

export function drillOf(ending: Ending): Drill {
  return { ending, count: training.value.count ?? choices.value.family, mode: training.value.mode };
}

/** Any position with the ending's men, to tell the tables which is meant. Its queens stand on both colours. */
export function example({ ending, count }: Drill): GameRecord {
  const rank = ending.id.replace('vK', '');
  return { variant: count, fen: `7k/8/8/8/8/8/8/${rank}${8 - rank.length} w`, actions: [] };
}

/** How long the mate is at a stage: from a move or two up to all that the count allows. */
export function mateLength({ ending, count, mode }: Drill, stage: number): number {
  // The very longest mates are too rare to draw at random.
  const longest = Math.min(ending[count].allowed, ending.longest - 3);
  const shortest = mode === 'mate' && longest < STAGES ? 1 : 2;
  return Math.round(shortest + (longest - shortest) * ((stage - 1) / (STAGES - 1)) ** 1.4);
}

function markOf({ ending, count, mode }: Drill, stage: number): string {
  return `endgame.${count}.${ending.id}.${mode}.${stage}`;
}

export function hasPassed(drill: Drill, stage: number): boolean {
  return markOf(drill, stage) in progress.value;
}

export function pass(drill: Drill, stage: number): void {
  advance({ [markOf(drill, stage)]: Date.now() });
  noteActivity('drill');
}
