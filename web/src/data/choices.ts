import { colors, families, levels, mainVariants, moreVariants } from '../platform/rules';
import type { Color, Family, Level, Variant } from '../platform/rules/types';
import { remembered } from '../platform/storage/remembered';

export const minuteOptions = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60];
export const incrementOptions = [0, 2, 3, 5, 10, 30];
export const thinkingOptions = [1, 3, 10];

export interface Choices {
  family: Family;
  /** Each game remembers its own rule set. */
  ouk: Variant;
  makruk: Variant;
  opponent: 'computer' | 'friend';
  level: Level | 'practice';
  practiceStep: number;
  thinkingSeconds: number;
  side: Color | 'random';
  clock: boolean;
  whiteMinutes: number;
  blackMinutes: number;
  incrementSeconds: number;
}

export const [choices, choose] = remembered<Choices>(
  'choices',
  {
    family: navigator.language.startsWith('th') ? 'makruk' : 'ouk',
    ouk: mainVariants.ouk[0],
    makruk: mainVariants.makruk[0],
    opponent: 'computer',
    level: 'easy',
    practiceStep: 2,
    thinkingSeconds: 1,
    side: 'white',
    clock: false,
    whiteMinutes: 10,
    blackMinutes: 10,
    incrementSeconds: 0,
  },
  {
    family: families,
    ouk: mainVariants.ouk,
    makruk: [...mainVariants.makruk, ...moreVariants],
    opponent: ['computer', 'friend'],
    level: [...levels, 'practice'],
    thinkingSeconds: thinkingOptions,
    side: [...colors, 'random'],
    whiteMinutes: minuteOptions,
    blackMinutes: minuteOptions,
    incrementSeconds: incrementOptions,
  },
);
