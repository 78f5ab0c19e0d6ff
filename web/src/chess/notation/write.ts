/** Moves and squares in each notation. What a move must say to be unambiguous is taken from its SAN. */
import type { Notation } from '../../data/settings';
import { shapeOf } from '../../platform/rules';
import type { MoveView, Shape } from '../../platform/rules/types';

/** Text, or a piece that is shown as its picture. */
export type Part = string | { shape: Shape };

const LATIN = 'abcdefgh12345678';

/** The files and then the ranks. */
const coordinates = { thai: 'กขคงจฉชญ12345678', khmer: 'កខគឃងចឆជ១២៣៤៥៦៧៨' };

const thaiLetters: Record<Shape, string> = {
  king: 'ข',
  queen: 'ม็',
  bishop: 'ค',
  knight: 'ม',
  rook: 'ร',
  pawn: 'บ',
  promoted: 'ง',
};

export const monograms: Record<Shape, string> = {
  king: 'KI',
  queen: 'AD',
  bishop: 'ET',
  knight: 'KT',
  rook: 'RO',
  pawn: 'PT',
  promoted: 'AD',
};

/** The text with its files and ranks in the notation's script. */
export function writeSquares(text: string, notation: Notation): string {
  if (notation !== 'thai' && notation !== 'khmer') return text;
  return text.replace(/[a-h1-8]/g, (sign) => coordinates[notation].charAt(LATIN.indexOf(sign)));
}

export function writeMove(move: MoveView, notation: Notation): Part[] {
  const shape = shapeOf(move.piece);
  const [, letter = '', path = '', check = ''] = /^([A-Z]?)([^=+#]*)(?:=.)?(.?)$/.exec(move.san) ?? [];
  const promotion = (piece: Part): Part[] => (move.promotes ? ['=', piece] : []);
  switch (notation) {
    case 'latin':
      return [move.san];
    case 'figurines':
      return [letter && { shape }, path, ...promotion({ shape: 'promoted' }), check];
    case 'monograms':
      return [letter && monograms[shape], path, ...promotion(monograms.promoted), check];
    case 'thai': {
      // The long form, since three of the letters are both pieces and files.
      const squares = writeSquares(`${move.piece.square}${move.captured ? 'x' : '-'}${move.to}`, notation);
      return [thaiLetters[shape], squares, ...promotion(thaiLetters.promoted), check];
    }
    case 'khmer':
      return [{ shape }, writeSquares(path, notation), ...promotion({ shape: 'promoted' }), check];
  }
}

/** The parts as plain text, with a name in place of each picture. */
export function spell(parts: readonly Part[], nameOf: (shape: Shape) => string): string {
  const words = parts.map((part) => (typeof part === 'string' ? part : `${nameOf(part.shape)} `));
  return words.join('').trim();
}
