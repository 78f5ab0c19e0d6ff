import { settings } from '../../data/settings';
import { writeSquares } from './write';

/** A square, a file or a rank in the notation that the player has chosen. */
export function squareText(square: string): string {
  return writeSquares(square, settings.value.notation);
}

/** The text with the squares that it names written as they are on the board. */
export function withSquares(text: string): string {
  return text.replace(/\b[a-h][1-8]\b/g, squareText);
}
