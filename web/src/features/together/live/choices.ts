import { incrementOptions, minuteOptions, sides } from '../../../data/choices';
import { preference } from '../../../data/preferences';
import { colors } from '../../../platform/rules';
import { flag, oneOf } from '../../../platform/storage/local';

export const boardOptions = Array.from({ length: 30 }, (_, index) => index + 1);

export const dayOptions = [1, 2, 3, 4, 5, 6, 7];

export const [together, chooseTogether] = preference('together', {
  side: oneOf(sides, 'random'),
  clock: flag(true),
  minutes: oneOf(minuteOptions, 10),
  increment: oneOf(incrementOptions, 5),
  daily: flag(false),
  days: oneOf(dayOptions, 3),
  rated: flag(false),
  listed: flag(false),
  boards: oneOf(boardOptions, 10),
  hostSide: oneOf(colors, 'white'),
  /** Whether the other player's phrases are shown. */
  phrases: flag(true),
});
