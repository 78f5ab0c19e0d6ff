/** A typed move in any of the notations. It is put into Latin letters, and the rules read that. */
import { readMove, shapeLetters, shapes } from '../../platform/rules';
import type { GameRecord, Reading, Shape } from '../../platform/rules/types';
import { coordinates, LATIN, monograms, thaiLetters } from './write';

const scripts = `${coordinates.khmer}${coordinates.thai.slice(0, 8)}๑๒๓๔๕๖๗๘`;

function inLatin(text: string): string {
  return text.replace(/./g, (sign) => LATIN[scripts.indexOf(sign) % LATIN.length] ?? sign);
}

/** Khmer keyboards put a space of no width between words. */
function squeezed(text: string): string {
  return text.replace(/[\s.\u200b]/g, '');
}

/** What the text could mean. In Thai, `คxง4` is a bishop's capture or that of the pawn on the third file. */
function spellings(typed: string, nameOf: (shape: Shape) => string): string[] {
  const namesOf = (shape: Shape): string[] =>
    [thaiLetters[shape], monograms[shape], nameOf(shape)].map((name) => squeezed(name).toLowerCase());
  const queens = [...namesOf('queen'), ...namesOf('promoted')];
  const text = squeezed(typed).replace(/=([^+#]+)/, (mark, name: string) =>
    queens.includes(name.toLowerCase()) ? '=M' : mark,
  );
  const plain = inLatin(text);
  if (/^[a-h][1-8]/.test(plain)) return [plain];
  const withPiece = shapes.flatMap((shape) =>
    namesOf(shape)
      .filter((name) => text.toLowerCase().startsWith(name))
      .map((name) => shapeLetters[shape === 'promoted' ? 'queen' : shape] + inLatin(text.slice(name.length))),
  );
  return [...withPiece, plain];
}

/** `nameOf` gives the words that stand for the pieces' pictures. */
export function readWritten(record: GameRecord, typed: string, nameOf: (shape: Shape) => string): Reading {
  const readings = spellings(typed, nameOf).map((text) => readMove(record, text));
  const moves = readings.flatMap((reading) => ('move' in reading ? reading.move : []));
  const refusals = readings.flatMap((reading) => ('refusal' in reading ? reading.refusal : []));
  const [move] = moves;
  if (refusals.includes('ambiguous') || moves.some(({ uci }) => uci !== move?.uci)) return { refusal: 'ambiguous' };
  return move ? { move } : { refusal: refusals.find((refusal) => refusal !== 'malformed') ?? 'malformed' };
}
