import type { JSX } from 'preact';
import type { Family, MoveView } from '../rules/types';

/** A move as plain text, for sentences. */
export function moveText(move: MoveView): string {
  return move.san;
}

/** A move in the notation that the player has chosen. */
export function MoveText({ move }: { move: MoveView; family: Family }): JSX.Element {
  return <>{moveText(move)}</>;
}
