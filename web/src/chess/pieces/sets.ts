import { settings, type PieceSet } from '../../data/settings';
import { shapeLetters } from '../../platform/rules';
import type { Color, Family, Shape } from '../../platform/rules/types';

export const pieceSetOf: Record<Family, PieceSet> = { ouk: 'khmer', makruk: 'thai' };

const images = import.meta.glob<string>('./sets/*/*.svg', { query: '?url', import: 'default', eager: true });
/** These are files of their own, so that only who uses a set fetches it. */
const prizes = import.meta.glob<string>('./prizes/*/*.svg', { query: '?no-inline', import: 'default', eager: true });

export function pieceImage(set: PieceSet, color: Color, shape: Shape): string {
  const file = `${set}/${color.charAt(0)}${shapeLetters[shape]}.svg`;
  return images[`./sets/${file}`] ?? prizes[`./prizes/${file}`] ?? '';
}

/** The set that the player wants to see in this game. */
export function chosenSet(family: Family): PieceSet {
  const { pieces } = settings.value;
  return pieces === 'auto' ? pieceSetOf[family] : pieces;
}
