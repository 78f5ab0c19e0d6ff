/** A lone piece that collects stars. The rules need both kings, so those are put out of its reach and not shown. */
import { squaresSeenBy } from '../../../chess/board/squares';
import { viewPosition } from '../../../platform/rules';
import type { GameRecord, MoveView, PositionView, Square, Variant } from '../../../platform/rules/types';
import type { Drill, Standing } from './model';

type Pieces = Drill['pieces'];

const rows = squaresSeenBy('white');
/** No drill has a black piece that guards these, and at least two are always clear of the white piece. */
const hideouts: Square[] = ['a1', 'h8', 'h1', 'a8', 'c1', 'f8'];

function fenOf(pieces: Pieces): string {
  const board = rows.map((row) => row.map((square) => pieces[square] ?? '1').join('')).join('/');
  return `${board.replace(/1+/g, (run) => String(run.length))} w - - 0 1`;
}

/** Whether a king on `b` is clear of the lines and the neighbourhood of a piece on `a`. */
function areApart(a: string, b: string): boolean {
  const gaps = [0, 1].map((index) => Math.abs(a.charCodeAt(index) - b.charCodeAt(index)));
  return Math.min(...gaps) > 0 && Math.max(...gaps) > 2;
}

function view(pieces: Pieces, variant: Variant): { record: GameRecord; position: PositionView } {
  const [hero = '', letter] = Object.entries(pieces).find(([, letter]) => /[A-Z]/.test(letter)) ?? [];
  const [first = '', second = ''] = hideouts.filter((square) => !pieces[square] && areApart(hero, square));
  const kings = letter === 'K' ? { [first]: 'k' } : { [first]: 'k', [second]: 'K' };
  const record = { variant, fen: fenOf({ ...pieces, ...kings }), actions: [] };
  const whole = viewPosition(record);
  const position: PositionView = {
    fen: whole.fen,
    turn: 'white',
    pieces: whole.pieces.filter(({ square }) => pieces[square]),
    moves: whole.moves.filter(({ piece }) => piece.square === hero).map((move) => ({ ...move, checks: false })),
    canStartCount: false,
    canStopCount: false,
    drawOffered: false,
  };
  return { record, position };
}

function moved(pieces: Pieces, uci: string): Pieces {
  const { [uci.slice(0, 2) as Square]: letter, ...others } = pieces;
  return { ...others, [uci.slice(2, 4)]: uci.endsWith('m') ? 'M~' : letter };
}

/** For each star that can be reached, the first move of a shortest way to it. The nearest comes first. */
function waysTo(stars: readonly Square[], start: Pieces, variant: Variant): MoveView[] {
  const ways = new Map<Square, MoveView>();
  const queue: { pieces: Pieces; first?: MoveView }[] = [{ pieces: start }];
  for (const { pieces, first } of queue) {
    if (stars.every((star) => ways.has(star))) break;
    for (const move of view(pieces, variant).position.moves.filter(({ to }) => !ways.has(to))) {
      ways.set(move.to, first ?? move);
      queue.push({ pieces: moved(pieces, move.uci), first: first ?? move });
    }
  }
  return [...ways].filter(([square]) => stars.includes(square)).map(([, move]) => move);
}

function replay(drill: Drill, actions: readonly string[]): Pick<Drill, 'pieces' | 'stars'> {
  const stars = drill.stars.filter((star) => !actions.some((uci) => uci.slice(2, 4) === star));
  return { pieces: actions.reduce(moved, drill.pieces), stars };
}

export function drillStanding(drill: Drill, variant: Variant, actions: readonly string[]): Standing {
  const { pieces, stars } = replay(drill, actions);
  const { moves } = view(replay(drill, actions.slice(0, -1)).pieces, variant).position;
  // Every other piece can go back the way it came.
  const isStuck = Object.values(drill.pieces).includes('P') && waysTo(stars, pieces, variant).length < stars.length;
  return {
    ...view(pieces, variant),
    lastMove: moves.find(({ uci }) => uci === actions.at(-1)),
    stars,
    fault: isStuck ? { text: 'fault.stuck' } : undefined,
    isSolved: stars.length === 0,
  };
}

export function drillHint(drill: Drill, variant: Variant, actions: readonly string[]): MoveView | undefined {
  const { pieces, stars } = replay(drill, actions);
  return waysTo(stars, pieces, variant)[0];
}
