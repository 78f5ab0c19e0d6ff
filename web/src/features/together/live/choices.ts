import { incrementOptions, minuteOptions, type Choices } from '../../../data/choices';
import { colors } from '../../../platform/rules';
import { remembered } from '../../../platform/storage/remembered';

export const boardOptions = Array.from({ length: 30 }, (_, index) => index + 1);

interface Together {
  side: Choices['side'];
  clock: boolean;
  minutes: number;
  increment: number;
  rated: boolean;
  listed: boolean;
  boards: number;
  hostSide: 'white' | 'black';
  /** Whether the other player's phrases are shown. */
  phrases: boolean;
}

export const [together, chooseTogether] = remembered<Together>(
  'together',
  {
    side: 'random',
    clock: true,
    minutes: 10,
    increment: 5,
    rated: false,
    listed: false,
    boards: 10,
    hostSide: 'white',
    phrases: true,
  },
  {
    side: [...colors, 'random'],
    minutes: minuteOptions,
    increment: incrementOptions,
    boards: boardOptions,
    hostSide: colors,
  },
);
