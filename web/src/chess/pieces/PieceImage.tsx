import type { JSX } from 'preact';
import type { Color, Family, Shape } from '../../platform/rules/types';
import { chosenSet, pieceImage } from './sets';

interface Props {
  family: Family;
  color: Color;
  shape: Shape;
  size: number;
}

/** A piece away from the board. It is decoration: the text beside it must say what it is. */
export function PieceImage({ family, color, shape, size }: Props): JSX.Element {
  return <img src={pieceImage(chosenSet(family), color, shape)} alt="" width={size} height={size} />;
}
