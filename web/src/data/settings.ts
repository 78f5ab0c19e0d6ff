import { remembered } from '../platform/storage/remembered';

export const languages = ['km', 'th', 'en'] as const;
export const pieceSets = ['khmer', 'thai', 'chess'] as const;
export const notations = ['latin', 'figurines', 'monograms', 'thai', 'khmer'] as const;

export type Language = (typeof languages)[number];
export type PieceSet = (typeof pieceSets)[number];
export type Notation = (typeof notations)[number];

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
    language: languages,
    theme: ['system', 'light', 'dark'],
    pieces: ['auto', ...pieceSets],
    notation: notations,
  },
);
