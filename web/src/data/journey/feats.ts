/** Feats on the board. Finding them takes a replay, so they are noted among the marks of progress when a game ends. */
import { viewGame, viewPosition } from '../../platform/rules';
import type { SavedGame } from '../games/saved';
import { advance, progress, type Marks } from '../progress';
import { isPlayedOut } from './goal';

export type Feat = 'swift' | 'pawnMate' | 'knightMate' | 'comeback' | 'promoter' | 'inTime' | 'heldOut' | 'friend';

const SWIFT_MOVES = 30;
const PROMOTIONS = 4;
/** In pawns: a rook. */
const DEFICIT = 5;

function featsOfWin({ record, player, outcome }: SavedGame): Partial<Record<Feat, boolean>> {
  const moves = viewGame(record).turns.map(({ move }) => move);
  const own = moves.filter(({ piece }) => piece.color === player);
  const mater = outcome?.reason === 'checkmate' ? own.at(-1)?.piece : undefined;
  // It is judged after the player's reply, so that half of a trade is no deficit.
  const wasBehind = moves.some(
    ({ piece }, ply) =>
      piece.color === player && moves[ply - 1]?.captured && viewPosition(record, ply + 1).lead >= DEFICIT,
  );
  return {
    swift: mater && own.length <= SWIFT_MOVES,
    pawnMate: mater && (mater.role === 'pawn' || mater.promoted),
    knightMate: mater?.role === 'knight',
    inTime: mater && viewPosition(record, moves.length - 1).count !== undefined,
    comeback: wasBehind,
    promoter: own.filter(({ promotes }) => promotes).length >= PROMOTIONS,
  };
}

/** Between friends nobody knows which side was the player's, and a set position could be made for the purpose. */
export function featsOf(game: SavedGame): Feat[] {
  const { opponent, outcome, player, record } = game;
  const isOwn = opponent.kind !== 'friend' && !record.fen;
  const feats = {
    friend: opponent.kind !== 'computer' && isPlayedOut(game),
    heldOut: isOwn && outcome?.reason === 'count' && viewPosition(record).count?.side === player,
    ...(isOwn && outcome?.winner === player && featsOfWin(game)),
  };
  return (Object.keys(feats) as Feat[]).filter((feat) => feats[feat]);
}

export function hasFeat(marks: Marks, feat: Feat): boolean {
  return Object.keys(marks).some((name) => name.startsWith(`feat.${feat}.`));
}

/** Only the first game with a feat is noted, by its id. */
export function noteFeats(game: SavedGame): void {
  const fresh = featsOf(game).filter((feat) => !hasFeat(progress.peek(), feat));
  advance(Object.fromEntries(fresh.map((feat) => [`feat.${feat}.${game.id}`, 1])));
}
