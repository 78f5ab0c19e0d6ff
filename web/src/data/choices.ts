import * as v from 'valibot';
import { colors, families, levels, mainVariants, variantsOf } from '../platform/rules';
import { flag, oneOf } from '../platform/storage/local';
import { oddsRoles } from './games/saved';
import { preference } from './preferences';

export const minuteOptions = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60];
export const incrementOptions = [0, 2, 3, 5, 10, 30];
export const thinkingOptions = [1, 3, 10];

export const sides = [...colors, 'random'] as const;

export const [choices, choose] = preference('choices', {
  family: oneOf(families, navigator.language.startsWith('th') ? 'makruk' : 'ouk'),
  /** Each game remembers its own rule set. */
  ouk: oneOf(variantsOf('ouk'), mainVariants.ouk[0]),
  makruk: oneOf(variantsOf('makruk'), mainVariants.makruk[0]),
  opponent: oneOf(['computer', 'friend'], 'computer'),
  level: oneOf([...levels, 'practice'], 'practice'),
  /** For `practice`: an opponent, or 0 for the journey's next. Release 0.1 stored a step instead. */
  rung: v.fallback(v.optional(v.number()), undefined),
  practiceStep: v.fallback(v.optional(v.number()), undefined),
  thinkingSeconds: oneOf(thinkingOptions, 1),
  side: oneOf(sides, 'white'),
  computerClock: flag(false),
  computerMinutes: oneOf(minuteOptions, 10),
  computerIncrement: oneOf(incrementOptions, 5),
  /** The rest is for two friends. */
  clock: flag(false),
  whiteMinutes: oneOf(minuteOptions, 10),
  blackMinutes: oneOf(minuteOptions, 10),
  incrementSeconds: oneOf(incrementOptions, 0),
  odds: oneOf(['none', ...oddsRoles], 'none'),
  oddsGiver: oneOf(colors, 'white'),
});

export type Choices = typeof choices.value;
