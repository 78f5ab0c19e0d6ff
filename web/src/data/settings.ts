import { flag, oneOf } from '../platform/storage/local';
import { preference } from './preferences';

export const languages = ['km', 'th', 'en'] as const;
export const pieceSets = ['khmer', 'thai', 'chess'] as const;
export const notations = ['latin', 'figurines', 'monograms', 'thai', 'khmer'] as const;

export type Language = (typeof languages)[number];
export type PieceSet = (typeof pieceSets)[number];
export type Notation = (typeof notations)[number];

export const [settings, changeSettings] = preference('settings', {
  /** The browser's, until one is chosen. */
  language: oneOf(languages, undefined),
  theme: oneOf(['system', 'light', 'dark'], 'system'),
  /** `auto` is the set of the game being played. */
  pieces: oneOf(['auto', ...pieceSets], 'auto'),
  notation: oneOf(notations, 'latin'),
  chequered: flag(false),
  coordinates: flag(true),
  sound: flag(true),
  confirmMove: flag(false),
  faceToFace: flag(false),
  /** Whether unranked games say if mate can still be forced in time. */
  coach: flag(true),
});
