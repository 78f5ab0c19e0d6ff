import { settings, type PieceSet } from '../../data/settings';
import { shapeLetters } from '../../platform/rules';
import type { Color, Family, Shape } from '../../platform/rules/types';

export const pieceSetOf: Record<Family, PieceSet> = { ouk: 'khmer', makruk: 'thai' };

const images = import.meta.glob<string>('./sets/*/*.svg', { query: '?url', import: 'default', eager: true });

export function pieceImage(set: PieceSet, color: Color, shape: Shape): string {
  return images[`./sets/${set}/${color.charAt(0)}${shapeLetters[shape]}.svg`] ?? '';
}

/** The set that the player wants to see in this game. */
export function chosenSet(family: Family): PieceSet {
  const { pieces } = settings.value;
  return pieces === 'auto' ? pieceSetOf[family] : pieces;
}
