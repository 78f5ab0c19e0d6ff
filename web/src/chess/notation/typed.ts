/** A typed move. The rules read every notation, once the app's own words for the pieces are turned into signs. */
import { readMove, shapes } from '../../platform/rules';
import type { GameRecord, Reading, Shape } from '../../platform/rules/types';
import { monograms } from './write';

const signs: Record<Shape, string> = {
  king: '♔',
  queen: '♕',
  bishop: '♗',
  knight: '♘',
  rook: '♖',
  pawn: '♙',
  promoted: '♕',
};

/** Khmer keyboards put a space of no width between words. */
function squeezed(text: string): string {
  return text.replace(/[\s.\u200b]/g, '');
}

/** `nameOf` gives the words that stand for the pieces' pictures. */
export function readWritten(record: GameRecord, typed: string, nameOf: (shape: Shape) => string): Reading {
  const words = shapes
    .flatMap((shape) =>
      [monograms[shape], nameOf(shape)].map((word) => ({ shape, word: squeezed(word).toLowerCase() })),
    )
    // A promoted pawn's name may begin with a pawn's.
    .sort((a, b) => b.word.length - a.word.length);
  const withSign = (text: string): string => {
    const found = words.find(({ word }) => text.toLowerCase().startsWith(word));
    return found ? signs[found.shape] + text.slice(found.word.length) : text;
  };
  return readMove(record, squeezed(typed).split('=').map(withSign).join('='));
}
