import init from '../wasm/rules';
import { viewPosition } from './replay';
import type { Color, Family, GameRecord, Level, Piece, Shape, Variant } from './types';

export {
  countLimit,
  engineVersion,
  levelPoints,
  levelStep,
  readDrillMove,
  readSetup,
  sianRung,
  sianStep,
  stepRung,
  viewDrill,
  viewRung,
} from '../wasm/rules';
export { premoves, readMove, undone, viewGame, viewPosition, withAction } from './replay';

export const colors: readonly Color[] = ['white', 'black'];
export const families: readonly Family[] = ['ouk', 'makruk'];
export const levels: readonly Level[] = ['easy', 'normal', 'expert'];
/** The most valuable first. */
export const shapes: readonly Shape[] = ['king', 'rook', 'knight', 'bishop', 'queen', 'promoted', 'pawn'];
/** As in FEN and SAN. They have no letter for a promoted pawn, so its F is our own. */
export const shapeLetters: Record<Shape, string> = {
  king: 'K',
  queen: 'M',
  bishop: 'S',
  knight: 'N',
  rook: 'R',
  pawn: 'P',
  promoted: 'F',
};

/** Each game's default rule set, then the one offered beside it. */
export const mainVariants: Record<Family, readonly [Variant, Variant]> = {
  ouk: ['ouk-casual', 'ouk'],
  makruk: ['makruk', 'makruk-school'],
};
/** What players turn to when a bare king has drawn a casual game. */
export const COUNTED_OUK: Variant = 'ouk';
const familyByVariant: Record<Variant, Family> = {
  'ouk-casual': 'ouk',
  ouk: 'ouk',
  'kar-ouk': 'ouk',
  makruk: 'makruk',
  'makruk-competition': 'makruk',
  'makruk-school': 'makruk',
  'makruk-old': 'makruk',
  makpong: 'makruk',
};
export const variants = Object.keys(familyByVariant) as readonly Variant[];
export const moreVariants = variants.filter((variant) => !mainVariants[familyOf(variant)].includes(variant));

export async function loadRules(): Promise<void> {
  await init();
}

export function familyOf(variant: Variant): Family {
  return familyByVariant[variant];
}

export function variantsOf(family: Family): Variant[] {
  return variants.filter((variant) => familyOf(variant) === family);
}

/** A game from a position goes on from that position's move number. */
export function firstMoveNumber(record: GameRecord): number {
  return Number(viewPosition(record, 0).fen.split(' ').at(-1));
}

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

export function shapeOf(piece: Pick<Piece, 'role' | 'promoted'>): Shape {
  return piece.promoted ? 'promoted' : piece.role;
}
