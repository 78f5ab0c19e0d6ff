import type { PieceSet } from '../board/pieces';
import type { Language } from '../i18n/languages';
import { notations, type Notation } from '../notation/write';
import { remembered } from '../storage/remembered';

export interface Settings {
  /** The browser's, until one is chosen. */
  language?: Language;
  theme: 'system' | 'light' | 'dark';
  /** `auto` is the set of the game being played. */
  pieces: PieceSet | 'auto';
  notation: Notation;
  chequered: boolean;
  coordinates: boolean;
  sound: boolean;
  confirmMove: boolean;
  faceToFace: boolean;
  /** Whether unranked games say if mate can still be forced in time. */
  coach: boolean;
}

export const [settings, changeSettings] = remembered<Settings>(
  'settings',
  {
    theme: 'system',
    pieces: 'auto',
    notation: 'latin',
    chequered: false,
    coordinates: true,
    sound: true,
    confirmMove: false,
    faceToFace: false,
    coach: true,
  },
  {
    language: ['en', 'km', 'th'],
    theme: ['system', 'light', 'dark'],
    pieces: ['auto', 'khmer', 'thai', 'chess'],
    notation: notations,
  },
);
