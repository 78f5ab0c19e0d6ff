import { readMove } from '../../platform/rules';
import type { GameRecord, MoveView, Square } from '../../platform/rules/types';
import { t } from '../../ui/i18n';

/** A board's `onTry` that passes on a legal move, or else says why it is not, unless the marked squares make it plain. */
export function tryingMoves(
  record: GameRecord,
  onMove: (move: MoveView) => void,
  onRefusal: (why: string) => void,
): (from: Square, to: Square) => void {
  return (from, to) => {
    const reading = readMove(record, from + to);
    if ('move' in reading) onMove(reading.move);
    else if (reading.refusal !== 'impossible') onRefusal(t(`refusal.${reading.refusal}`));
  };
}
