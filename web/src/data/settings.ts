import * as v from 'valibot';
import { flag, oneOf } from '../platform/storage/local';
import { preference } from './preferences';

export const languages = ['km', 'th', 'en'] as const;
/** Stars unlock the sets from `spire` on, and the boards but the first. */
export const pieceSets = ['khmer', 'thai', 'chess', 'spire', 'cowrie', 'jade'] as const;
export const boardLooks = ['wood', 'bamboo', 'lotus', 'river', 'sunset', 'gold'] as const;
export const notations = ['latin', 'figurines', 'monograms', 'thai', 'khmer'] as const;

export type Language = (typeof languages)[number];
export type PieceSet = (typeof pieceSets)[number];
export type BoardLook = (typeof boardLooks)[number];
export type Notation = (typeof notations)[number];

export const [settings, changeSettings] = preference('settings', {
  /** The browser's, until one is chosen. */
  language: oneOf(languages, undefined),
  theme: oneOf(['system', 'light', 'dark'], 'system'),
  /** `auto` is the set of the game being played. */
  pieces: oneOf(['auto', ...pieceSets], 'auto'),
  notation: oneOf(notations, 'latin'),
  board: oneOf(boardLooks, 'wood'),
  chequered: flag(false),
  coordinates: flag(true),
  sound: flag(true),
  confirmMove: flag(false),
  faceToFace: flag(false),
  /** Whether unranked games say if mate can still be forced in time. */
  coach: flag(true),
  /** Whether they warn before a blunder. */
  warnings: flag(false),
  /** Whether a piece that is picked up is explained. Until it is chosen, `isBeginner` decides. */
  pieceHelp: v.fallback(v.optional(v.boolean()), undefined),
  knowsKingLeap: flag(false),
  knowsQueenLeap: flag(false),
});
