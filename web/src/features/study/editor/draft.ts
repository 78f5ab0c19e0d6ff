/** The position being edited. It is kept as FEN, and the rules say what it holds and what is wrong with it. */
import { squaresSeenBy } from '../../../chess/board/squares';
import { opposite, readSetup, shapeLetters, shapeOf } from '../../../platform/rules';
import type {
  Color,
  CountOption,
  Piece,
  SetupProblem,
  SetupView,
  Square,
  Variant,
} from '../../../platform/rules/types';

/** A piece that is not on a square. */
export type Kind = Omit<Piece, 'square'>;

export interface DraftCount {
  side: Color;
  /** In plies, as in FEN. */
  limit: number;
  /** The number that it stands at, as a player would say it. */
  number: number;
}

export interface Draft extends SetupView {
  variant: Variant;
  fen: string;
  /** The count that was given. One that is due runs without being given. */
  count?: DraftCount;
}

export type Change = Partial<Pick<Draft, 'variant' | 'pieces' | 'turn' | 'leaps' | 'count'>>;

export function readDraft(variant: Variant, fen: string): Draft | SetupProblem {
  const reading = readSetup(variant, fen);
  if ('malformed' in reading) return reading.malformed;
  const { turn, limit, clock } = reading.setup;
  const count = { side: clock % 2 ? opposite(turn) : turn, limit, number: Math.ceil(clock / 2) };
  return { ...reading.setup, variant, fen, count: limit ? count : undefined };
}

/** For a FEN that was written here or by the rules. */
export function draftOf(variant: Variant, fen: string): Draft {
  const draft = readDraft(variant, fen);
  if ('kind' in draft) throw new Error(`malformed FEN: ${fen}`);
  return draft;
}

function letterOf({ color, role, promoted }: Kind): string {
  const letter = shapeLetters[role] + (promoted ? '~' : '');
  return color === 'white' ? letter : letter.toLowerCase();
}

function fenOf({ pieces, turn, leaps, count, limit, clock, moveNumber }: Draft): string {
  const letters = new Map(pieces.map((piece) => [piece.square, letterOf(piece)]));
  const ranks = squaresSeenBy('white').map((rank) => rank.map((square) => letters.get(square) ?? '1').join(''));
  const board = ranks.join('/').replace(/1+/g, (gap) => String(gap.length));
  const rights = leaps.map((square) => (square.endsWith('1') ? square.toUpperCase() : square).charAt(0)).sort();
  const clocks = count ? [count.limit, 2 * count.number - (count.side === turn ? 0 : 1)] : ['-', limit ? 0 : clock];
  return [board, turn.charAt(0), rights.join('') || '-', ...clocks, moveNumber].join(' ');
}

export function isOption(count: DraftCount | undefined, { side, limit }: CountOption): boolean {
  return count?.side === side && count.limit === limit;
}

/** The numbers that a count can stand at, from and to. */
export function numberRange({ firstNumber, limit }: CountOption): [number, number] {
  return [firstNumber, Math.max(firstNumber, limit / 2)];
}

export function atStart({ side, limit, firstNumber }: CountOption): DraftCount {
  return { side, limit, number: firstNumber };
}

/** The count that was given, or else the one that starts by itself. */
export function runningCount({ count, possibleCounts }: Draft): DraftCount | undefined {
  const due = possibleCounts.find(({ due }) => due);
  return count ?? (due && atStart(due));
}

/** The draft with a change, and without the leaps and the count that no longer apply. */
export function changed(draft: Draft, change: Change): Draft {
  const wanted = { ...draft, ...change };
  const { variant } = wanted;
  const { possibleLeaps, possibleCounts } = draftOf(variant, fenOf({ ...wanted, count: undefined }));

  // Rules that bring leaps with them grant them, as at the start of a game.
  const gainsLeaps = variant !== draft.variant && draft.possibleLeaps.length + draft.leaps.length === 0;
  const leaps = possibleLeaps.filter((square) => gainsLeaps || wanted.leaps.includes(square));

  // A change to the chaser's pieces starts the count afresh.
  const isSameChase = !change.pieces || possibleCounts[0]?.limit === draft.possibleCounts[0]?.limit;
  const option = isSameChase ? possibleCounts.find((option) => isOption(wanted.count, option)) : undefined;
  const [least, most] = option ? numberRange(option) : [0, 0];
  const count = option && { ...atStart(option), number: Math.max(least, Math.min(most, wanted.count?.number ?? 0)) };

  // Other pieces make another position, in which no quiet moves have gone by.
  return draftOf(variant, fenOf({ ...wanted, leaps, count, clock: change.pieces ? 0 : draft.clock }));
}

export function isKind(piece: Kind | undefined, kind: Kind): boolean {
  return piece?.color === kind.color && shapeOf(piece) === shapeOf(kind);
}

export function without(pieces: readonly Piece[], gone: Square | undefined): Piece[] {
  return pieces.filter(({ square }) => square !== gone);
}

/** A side has one king, so placing it moves it. */
export function withPiece(pieces: readonly Piece[], kind: Kind, square: Square): Piece[] {
  const others = without(pieces, square).filter((piece) => kind.role !== 'king' || !isKind(piece, kind));
  return [...others, { ...kind, square }];
}
